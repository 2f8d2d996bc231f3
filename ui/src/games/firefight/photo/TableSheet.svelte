<script lang="ts">
  import { call } from '../../../api/client';
  import { device } from '../../../api/device.svelte';
  import type { UnitId } from '../../../api/wire';
  import FileButton from '../../../parts/FileButton.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt, notices } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import Placing from './Placing.svelte';
  import type { Size } from './size';
  import SizeSheet from './SizeSheet.svelte';
  import Straighten from './Straighten.svelte';

  const { first }: { first?: UnitId } = $props();
  const play = usePlay();
  const layout = $derived(play.view.layout);
  let taken = $state.raw<{ file: File; offered: Size }>();
  let resizing = $state(false);

  async function onfile(file: File): Promise<void> {
    notices.clear();
    const offered = await attempt(call('table_size', { type: 'table_size', battle: play.battle.now.id }));
    if (offered) taken = { file, offered };
  }

  async function trace(): Promise<void> {
    play.map.inFront = true;
    if (play.view.map || (await play.map.tell({ type: 'switch', on: true }))) play.open({ name: 'plan' });
  }
</script>

{#if taken}
  <Straighten {...taken} ondone={() => (taken = undefined)} />
{:else if resizing && layout}
  <SizeSheet now={layout} ondone={() => (resizing = false)} />
{:else}
  <Sheet title="Table photo" wide={layout !== null} onclose={play.close}>
    {#if layout}
      {#if layout.warning}
        <p class="warning">
          {layout.warning} This photo is measured as {layout.width} by {layout.depth}.
        </p>{/if}
      <Placing {layout} {first} />
      <button class="button" onclick={trace}>Trace the terrain, and play on the map</button>
      <div class="row">
        <b class="grow">{layout.width} by {layout.depth}</b>
        {#if !device.guest}<button class="button" onclick={() => (resizing = true)}>
            Change the size
          </button>{/if}
      </div>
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
  .warning {
    color: var(--danger);
  }
  .ways > :global(*) {
    flex: 1 1 9rem;
  }
</style>
