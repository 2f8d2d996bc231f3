<!-- The way back to an import that was left before it was stored. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import { attempt, notices } from '../../shell/notices.svelte';
  import { Import } from './importing.svelte';

  onMount(() => void Import.resume());

  function discard(pending: Import): void {
    const undo = pending.discard();
    const action = { label: 'Undo', run: () => attempt(undo()) };
    notices.show({ text: `Discarded “${pending.name}”.`, bad: false, action });
  }
</script>

{#each Import.current ? [Import.current] : [] as pending (pending)}
  <div class="row">
    <a class="grow" href="#/rosters/import">
      <h2 class="clip">{pending.name}</h2>
      <span>Not stored yet. Finish the import</span>
    </a>
    <IconButton icon="trash" label="Discard the import" onclick={() => discard(pending)} />
  </div>
{/each}

<style>
  div {
    border: 1px dashed var(--warn);
    border-radius: var(--radius);
    background: var(--warn-ground);
  }
  a {
    padding: 0.55rem 0.7rem 0.55rem 0.95rem;
  }
  h2 {
    font-size: 1.3rem;
    line-height: 1.25;
  }
  span {
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
