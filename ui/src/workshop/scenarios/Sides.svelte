<!-- The sides of any game, each in its colour. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Colour } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';
  import Control from '../form/Control.svelte';
  import Fields from '../form/Fields.svelte';
  import Fold from '../form/Fold.svelte';
  import type { Place } from '../form/form.svelte';
  import { addItem, isFull, moveItem, partsOf, removeItem } from '../form/items';
  import Notes from '../form/Notes.svelte';
  import { summaryOf, titleOf } from '../form/summaries';
  import { colours, nthColour } from '../rosters/units';

  const { place }: { place: Place } = $props();
  const FEWEST = 2;
  const sides = $derived(place.children);
  const { detail } = $derived(partsOf(place));
  const specOf = (side: Place): { id: string; colour: Colour | null } => side.value as never;
  const colourOf = (side: Place): Colour => specOf(side).colour ?? nthColour(Number(side.key));
  /** By id. A side that cannot be played yet starts open. */
  const open: Record<string, boolean> = $state(
    untrack(() => Object.fromEntries(sides.map((it) => [specOf(it).id, it.warnings.length > 0]))),
  );

  /** Each keeps the colour that its place gave it. */
  function keepColours(): void {
    for (const side of sides) specOf(side).colour = colourOf(side);
  }

  function add(): void {
    const free = (Object.keys(colours) as Colour[]).find((it) => !sides.map(colourOf).includes(it));
    const colour = free ?? nthColour(sides.length);
    addItem(place, { name: colours[colour], colour, units: [] });
    for (const side of place.children.slice(-1)) open[specOf(side).id] = true;
  }
</script>

<div class="stack tight">
  <Notes {place} shown={sides} />
  {#each sides as side, at (`${specOf(side).id} ${sides.findIndex((it) => specOf(it).id === specOf(side).id) === at || at}`)}
    {const id = $derived(specOf(side).id)}
    <div class="side" data-colour={colourOf(side)} data-place={JSON.stringify(side.path)}>
      <Fold
        title={titleOf(side)}
        note={detail ? detail(side) : summaryOf(side.children)}
        places={[side]}
        bind:open={() => open[id] ?? false, (it) => (open[id] = it)}
      >
        {#if place.form.source.parts.views?.[side.pattern]}
          <Control place={side} />
        {:else}
          <Notes place={side} shown={side.children} />
          <Fields places={side.children} />
        {/if}
        {#if at > 0 || sides.length > FEWEST}
          <div class="row">
            {#if at > 0}
              <button class="button grow" onclick={() => (keepColours(), moveItem(place, at, at - 1))}>
                Let it go {at === 1 ? 'first' : 'earlier'}
              </button>
            {/if}
            {#if sides.length > FEWEST}
              <button class="button grow danger" onclick={() => (keepColours(), removeItem(place, at))}>
                <Icon name="trash" />Remove this side
              </button>
            {/if}
          </div>
        {/if}
      </Fold>
    </div>
  {/each}
  <button class="button" disabled={isFull(place)} onclick={add}><Icon name="plus" />Add a side</button>
</div>

<style>
  .side > :global(section) {
    border-left: 5px solid var(--colour);
  }
  .side > :global(section > h2) {
    color: var(--colour);
  }
</style>
