<script lang="ts">
  import type { BuildingView, Face } from '../../../api/wire';
  import BuildingTile from '../../buildings/BuildingTile.svelte';
  import ByHand from '../../buildings/ByHand.svelte';
  import Clocks from '../../buildings/Clocks.svelte';
  import FacePlan from '../../buildings/FacePlan.svelte';
  import { faceOrder } from '../../buildings/words';
  import Sheet from '../../../parts/Sheet.svelte';
  import Stepper from '../../../parts/Stepper.svelte';
  import Marker from '../forces/Marker.svelte';
  import MarkerTray from '../markers/MarkerTray.svelte';
  import NoteForm from '../markers/NoteForm.svelte';
  import { usePlay } from '../play.svelte';
  import RuleButton from '../stage/RuleButton.svelte';
  import Offers from './Offers.svelte';

  const { view }: { view: BuildingView } = $props();
  const play = usePlay();
  const building = $derived(view.id);
  const simple = $derived(play.view.village.simple);

  function fired(face: Face): number {
    const here = play.view.firers.filter((it) => it.building === building && it.face === face);
    return here.reduce((sum, { figures }) => sum + figures, 0);
  }
</script>

{#snippet occupants()}
  {#each play.occupants(building) as unit (unit.id)}
    <b class="tinted" data-colour={play.side(unit.side).colour}>
      <Marker {unit} />
      {unit.label}{unit.intruder ? ', broken in' : ''}
    </b>
  {/each}
{/snippet}

<Sheet title={view.model.name} onclose={play.close}>
  <div class="row">
    <div class="grow"><BuildingTile building={view} {simple} /></div>
    <RuleButton rule={view.burning ? 'fire' : 'buildings'} />
  </div>
  <MarkerTray on={{ building }} />
  {#if play.selected}<Offers unit={play.selected} {building} />{/if}
  <Clocks building={view} />
  {#if simple || view.protection === 0}
    {@render occupants()}
  {:else}
    <FacePlan measures={view.measures}>{@render occupants()}</FacePlan>
  {/if}
  <ByHand {view} measure={play.measure} change={play.changeVillage}>
    {#each faceOrder.filter((face) => fired(face) > 0) as face (face)}
      <Stepper
        label="Fired from the {face}"
        least={0}
        value={fired(face)}
        onchange={(figures) => play.correct({ type: 'firers', firers: { building, face, figures } })}
      />
    {/each}
  </ByHand>
  <NoteForm on={{ building }} />
</Sheet>

<style>
  .row {
    gap: 0;
  }
</style>
