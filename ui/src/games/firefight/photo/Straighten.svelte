<!-- From a photo, its corners and the table's size to a plan. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { addPhoto, addTablePhoto } from '../../../api/photos';
  import Sheet from '../../../parts/Sheet.svelte';
  import { attempt, notices } from '../../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import Corners from './Corners.svelte';
  import { agreedSize, type Size } from './size';
  import SizeFields from './SizeFields.svelte';

  interface Props {
    file: File;
    /** The size that the app expects. */
    offered: Size;
    ondone: () => void;
  }
  const props: Props = $props();
  // Kept, since the sheet's owner forgets them as it closes.
  const { file, offered, ondone } = untrack(() => ({ ...props }));
  const play = usePlay();
  const src = URL.createObjectURL(file);
  let size: Size = $state.raw(offered);
  const prompts = [
    'the left end of the near edge',
    'the right end of the near edge',
    'the far right corner',
    'the far left corner',
  ];
  let corners: [number, number][] = $state([]);
  let busy = $state(false);
  onDestroy(() => URL.revokeObjectURL(src));

  async function straighten(): Promise<void> {
    const agreed = await agreedSize(play.battle.now.id, size);
    if (!agreed) return;
    [size, busy] = [agreed, true];
    const photo = await attempt(addTablePhoto(file, { corners: corners as never, ...agreed }));
    if (photo && (await play.battle.tell({ type: 'layout', change: { type: 'photo', photo, ...agreed } })))
      ondone();
    busy = false;
  }

  /** The app can say why the browser cannot show it. */
  async function explain(): Promise<void> {
    ondone();
    if (await attempt(addPhoto(file)))
      notices.show({ text: 'This browser cannot show that photo. Choose a JPEG.', bad: true }, true);
  }
</script>

<Sheet title="The table’s corners" wide onclose={ondone}>
  <p role="status">
    <b>{corners.length < 4 ? `Tap ${prompts[corners.length]}.` : 'Drag any corner to set it exactly.'}</b>
  </p>
  <Corners {src} bind:corners onerror={explain} />
  <SizeFields bind:size />
  {#snippet footer()}
    <div class="row">
      <button
        class="button"
        disabled={corners.length === 0}
        onclick={() => ((corners = []), notices.clear())}
      >
        Start again
      </button>
      <button class="button primary grow" disabled={corners.length < 4 || busy} onclick={straighten}>
        {busy ? 'Working' : 'Straighten'}
      </button>
    </div>
  {/snippet}
</Sheet>
