<!-- What a file will be stored as, to be corrected first. -->
<script lang="ts">
  import Choice from '../../parts/Choice.svelte';
  import Gradually from '../../parts/Gradually.svelte';
  import { count } from '../../parts/names';
  import { attempt } from '../../shell/notices.svelte';
  import Page from '../../shell/Page.svelte';
  import { goInstead } from '../../shell/route.svelte';
  import ImportCard from './ImportCard.svelte';
  import ImportFile from './ImportFile.svelte';
  import type { Import } from './importing.svelte';
  import { unitNotes } from './importNotes';
  import ImportUnitSheet from './ImportUnitSheet.svelte';
  import ImportWeapons from './ImportWeapons.svelte';

  const { pending }: { pending: Import } = $props();
  const { reading } = $derived(pending);
  /** In the file's order, each with the number of its marker. */
  const entries = $derived.by(() => {
    let next = 1;
    return [...reading.units, ...reading.left_out]
      .sort((a, b) => a.entry - b.entry)
      .map((unit) => ({ unit, number: (next += unit.stored.length) - unit.stored.length }));
  });
  const units = $derived(reading.units.flatMap(({ stored }) => stored).length);
  const doubtful = $derived(entries.filter(({ unit }) => unitNotes(unit).length > 0));
  let filter = $state<'all' | 'doubtful'>('all');
  const canFilter = $derived(doubtful.length > 0 && doubtful.length < entries.length && entries.length > 4);
  let open = $state<number>();
  const opened = $derived(entries.find(({ unit }) => unit.entry === open)?.unit);
  let storing = $state(false);

  async function store(): Promise<void> {
    storing = true;
    const id = await attempt(pending.store());
    if (id === undefined) storing = false;
    else goInstead(`rosters/${id}`);
  }
</script>

<Page title="Check the import" back="rosters">
  <div class="columns">
    <ImportFile {pending} />
    <section class="stack units" aria-label="Units">
      {#if canFilter}
        <Choice
          label="Show"
          bare
          options={{ all: `All ${entries.length}`, doubtful: `${doubtful.length} to check` }}
          bind:value={filter}
        />
      {/if}
      <Gradually items={canFilter && filter === 'doubtful' ? doubtful : entries}>
        {#snippet children(shown)}
          <ul>
            {#each shown as { unit, number } (unit.entry)}
              <li>
                <ImportCard {unit} {number} weapons={reading.weapons} onclick={() => (open = unit.entry)} />
              </li>
            {/each}
          </ul>
        {/snippet}
      </Gradually>
    </section>
    <ImportWeapons {pending} />
  </div>
  {#snippet footer()}
    <button class="button primary" disabled={storing || units === 0} onclick={store}>
      Import {count(units, 'unit')}
    </button>
  {/snippet}
</Page>

{#if opened}<ImportUnitSheet {pending} unit={opened} onclose={() => (open = undefined)} />{/if}

<style>
  .columns {
    display: grid;
    gap: 0.6rem;
    align-items: start;
  }
  .units {
    --gap: 0.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem;
  }
  @media (min-width: 1000px) {
    .columns {
      grid-template: auto 1fr / 22rem 1fr;
      gap: 0.75rem 1rem;
    }
    .units {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
