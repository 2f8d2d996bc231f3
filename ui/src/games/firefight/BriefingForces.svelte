<script lang="ts">
  import type { Briefing, SideId } from '../../api/wire';
  import Photo from '../../parts/Photo.svelte';
  import UnitFigures from './forces/UnitFigures.svelte';
  import Marker from './forces/Marker.svelte';
  import BlindFace from './hidden/BlindFace.svelte';
  import ToUnpack from './hidden/ToUnpack.svelte';
  import { isBlind, qualities } from './words';

  interface Props {
    briefing: Briefing;
    /** Only before the battle. */
    hiddenBy?: (side: SideId) => Promise<string[]>;
  }
  const { briefing, hiddenBy }: Props = $props();
</script>

{#each briefing.sides as side, place (side.id)}
  {const blinds = $derived(side.units.filter(isBlind).length)}
  <section class="panel stack tight" data-colour={side.colour} aria-label={side.name}>
    <div class="row">
      <h2 class="grow">{side.name}</h2>
      <span class="soft">Cards {side.hand.join(', ')}</span>
    </div>
    {#if side.orders}<p>{side.orders}</p>{/if}
    <ul>
      {#each side.units.filter(({ hidden }) => !hidden) as unit (unit.id)}
        <li class="row">
          <Marker {unit} />
          {#if unit.photo}<Photo id={unit.photo} />{/if}
          <span class="grow">
            <b>{unit.label}</b>
            <span class="soft">
              {unit.vehicle ? `Armour ${unit.vehicle.armour}` : qualities[unit.quality]}{unit.on_table
                ? ''
                : ', in reserve'}
            </span>
          </span>
          <span class="figures"><UnitFigures {unit} weapons={briefing.weapons} /></span>
        </li>
      {/each}
      {#if blinds > 0}
        <li class="row">
          <span class="grow"><b>{blinds} {blinds === 1 ? 'blind' : 'blinds'}</b></span>
          <span class="figures"><BlindFace /></span>
        </li>
      {/if}
    </ul>
    {#if hiddenBy && blinds > 0}<ToUnpack name={side.name} load={() => hiddenBy(place)} />{/if}
    {#each side.support as asset, index (index)}<p><b>On call:</b> {asset}</p>{/each}
  </section>
{/each}

<style>
  section {
    border-top: 4px solid var(--colour);
  }
  h2 {
    color: var(--colour);
    font-size: 1.45rem;
  }
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    line-height: 1.15;
  }
  .figures {
    --figure: 1.3rem;
    width: 46%;
  }
</style>
