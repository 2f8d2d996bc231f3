<!-- The units that can fire from watch in this enemy's turn. -->
<script lang="ts">
  import type { SideId, UnitId } from '../../../api/wire';
  import UnitTile from '../forces/UnitTile.svelte';
  import { usePlay } from '../play.svelte';

  const { sides }: { sides: SideId[] } = $props();
  const play = usePlay();
  const units = $derived(play.view.units.filter(({ id, side }) => sides.includes(side) && play.canReact(id)));
  const blinds = $derived(
    play.view.units.filter(
      ({ side, hidden, watching }) =>
        sides.includes(side) && (hidden === 'blind' || hidden === 'unknown') && watching,
    ),
  );

  async function reveal(unit: UnitId): Promise<void> {
    play.close();
    await play.reveal(unit);
  }

  function react(unit: UnitId): void {
    play.react(unit);
    play.close();
  }
</script>

<section class="stack tight" aria-label="Fire from watch">
  <h3 class="label">Fire from watch</h3>
  {#each units as unit (unit.id)}
    <div><UnitTile {unit} ready onclick={() => react(unit.id)} /></div>
  {/each}
  {#each blinds as { id, label } (id)}
    <button class="button" onclick={() => reveal(id)}>Reveal {label}, and fire</button>
  {/each}
  {#if units.length + blinds.length === 0}<p class="soft">No unit can fire from watch now.</p>{/if}
</section>
