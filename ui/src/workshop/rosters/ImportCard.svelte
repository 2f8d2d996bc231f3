<!-- One entry of a file, drawn as a battle will draw it. -->
<script lang="ts">
  import type { ReadUnit } from '../../api/wire';
  import Marker from '../../games/firefight/forces/Marker.svelte';
  import { qualities } from '../../games/firefight/words';
  import Icon from '../../parts/Icon.svelte';
  import { count } from '../../parts/names';
  import ImportNote from './ImportNote.svelte';
  import { unitNotes } from './importNotes';
  import UnitPicture from './UnitPicture.svelte';
  import { armament, nthColour, vehicleKinds, type Weapons } from './units';

  const MOST_DRAWN = 12;

  interface Props {
    unit: ReadUnit;
    number: number;
    weapons: Weapons;
    onclick: () => unknown;
  }
  const { unit, number, weapons, onclick }: Props = $props();
  const [first] = $derived(unit.stored);
  const notes = $derived(unitNotes(unit));
  const noun = $derived(unit.vehicle ? vehicleKinds[unit.vehicle].toLowerCase() : 'figure');
</script>

<button
  class={['tile stack', { out: unit.figures === 0, doubtful: notes.length > 0 }]}
  data-colour="green"
  {onclick}
>
  <span class="row">
    {#if first}<Marker unit={{ number, colour: first.colour ?? nthColour(number - 1) }} />{/if}
    <b class="display grow">{unit.name}</b>
    {#if first}
      <span class="quality {unit.quality}">{qualities[unit.quality]}</span>
    {:else if unit.figures > 0}
      <span class="wrong">{count(unit.figures, noun)}</span>
    {:else}
      <span class="soft">Left out</span>
    {/if}
    <Icon name="pencil" />
  </span>
  {#if first}
    <span class="row">
      <span class="row wrap grow picture">
        {#each unit.stored.slice(0, MOST_DRAWN) as spec, index (index)}<UnitPicture
            unit={spec}
            {weapons}
          />{/each}
      </span>
      {#if unit.points !== null}<span class="soft">{count(unit.points, 'pt')}</span>{/if}
    </span>
    <span class="soft"><b>{count(unit.figures, noun)}</b>: {armament(first, weapons)}</span>
    {#if unit.stats}<span class="soft">{unit.stats}</span>{/if}
  {/if}
  <ImportNote texts={notes} />
</button>

<style>
  button {
    --gap: 0.3rem;
    --figure: 1.5rem;
    align-items: stretch;
    width: 100%;
    height: 100%;
    min-height: var(--tap);
    padding: 0.55rem 0.6rem;
    border-left: 5px solid var(--colour);
    text-align: left;
  }
  button > .row:first-child {
    --icon: 1.05rem;
    color: var(--soft);
  }
  .doubtful {
    border-color: var(--brass);
  }
  .out {
    border: 1px dashed var(--edge);
    background: none;
    box-shadow: none;
  }
  .display {
    color: var(--ink);
    font-size: 1.25rem;
  }
  .out .display {
    color: var(--soft);
  }
  .soft {
    line-height: 1.2;
  }
  .picture {
    gap: 0.2rem 0.5rem;
  }
  .quality {
    flex: none;
    padding: 0.05rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font-size: 0.85rem;
    font-weight: 600;
  }
  .veteran {
    border-color: var(--brass);
    background: var(--brass);
    color: var(--on-paper);
  }
  .green {
    border: 1px dashed;
    color: var(--good);
  }
  @media (hover: hover) {
    button:hover .display {
      text-decoration: underline;
    }
  }
</style>
