<script lang="ts">
  import Choice from '../../../parts/Choice.svelte';
  import { count, listOf } from '../../../parts/names';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import { signed } from '../../../parts/numbers';

  const play = usePlay();
  const view = $derived(play.view);
  const holders = $derived(view.sides.map(({ id, name }) => [id, name] as const));
</script>

<Sheet title="Objectives and score" onclose={play.close}>
  {#each view.objectives as { name, points, holder }, objective (objective)}
    <div data-colour={holder === null ? 'grey' : play.side(holder).colour}>
      <Choice
        label="{name} · {count(points, 'point')}"
        options={[...holders, [null, 'Nobody']]}
        value={holder}
        onchange={(side) => play.battle.tell({ type: 'hold', objective, side })}
      />
    </div>
  {/each}
  {#each view.counters as { name, value }, counter (counter)}
    <Stepper label={name} {value} onchange={(value) => play.correct({ type: 'counter', counter, value })} />
  {/each}
  {#each view.scores as { sides, terms, total }, index (index)}
    <section class="panel" data-colour={play.side(sides[0] ?? 0).colour}>
      <h3 class="row">
        <span class="grow">{listOf(sides.map((side) => play.side(side).name))}</span>{total}
      </h3>
      {#each terms as { label, value }, term (term)}<p class="row">
          <span class="grow">{label}</span>{signed(value)}
        </p>{/each}
    </section>
  {/each}
  <div class="row">
    <p class="grow">
      {view.result?.reason ?? `The battle ends with round ${view.last_round}, or when a side breaks.`}
    </p>
    <RuleButton rule="winning" />
  </div>
  {#if view.options.early_finish !== null}
    <button class="button" onclick={() => play.battle.tell({ type: 'finish_after_cycle' })}>
      Finish after this {view.activation.system === 'hand' ? 'cycle' : 'round'} (round {view.options
        .early_finish})
    </button>
  {/if}
  {#if !view.result}
    <div class="row wrap">
      {#each view.sides.filter((side) => side.ours && !side.beaten) as { id, name } (id)}
        <button
          class="button danger concede"
          onclick={async () => (await play.battle.tell({ type: 'concede', side: id })) && play.close()}
        >
          Concede for {name}
        </button>
      {/each}
    </div>
  {/if}
</Sheet>

<style>
  section {
    padding-block: 0.6rem;
    border-left: 5px solid var(--colour);
  }
  h3 {
    color: var(--colour);
    font-size: 1.5rem;
  }
  .concede {
    flex: 1 1 40%;
  }
</style>
