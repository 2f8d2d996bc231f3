<!-- What the selected unit can do besides fire. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import type { IconName } from '../../../parts/icons';
  import { usePlay } from '../play.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const id = $derived(unit.id);
  const { movers, runners, watchers, rallies, end_turn } = $derived(play.view.options);
  const extras = $derived(Number(unit.run !== null) + Number(play.view.activation.reaction));

  const stuck = $derived(unit.vehicle?.damage.immobilised ?? false);
  const flies = $derived(unit.vehicle?.kind === 'helicopter');

  const move = (cover?: boolean, run?: boolean): unknown =>
    play.move(id, { type: 'move', unit: id, cover, run });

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

<div
  class={['grow', { five: extras > 0, odd: extras === 1 }]}
  role="group"
  aria-label="Orders for {unit.label}"
>
  {@render order(
    'move',
    stuck ? 'Recover' : flies ? 'Fly' : unit.inside ? 'Get out' : 'Move',
    'M',
    () => move(stuck ? undefined : false),
    !movers.includes(id),
  )}
  {#if flies}
    {@render order(
      'helicopter',
      'Land',
      'C',
      () => play.order({ type: 'land', unit: id }),
      !play.view.options.landers.includes(id),
    )}
  {:else}
    {@render order(
      'shield',
      unit.inside ? 'Out to cover' : 'To cover',
      'C',
      () => move(true),
      stuck || !movers.includes(id),
    )}
  {/if}
  {#if unit.run !== null}{@render order(
      'run',
      'Run',
      'N',
      () => move(false, true),
      !runners.includes(id),
    )}{/if}
  {#if play.view.activation.reaction}
    {@render order(
      'eye',
      'Watch',
      'W',
      () => play.order({ type: 'watch', unit: id }),
      !watchers.includes(id),
    )}
  {/if}
  {#if unit.hidden}
    {@render order('bolt', 'Reveal', 'R', () => play.reveal(id))}
  {:else}
    {@render order(
      'flag',
      'Rally',
      'R',
      () => play.order({ type: 'rally', unit: id }),
      !rallies.includes(id),
    )}
  {/if}
  {@render order('home', 'More', 'B', () => play.open({ name: 'orders', unit: id }))}
  {#if unit.hidden}
    <button
      class="button small look"
      disabled={!play.keepsSecretsOf(unit.side)}
      onclick={() => play.open({ name: 'blinds', side: unit.side })}
    >
      <Icon name="lock" />Look under it
    </button>
  {:else}
    {@render order('wound', 'Wound one', undefined, () => casualty(false), unit.vehicle !== null)}
    {@render order('dead', 'Kill one', undefined, () => casualty(true), unit.vehicle !== null)}
  {/if}
  {@render order('pencil', 'Details', 'D', () => play.open({ name: 'unit', unit: id }))}
  {#if id === play.activated}
    {@render order('check', 'End turn', 'E', () => play.order({ type: 'end_turn' }), !end_turn)}
  {:else}
    {@render order('close', 'Cancel', 'Escape', () => play.cancel())}
  {/if}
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
  .five {
    grid-template-columns: repeat(5, auto);
  }
  .look,
  .odd .button:last-child {
    grid-column: span 2;
  }
  .button:nth-child(-n + 4),
  .five .button:nth-child(5) {
    border-color: var(--colour);
    color: var(--colour);
  }
</style>
