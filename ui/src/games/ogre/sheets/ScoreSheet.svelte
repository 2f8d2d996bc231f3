<script lang="ts">
  import type { SideId } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import { mayEnd } from '../warnings';

  const play = usePlay();
  const { sides, result } = $derived(play.view);

  async function concede(side: SideId, name: string): Promise<void> {
    const what = `That gives up the battle for ${name}.`;
    if (await mayEnd(play.view, 'Concede?', what, 'Concede'))
      await play.orderAndClose({ type: 'concede', side });
  }

  async function finish(): Promise<void> {
    const others = sides.some(({ ours, role }) => role === 'player' && !ours)
      ? ', once every side agrees'
      : '';
    const what = `No more turns are played, and the battle is scored as it stands${others}.`;
    if (await mayEnd(play.view, 'End it here?', what, 'End the battle'))
      await play.orderAndClose({ type: 'finish' });
  }
</script>

<Sheet title={result?.headline ?? 'Score'} onclose={play.close}>
  {#if result}<p>{result.reason}</p>{/if}
  {#each sides.filter((it) => it.role === 'player') as { id, name, colour, score, scored, score_lines, mines, ours, secrets } (id)}
    <section class="panel stack tight" data-colour={colour} aria-label={name}>
      <h3 class="row"><span class="grow">{name}</span>{scored ? score : ''}</h3>
      <ul>
        {#each score_lines as line (line.name)}<li class="row">
            <span class="grow">{line.name}</span><b>{line.points}</b>
          </li>{/each}
      </ul>
      {#if result && mines.length > 0}<p class="soft">
          Mines left: {mines.map(({ hex }) => hex).join(', ')}.
        </p>{/if}
      {#each result ? (secrets?.notes ?? []) : [] as note, index (index)}<p>{note}</p>{/each}
      {#if ours && !result}
        <button class="button danger" onclick={() => concede(id, name)}>Concede for {name} </button>
      {/if}
    </section>
  {/each}
  {#if !result && sides.some(({ ours }) => ours)}
    <button class="button" onclick={finish}> End it here, and score it </button>
  {/if}
</Sheet>

<style>
  h3 {
    color: var(--colour);
    font-size: 1.5rem;
  }
  li {
    border-bottom: 1px solid var(--line);
  }
</style>
