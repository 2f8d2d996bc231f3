<script lang="ts">
  import { device } from '../../api/device.svelte';
  import type { UnitId } from '../../api/wire';
  import FileButton from '../../parts/FileButton.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import { usePlay } from '../play.svelte';
  import Placing from './Placing.svelte';
  import Straighten from './Straighten.svelte';

  const { first }: { first?: UnitId } = $props();
  const play = usePlay();
  const layout = $derived(play.view.layout);
  let file = $state.raw<File>();
  const onfile = (chosen: File): Promise<unknown> => Promise.resolve((file = chosen));
</script>

{#if file}
  <Straighten {file} ondone={() => (file = undefined)} />
{:else}
  <Sheet title="Table photo" wide={layout !== null} onclose={play.close}>
    {#if layout}
      <Placing {layout} {first} />
    {:else}
      <p>
        Photograph the whole table from any side, with all four corners in the picture. Place the units on it,
        and each range is filled in for you.
      </p>
      <p class="soft">It also remembers where everything stood, if you pack the game away.</p>
    {/if}
    {#if !device.guest}
      <div class="row wrap ways">
        <FileButton label="Take a photo" icon="camera" accept="image/*" capture {onfile} />
        <FileButton label="Choose one" icon="picture" accept="image/*" {onfile} />
        {#if layout}
          <button
            class="button danger"
            onclick={() => play.battle.tell({ type: 'layout', change: { type: 'remove' } })}
          >
            Play without it
          </button>
        {/if}
      </div>
    {:else if !layout}<p class="soft">The host takes the photo.</p>{/if}
  </Sheet>
{/if}

<style>
  .ways > :global(*) {
    flex: 1 1 9rem;
  }
</style>
