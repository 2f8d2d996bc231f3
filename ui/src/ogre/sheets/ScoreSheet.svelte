<script lang="ts">
  import Sheet from '../../parts/Sheet.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const { sides, result } = $derived(play.view);
</script>

<Sheet title={result?.headline ?? 'Score'} onclose={play.close}>
  {#if result}<p>{result.reason}</p>{/if}
  {#each sides.filter((it) => it.role === 'player') as { id, name, colour, score, scored, score_lines, mines, ours, secrets } (id)}
    <section class="panel" data-colour={colour} aria-label={name}>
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
        <button class="button danger" onclick={() => play.orderAndClose({ type: 'concede', side: id })}>
          {name} concedes
        </button>
      {/if}
    </section>
  {/each}
  {#if !result && sides.some(({ ours }) => ours)}
    <button class="button" onclick={() => play.orderAndClose({ type: 'finish' })}>
      End it here, and score it
    </button>
  {/if}
</Sheet>

<style>
  section {
    display: grid;
    gap: 0.4rem;
  }
  h3 {
    color: var(--colour);
    font-size: 1.5rem;
  }
  li {
    border-bottom: 1px solid var(--line);
  }
</style>
