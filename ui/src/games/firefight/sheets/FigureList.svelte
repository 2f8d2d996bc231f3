<!-- A unit figure by figure: set each by hand, or move a result from one to another. -->
<script lang="ts">
  import type { FigureFate, FigureView, UnitView } from '../../../api/wire';
  import Choice from '../../../parts/Choice.svelte';
  import Figure from '../forces/Figure.svelte';
  import { usePlay } from '../play.svelte';
  import { fates, healths } from '../words';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  /** The figure whose result is being moved. */
  let from = $state<number>();
  const moving = $derived(from === undefined ? undefined : unit.figures[from]?.health);
  const places = $derived.by(() => {
    const away = Object.entries(fates) as [FigureFate | null, string][];
    return unit.out || !unit.on_table ? away : [[null, 'With it'] as const, ...away];
  });

  function nameOf({ weapon, leader, sapper, medic, name, role }: FigureView): string {
    const ranks = [role, leader && 'Leader', sapper && 'Sapper', medic && 'Medic'];
    return [name, ...new Set(ranks), play.view.weapons[weapon]?.name].filter(Boolean).join(', ');
  }

  async function moveTo(to: number): Promise<void> {
    if (from !== undefined) await play.battle.tell({ type: 'move_result', unit: unit.id, from, to });
    from = undefined;
  }
</script>

<ul class="stack">
  {#each unit.figures as figure, index (index)}
    {const label = $derived(`${index + 1}: ${nameOf(figure)}`)}
    <li class="row">
      <Figure
        civilian={unit.civilian}
        icon={play.view.weapons[figure.weapon]?.icon}
        leader={figure.leader}
        medic={figure.medic}
        health={figure.health}
        fate={figure.fate}
      />
      {#if figure.health === 'fit' || moving}
        <span class="grow name">{nameOf(figure)}</span>
      {:else}
        <button class="grow name" onclick={() => (from = index)}>{nameOf(figure)} <u>Move result</u></button>
      {/if}
      {#if !moving}
        <Choice
          bare
          {label}
          options={healths}
          value={figure.health}
          onchange={(health) => play.correct({ type: 'figure', unit: unit.id, figure: index, health })}
        />
      {:else if index === from}
        <button class="button" onclick={() => (from = undefined)}>Cancel</button>
      {:else}
        <button class="button" disabled={figure.health === moving} onclick={() => moveTo(index)}>
          {healths[moving]} instead
        </button>
      {/if}
    </li>
    {#if play.view.evacuation && figure.health === 'wounded' && !moving}
      <li class="fate">
        <Choice
          bare
          label="Where {label} is"
          options={places}
          value={figure.fate ?? null}
          onchange={(fate) => play.correct({ type: 'fate', unit: unit.id, figure: index, fate })}
        />
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    gap: 0.2rem;
  }
  li {
    --figure: 1.5rem;
    position: relative;
  }
  li > :global(:is(svg, fieldset)) {
    flex: none;
  }
  .fate {
    margin: 0 0 0.4rem 2rem;
  }
  .name {
    font-size: 0.92rem;
    line-height: 1.1;
    text-align: left;
  }
  button.name {
    min-height: var(--tap);
  }
  u {
    display: block;
    color: var(--colour);
    font-size: 0.85rem;
  }
</style>
