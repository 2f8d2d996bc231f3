<!-- Units and buildings to tap: a call's target, or what is under it. -->
<script lang="ts">
  import type { AimPoint } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { isSame } from '../../../parts/options';
  import Marker from '../forces/Marker.svelte';
  import { usePlay } from '../play.svelte';

  interface Props {
    label: string;
    places: AimPoint[];
    /** Left out where one tap settles it. */
    chosen?: AimPoint[];
    onpick: (place: AimPoint) => unknown;
  }
  const { label, places, chosen, onpick }: Props = $props();
  const play = usePlay();
</script>

<div class={{ pad: chosen }} role="group" aria-label={label}>
  {#each places as place (JSON.stringify(place))}
    {const unit = $derived('unit' in place ? play.unit(place.unit) : undefined)}
    <button
      class="button"
      data-colour={unit ? play.side(unit.side).colour : 'grey'}
      aria-pressed={chosen?.some((it) => isSame(it, place))}
      onclick={() => onpick(place)}
    >
      {#if unit}
        <Marker {unit} /><span class="grow clip">{unit.label}</span>
      {:else if 'building' in place}
        <Icon name="home" /><span class="grow clip">{play.placeName(place)}</span>
      {:else if 'place' in place}
        <Icon name="flag" /><span class="grow clip">{place.place}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.25rem;
  }
  button {
    padding: 0 0.45rem;
    border-left: 4px solid var(--colour);
    text-align: left;
  }
</style>
