<!-- An ambush, or partisans joining an overrun. -->
<script lang="ts">
  import type { UnitId } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import CityPlan from '../city/CityPlan.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const side = $derived(play.side(play.view.city?.friendly ?? 0));
  const enemies = $derived(
    play.standing(
      (it) => it.side !== side.id && it.aboard === null && (play.inOverrun ? it.in_overrun : it.is_moving),
    ),
  );
  /** A hex that they passed through. */
  let hex = $state<string>();
  const targets = $derived(enemies.filter((it) => hex || it.in_overrun || play.isInCity(it.hex)));
  const held = $derived(side.secrets?.cells ?? undefined);
  let cells = $state(1);
  const strike = (target: UnitId): Promise<void> =>
    play.orderAndClose({ type: 'partisans', cells, target, hex });
</script>

<Sheet title={play.inOverrun ? 'Partisans join' : 'An ambush'} colour={side.colour} onclose={play.close}>
  <Stepper
    label="Cells to try"
    hint={held === undefined ? undefined : `You have ${held}.`}
    least={1}
    most={held}
    bind:value={cells}
  />
  {#if enemies.length === 0}
    <p>No enemy has moved in this phase. Enter its move first, and then ambush it anywhere on its way.</p>
  {:else if !play.inOverrun && play.view.city}
    <p class="soft">To catch it on its way, tap the hex. It goes back there.</p>
    <CityPlan
      hexes={play.view.city.hexes}
      chosen={hex}
      onpick={(it) => (hex = it === hex ? undefined : it)}
      height="19rem"
    />
  {/if}
  {#snippet footer()}
    <div class="chips targets" role="group" aria-label="Against">
      {#each targets as { id, full_name, hex: there } (id)}
        <button class="button" onclick={() => strike(id)}>
          {full_name}{(hex ?? there) ? ` in ${hex ?? there}` : ''}
        </button>
      {:else}<p class="soft">Nobody to attack{enemies.length > 0 ? ' until you tap a hex' : ''}.</p>{/each}
    </div>
  {/snippet}
</Sheet>

<style>
  .targets {
    max-height: 30dvh;
    overflow-y: auto;
  }
</style>
