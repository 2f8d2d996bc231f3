<!-- What the selected unit can do besides fire. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import type { IconName } from '../../../parts/icons';
  import { usePlay } from '../play.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const { movers, rallies } = $derived(play.view.options);

  const stuck = $derived(unit.vehicle?.damage.immobilised ?? false);
  const move = (cover?: boolean): Promise<boolean> => play.order({ type: 'move', unit: id, cover });

  async function casualty(dead: boolean): Promise<void> {
    if (await play.battle.tell({ type: 'casualty', unit: id, dead })) play.cancel();
  }
</script>

{#snippet order(
  icon: IconName,
  label: string,
  keys: string | undefined,
  onclick: () => unknown,
  disabled = false,
)}
  <button class="button small" aria-keyshortcuts={keys} {disabled} {onclick}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

<div class="grow" role="group" aria-label="Orders for {unit.label}">
  {@render order(
    'move',
    stuck ? 'Recover' : unit.inside ? 'Get out' : 'Move',
    'M',
    () => move(stuck ? undefined : false),
    !movers.includes(id),
  )}
  {@render order(
    'shield',
    unit.inside ? 'Out to cover' : 'To cover',
    'C',
    () => move(true),
    stuck || !movers.includes(id),
  )}
  {@render order('flag', 'Rally', 'R', () => play.order({ type: 'rally', unit: id }), !rallies.includes(id))}
  {@render order('home', 'More', 'B', () => play.open({ name: 'orders', unit: id }))}
  {@render order('wound', 'Wound one', undefined, () => casualty(false), unit.vehicle !== null)}
  {@render order('dead', 'Kill one', undefined, () => casualty(true), unit.vehicle !== null)}
  {@render order('pencil', 'Details', 'D', () => play.open({ name: 'unit', unit: id }))}
  {@render order('close', 'Cancel', 'Escape', () => play.cancel())}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 0.25rem;
  }
  .button {
    min-width: 44px;
    padding: 0 0.1rem;
  }
  .button:nth-child(-n + 4) {
    border-color: var(--colour);
    color: var(--colour);
  }
</style>
