<!-- The units that can fire from watch in this enemy's turn. -->
<script lang="ts">
  import type { SideId, UnitId } from '../../../api/wire';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';

  const { sides }: { sides: SideId[] } = $props();
  const play = usePlay();
  const units = $derived(play.view.units.filter(({ id, side }) => sides.includes(side) && play.canReact(id)));

  function react(unit: UnitId): void {
    play.react(unit);
    play.close();
  }
</script>

<section class="stack tight" aria-label="Fire from watch">
  <h3 class="label">Fire from watch</h3>
  {#each units as unit (unit.id)}
    <div><UnitTile {unit} ready onclick={() => react(unit.id)} /></div>
  {:else}
    <p class="soft">No unit can fire from watch now.</p>
  {/each}
</section>
