<!-- An ambush, or partisans joining an overrun. -->
<script lang="ts">
  import type { UnitId } from '../../api/wire';
  import Sheet from '../../parts/Sheet.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { usePlay } from '../play.svelte';

  const play = usePlay();
  const side = $derived(play.side(play.view.city?.friendly ?? 0));
  const targets = $derived(
    play.standing((it) => it.side !== side.id && it.aboard === null && it.in_overrun === play.inOverrun),
  );
  const inside = $derived(targets.filter((it) => it.in_overrun || play.isInCity(it.hex)));
  const unplaced = $derived(targets.filter((it) => !it.in_overrun && it.hex === null));
  const held = $derived(side.secrets?.cells ?? undefined);
  let cells = $state(1);
  const strike = (target: UnitId): Promise<void> => play.orderAndClose({ type: 'partisans', cells, target });
</script>

<Sheet title={play.inOverrun ? 'Partisans join' : 'An ambush'} colour={side.colour} onclose={play.close}>
  <Stepper
    label="Cells to try"
    hint={held === undefined ? undefined : `You have ${held}.`}
    least={1}
    most={held}
    value={cells}
    onchange={(count) => (cells = count)}
  />
  <h3 class="label">Against</h3>
  {#each inside as { id, name, hex } (id)}
    <button class="button" onclick={() => strike(id)}>{name}{hex ? ` in ${hex}` : ''}</button>
  {:else}<p>No enemy is on the city’s plan.</p>{/each}
  {#if unplaced.length > 0}
    <details>
      <summary>Units with no hex number</summary>
      <div class="chips">
        {#each unplaced as { id, name } (id)}<button class="button" onclick={() => strike(id)}>
            {name}
          </button>{/each}
      </div>
    </details>
  {/if}
</Sheet>
