<!-- The unit in hand, with its markers a tap away. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';
  import MarkerTray from './MarkerTray.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
</script>

<div class="row wrap">
  <div class="tile-room"><UnitTile {unit} onclick={() => play.open({ name: 'unit', unit: unit.id })} /></div>
  <MarkerTray on={{ unit: unit.id }} label="Markers on {unit.label}" />
</div>

<style>
  .row {
    gap: 0.25rem;
  }
  .tile-room {
    flex: 1 1 11.5rem;
  }
</style>
