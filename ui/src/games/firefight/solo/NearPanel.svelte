<!-- The solo opponent asks which building a squad could reach, or who is near the place that its card names. -->
<script lang="ts">
  import type { BuildingId, SoloEnquiry, UnitId } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import Asking from './Asking.svelte';
  import UnitButton from './UnitButton.svelte';

  const { enquiry }: { enquiry: SoloEnquiry } = $props();
  const play = usePlay();
  const isYesOrNo = $derived(enquiry.buildings.length === 1);
  let picked = $state.raw<UnitId[]>([]);
  const answer = (units: UnitId[], building?: BuildingId): Promise<boolean> =>
    play.order({ type: 'solo', does: { type: 'near', building, units } });

  function tap(unit: UnitId): unknown {
    if (!enquiry.several) return answer([unit]);
    picked = picked.includes(unit) ? picked.filter((it) => it !== unit) : [...picked, unit];
  }
</script>

<Asking question={enquiry.prompt} unit={enquiry.unit}>
  <div class={['pad', { pairs: !isYesOrNo }]} role="group" aria-label="Near">
    {#each enquiry.buildings as building (building)}
      <button class="button" onclick={() => answer([], building)}>
        <span class="clip">{isYesOrNo ? 'Yes' : play.placeName({ building })}</span>
      </button>
    {/each}
    {#each enquiry.units as id (id)}
      <UnitButton {id} pressed={enquiry.several ? picked.includes(id) : undefined} onclick={() => tap(id)} />
    {/each}
  </div>
  <button class="button primary" aria-keyshortcuts="E" onclick={() => answer(picked)}>
    {picked.length > 0 ? 'That is all' : enquiry.several ? 'None' : 'No'}
  </button>
</Asking>

<style>
  div {
    display: grid;
    gap: 0.25rem;
  }
  .pairs {
    grid-template-columns: 1fr 1fr;
  }
  .primary {
    flex: none;
    min-height: 3.1rem;
  }
</style>
