<!-- The collection of buildings, and the battles and buildings that have been deleted. -->
<script lang="ts">
  import type { Model } from '../api/wire';
  import Deleted from '../parts/Deleted.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import type { Library } from './library.svelte';

  const { library }: { library: Library } = $props();
  const detail = (model: Model): string => `${model.material}, ${model.size}`;
  const deleted = $derived([
    ...library.battles.deleted.map(({ id: battle, name, status }) => ({
      name,
      detail: status,
      restore: () => library.changeBattle({ type: 'restore_battle', battle }),
    })),
    ...library.models.deleted.map(({ id, model }) => ({
      name: model.name,
      detail: detail(model),
      restore: () => library.changeModel({ type: 'restore_model', model: id }),
    })),
  ]);
</script>

{#if library.models.models.length > 0}
  <section class="stack" aria-labelledby="collection">
    <h2 id="collection" class="label">Your collection of buildings</h2>
    <ul class="panel">
      {#each library.models.models as { id, model } (id)}
        <li class="row">
          <span class="grow"><b>{model.name}</b> <span class="soft">{detail(model)}</span></span>
          <IconButton
            icon="trash"
            label="Delete {model.name}"
            onclick={() => library.changeModel({ type: 'delete_model', model: id })}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}
<Deleted items={deleted} />
