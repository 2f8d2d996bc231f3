<!-- What the selected unit can do besides fire. -->
<script lang="ts">
  import type { UnitView } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import type { IconName } from '../../parts/icons';
  import { usePlay } from '../play.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const { movers, rallies } = $derived(play.view.options);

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
  <button class="button" aria-keyshortcuts={keys} {disabled} {onclick}><Icon name={icon} />{label}</button>
{/snippet}

<div class="grow" role="group" aria-label="Orders for {unit.name}">
  {@render order(
    'move',
    'Move',
    'M',
    () => play.order({ type: 'move', unit: id, cover: false }),
    !movers.includes(id),
  )}
  {@render order(
    'shield',
    'To cover',
    'C',
    () => play.order({ type: 'move', unit: id, cover: true }),
    !movers.includes(id),
  )}
  {#if rallies.includes(id)}
    {@render order('flag', 'Rally', 'R', () => play.order({ type: 'rally', unit: id }))}
  {:else}
    {@render order('pencil', 'Details', 'D', () => play.open({ name: 'unit', unit: id }))}
  {/if}
  {@render order('wound', 'Wound one', undefined, () => casualty(false))}
  {@render order('dead', 'Kill one', undefined, () => casualty(true))}
  {@render order('close', 'Cancel', 'Escape', () => play.cancel())}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.25rem;
  }
  button {
    --icon: 1.1rem;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0 0.1rem;
    font-size: 0.85rem;
  }
  button:nth-child(-n + 3) {
    border-color: var(--colour);
    color: var(--colour);
  }
</style>
