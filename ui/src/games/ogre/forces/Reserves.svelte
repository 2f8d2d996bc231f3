<!-- The groups that a side buys in secret before the first turn. -->
<script lang="ts">
  import type { OgreSideView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';

  const { side }: { side: OgreSideView } = $props();
  const play = usePlay();
  const unbought = $derived(side.reserves.filter(({ bought }) => !bought));

  async function takeSuggested(): Promise<void> {
    for (const { group } of [...unbought])
      if (!(await play.order({ type: 'muster', side: side.id, group }))) return;
  }
</script>

{#if side.ours}
  {#if unbought.length > 1}
    <button class="button" onclick={takeSuggested}>Take the suggested {unbought.length} groups</button>
  {/if}
  <div class="groups">
    {#each side.reserves as { group, name, bought } (group)}
      <button class="button" onclick={() => play.open({ name: 'muster', side: side.id, group, title: name })}>
        <Icon name={bought ? 'check' : 'plus'} />{name}{#if bought}<span class="unseen">, bought</span>{/if}
      </button>
    {/each}
  </div>
{:else if unbought.length > 0}<p class="soft">Waiting for {side.name} to buy more groups.</p>{/if}

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10rem), 1fr));
    gap: 0.25rem;
  }
  .groups button {
    position: relative;
    justify-content: flex-start;
    text-align: left;
  }
</style>
