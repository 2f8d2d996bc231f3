<!-- One tap starts a battle between a period's two ready forces. -->
<script lang="ts">
  import { call } from '../api/client';
  import type { Period } from '../api/wire';
  import { attempt } from '../shell/notices.svelte';
  import { preferences } from '../shell/preferences.svelte';
  import { go } from '../shell/route.svelte';

  const { periods }: { periods: Period[] } = $props();

  async function start({ battle, forces }: Period): Promise<void> {
    const { id } = await call('battle', {
      type: 'new_battle',
      name: battle,
      source: { quick: forces.map(({ side, id }) => ({ name: side, force: { ready: id } })) },
      rules: { range: { measure: preferences.measure } },
      settings: { dice: preferences.dice },
    });
    go(`battle/${id}`);
  }
</script>

<div class="row wrap" role="group" aria-labelledby="ready">
  <span id="ready" class="soft">Play at once, with a platoon a side</span>
  <div class="row wrap periods">
    {#each periods as period (period.name)}
      <button class="button" onclick={() => attempt(start(period))}>{period.name}</button>
    {/each}
  </div>
</div>

<style>
  div {
    gap: 0.25rem 0.75rem;
  }
  .periods {
    flex: 0 1 28rem;
    gap: 0.35rem;
  }
  button {
    flex: 1 1 auto;
    border-color: transparent;
    background: var(--accent);
    box-shadow: var(--shadow);
    color: var(--on-accent);
    font: 600 1.15rem/1.1 var(--display);
    letter-spacing: 0.02em;
  }
</style>
