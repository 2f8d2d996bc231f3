<!-- What secret tables have brought a side. It is fetched when asked for, and gone when the sheet closes. -->
<script lang="ts">
  import type { SideId } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  let turned = $state.raw<{ side: SideId; results: [SideId, string][] }>();
  const shown = $derived(play.own ? { side: play.own.id, results: play.view.secret_results ?? [] } : turned);

  async function turnOver(side: SideId): Promise<void> {
    const results = (await attempt(play.battle.peek({ side })))?.view.secret_results;
    if (results) turned = { side, results };
  }
</script>

<svelte:document onvisibilitychange={() => (turned = undefined)} />

<Sheet title="Secret results" colour={shown && play.side(shown.side).colour} onclose={play.close}>
  {#if shown}
    {#each shown.results.toReversed() as [, text], index (index)}
      <p class="panel">{text}</p>
    {:else}
      <p>None yet for {play.side(shown.side).name}.</p>
    {/each}
  {:else}
    {#each play.view.sides.filter(({ id }) => play.keepsSecretsOf(id)) as { id, name, colour } (id)}
      <button class="button" data-colour={colour} onclick={() => turnOver(id)}>
        <Icon name="eye" />{name} only
      </button>
    {/each}
  {/if}
</Sheet>
