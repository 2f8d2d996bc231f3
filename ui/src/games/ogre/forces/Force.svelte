<script lang="ts">
  import type { OgreSideView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import Counter from './Counter.svelte';
  import RecordSheet from './RecordSheet.svelte';
  import Reserves from './Reserves.svelte';

  const { side, titled = false }: { side: OgreSideView; titled?: boolean } = $props();
  const play = usePlay();
  const units = $derived(
    play.view.units
      .filter(
        (unit) => unit.side === side.id && unit.fate !== 'removed' && (unit.in_overrun || !play.inOverrun),
      )
      .toSorted((a, b) => Number(a.fate !== null) - Number(b.fate !== null)),
  );
</script>

<section aria-label={side.name} data-colour={side.colour}>
  {#if titled}<h2 class={{ active: play.view.stage.side === side.id }}>{side.name}</h2>{/if}
  <ul>
    {#if side.reserves.length > 0}<li class="whole stack"><Reserves {side} /></li>{/if}
    {#each units.filter((unit) => unit.record?.class === 'ogre') as unit (unit.id)}
      <li class="whole">
        {#if unit.record}<RecordSheet {unit} record={unit.record} />{/if}
      </li>
    {/each}
    {#each units.filter((unit) => unit.record?.class !== 'ogre') as unit (unit.id)}
      <li><Counter {unit} /></li>
    {/each}
    {#if !side.mustered}
      <li class="whole stack">
        {#if side.ours}
          <button class="button" onclick={() => play.open({ name: 'muster', side: side.id })}>
            Buy for {side.name}
          </button>
        {:else}<p class="soft">Waiting for {side.name} to buy a force.</p>{/if}
      </li>
    {:else if units.length === 0 && side.reserves.length === 0}
      <li class="whole soft">Nothing is on the map.</li>
    {/if}
  </ul>
</section>

<style>
  h2 {
    padding: 0.3rem 0.7rem;
    background: var(--surface);
    box-shadow: inset 0 -3px var(--colour);
    color: var(--colour);
    font-size: 1.25rem;
  }
  .active {
    background: var(--colour);
    color: var(--on-colour);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10rem), 1fr));
    gap: 0.25rem;
    padding: 0.3rem;
  }
  .whole {
    grid-column: 1 / -1;
  }
  @media (min-width: 1100px) {
    ul {
      --silhouette: 3.2rem;
      grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
      gap: 0.4rem;
      padding: 0.5rem;
    }
  }
</style>
