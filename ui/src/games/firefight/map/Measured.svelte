<!-- What the map says of a shot or a look, or else which counter keeps it from saying. -->
<script lang="ts">
  import type { Measurement, UnitView } from '../../../api/wire';
  import Icon from '../../../parts/Icon.svelte';
  import { usePlay } from '../play.svelte';
  import { counterOf } from './counters';
  import { sights } from './places';

  const { measured, units }: { measured?: Measurement | null; units: UnitView[] } = $props();
  const play = usePlay();
  const astray = $derived(units.find(({ id }) => counterOf(play.view.map, id)?.dashed ?? true));
</script>

{#if measured}
  <p class={['row', measured.sight]}>
    <Icon name={measured.sight === 'blocked' ? 'warning' : 'map'} />
    <b>{measured.distance} on the map, {sights[measured.sight ?? 'clear']}.</b>
  </p>
{:else if astray}
  <p class="row soft"><Icon name="map" />The map does not know where {astray.label} stands.</p>
{/if}

<style>
  p {
    --icon: 1.2rem;
  }
  .blocked {
    padding: 0.2rem 0.4rem;
    border-radius: 0.3rem;
    background: var(--warn-ground);
    color: var(--warn);
  }
</style>
