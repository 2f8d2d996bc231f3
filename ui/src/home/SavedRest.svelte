<!-- Saved forces and buildings, and whatever has been deleted. -->
<script lang="ts">
  import type { KeptModel, RosterSummary } from '../api/wire';
  import IconButton from '../parts/IconButton.svelte';
  import type { Library } from './library.svelte';

  /** `change` deletes it, or restores it if it is deleted. */
  interface Item {
    name: string;
    detail: string;
    change: () => unknown;
  }

  const { library }: { library: Library } = $props();

  function force(
    { id: roster, name, units, figures }: RosterSummary,
    type: 'delete_roster' | 'restore_roster',
  ): Item {
    return {
      name,
      detail: `${units} units, ${figures} figures`,
      change: () => library.changeRoster({ type, roster }),
    };
  }

  function building({ id, model }: KeptModel, type: 'delete_model' | 'restore_model'): Item {
    return {
      name: model.name,
      detail: `${model.material}, ${model.size}`,
      change: () => library.changeModel({ type, model: id }),
    };
  }

  const shelves = $derived({
    'Saved forces, for a quick battle': library.rosters.rosters.map((it) => force(it, 'delete_roster')),
    'Your collection of buildings': library.models.models.map((it) => building(it, 'delete_model')),
  });
  const deleted: Item[] = $derived([
    ...library.battles.deleted.map(({ id: battle, name, status }) => ({
      name,
      detail: status,
      change: () => library.changeBattle({ type: 'restore_battle', battle }),
    })),
    ...library.rosters.deleted.map((it) => force(it, 'restore_roster')),
    ...library.models.deleted.map((it) => building(it, 'restore_model')),
  ]);
</script>

{#each Object.entries(shelves).filter(([, items]) => items.length > 0) as [title, items] (title)}
  <section class="stack" aria-label={title}>
    <h2 class="label">{title}</h2>
    <ul class="panel">
      {#each items as { name, detail, change }, index (index)}
        <li class="row">
          <span class="grow"><b>{name}</b> <span class="soft">{detail}</span></span>
          <IconButton icon="trash" label="Delete {name}" onclick={change} />
        </li>
      {/each}
    </ul>
  </section>
{/each}

{#if deleted.length > 0}
  <details>
    <summary>Deleted ({deleted.length})</summary>
    <ul class="panel stack">
      {#each deleted as { name, detail, change }, index (index)}
        <li class="row">
          <span class="grow"><b>{name}</b> <span class="soft">{detail}</span></span>
          <button class="button" aria-label="Restore {name}" onclick={change}>Restore</button>
        </li>
      {/each}
    </ul>
  </details>
{/if}
