<!-- The unit that something has befallen: its marker, and its figures with those concerned picked out. -->
<script lang="ts">
  import type { TableChange, View } from '../../../api/wire';
  import Marker from './Marker.svelte';
  import UnitFigures from './UnitFigures.svelte';

  const { change, view }: { change: TableChange; view: View } = $props();
  const unit = $derived(view.units.find(({ id }) => id === change.unit));
</script>

{#if unit}
  <span class="marker"><Marker {unit} /></span>
  <UnitFigures {unit} weapons={view.weapons} picked={change.figures} />
{/if}

<style>
  .marker {
    order: -1;
  }
</style>
