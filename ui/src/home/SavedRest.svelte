<!-- Saved forces, and whatever has been deleted. -->
<script lang="ts">
  import IconButton from '../parts/IconButton.svelte';
  import type { Library } from './library.svelte';

  const { library }: { library: Library } = $props();
  const deleted = $derived([
    ...library.battles.deleted.map(({ id: battle, name, status }) => ({
      name,
      detail: status,
      restore: () => library.changeBattle({ type: 'restore_battle', battle }),
    })),
    ...library.rosters.deleted.map(({ id: roster, name }) => ({
      name,
      detail: 'Saved force',
      restore: () => library.changeRoster({ type: 'restore_roster', roster }),
    })),
  ]);
</script>

{#if library.rosters.rosters.length > 0}
  <section class="stack" aria-labelledby="forces">
    <h2 id="forces" class="label">Saved forces, for a quick battle</h2>
    <ul class="panel">
      {#each library.rosters.rosters as { id: roster, name, units, figures } (roster)}
        <li class="row">
          <span class="grow"><b>{name}</b> <span class="soft">{units} units, {figures} figures</span></span>
          <IconButton
            icon="trash"
            label="Delete {name}"
            onclick={() => library.changeRoster({ type: 'delete_roster', roster })}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if deleted.length > 0}
  <details>
    <summary>Deleted ({deleted.length})</summary>
    <ul class="panel stack">
      {#each deleted as { name, detail, restore }, index (index)}
        <li class="row">
          <span class="grow"><b>{name}</b> <span class="soft">{detail}</span></span>
          <button class="button" aria-label="Restore {name}" onclick={restore}>Restore</button>
        </li>
      {/each}
    </ul>
  </details>
{/if}
