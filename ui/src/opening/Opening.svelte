<!-- The whole window takes a dropped file, and asks about one that can go more than one way. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { inWindow } from '../api/transport';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { attempt } from '../shell/notices.svelte';
  import { opening } from './opening.svelte';

  let isOver = $state(false);
  /** A drag enters the next element before it leaves the last. */
  let entered: EventTarget | null = null;

  function drop(files: File[] | Promise<File[]>): void {
    isOver = false;
    void opening.open(files);
  }

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Or the browser would leave the app to show the file.
    event.preventDefault();
    if (event.type === 'dragenter') entered = event.target;
    if (event.type === 'drop') drop([...event.dataTransfer.files]);
    else isOver = event.type !== 'dragleave' || event.target !== entered;
  }

  onMount(() => {
    if (inWindow) void import('./windowDrops').then(({ watch }) => watch((over) => (isOver = over), drop));
  });

  async function choose(run: () => Promise<unknown>): Promise<void> {
    const { offer } = opening;
    if ((await attempt(run().then(() => true))) && opening.offer === offer) opening.offer = undefined;
  }
</script>

<svelte:window ondragenter={ondrag} ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

{#if isOver}
  <p class="target stack" role="status"><Icon name="folder" />Drop it to open it</p>
{/if}

{#each opening.offer ? [opening.offer] : [] as offer (offer)}
  <Sheet title={offer.title} onclose={() => (opening.offer = undefined)}>
    <p>{offer.text}</p>
    {#if offer.faults.length > 0}
      <ul class="stack tight wrong" aria-label="Faults">
        {#each offer.faults as fault, index (index)}<li>{fault}</li>{/each}
      </ul>
    {/if}
    {#snippet footer()}
      <div class="stack tight">
        {#each offer.choices as { label, run }, index (label)}
          <button class={['button', { primary: index === 0 }]} onclick={() => choose(run)}>{label}</button>
        {:else}<p>Mend the file, and open it again.</p>{/each}
      </div>
    {/snippet}
  </Sheet>
{/each}

<style>
  .target {
    --icon: 4rem;
    position: fixed;
    inset: 0.6rem;
    z-index: 20;
    align-items: center;
    justify-content: center;
    border: 3px dashed var(--brass);
    border-radius: 1rem;
    background: var(--surface);
    font-size: 1.5rem;
    font-weight: 600;
    opacity: 0.95;
    pointer-events: none;
  }
  li {
    overflow-wrap: anywhere;
  }
</style>
