<script lang="ts">
  import { untrack } from 'svelte';
  import type { SideId, SpecialOffer, UnitId } from '../../../api/wire';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';

  const { side, offer }: { side: SideId; offer: SpecialOffer } = $props();
  const play = usePlay();
  // The obvious unit starts chosen: the only one there is, or the one that is about to act.
  let units: UnitId[] = $state.raw(
    untrack(() => offer.units.filter((unit) => offer.units.length === 1 || unit === play.selected?.id)),
  );

  function toggle(unit: UnitId): void {
    units = units.includes(unit)
      ? units.filter((other) => other !== unit)
      : [...units, unit].slice(-offer.most);
  }

  async function send(): Promise<void> {
    if (await play.battle.play({ type: 'play_special', side, card: offer.card.id, units })) play.close();
  }
</script>

{#if offer.playable}
  {#if offer.most > 0}
    <p class="label">{offer.most === 1 ? 'Choose a unit' : `Choose up to ${offer.most} units`}</p>
    <ul class="pairs">
      {#each offer.units as unit (unit)}
        <li data-offered={unit}>
          <UnitTile unit={play.unit(unit)} chosen={units.includes(unit)} onclick={() => toggle(unit)} />
        </li>
      {/each}
    </ul>
  {/if}
  <button class="button primary" disabled={offer.most > 0 && units.length === 0} onclick={send}>
    {offer.verb}
  </button>
{:else if offer.card.timing !== 'recount'}
  <p class="soft">It cannot be played just now.</p>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
  .soft {
    text-align: center;
  }
  button:enabled {
    position: sticky;
    bottom: 0;
  }
</style>
