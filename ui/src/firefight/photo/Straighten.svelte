<!-- From a photo, its corners and the table's size to a plan. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { addPhoto, addTablePhoto } from '../../api/photos';
  import Sheet from '../../parts/Sheet.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { attempt, notices } from '../../shell/notices.svelte';
  import { usePlay } from '../play.svelte';
  import Corners from './Corners.svelte';

  const { file, ondone }: { file: File; ondone: () => void } = $props();
  const play = usePlay();
  const src = URL.createObjectURL(untrack(() => file));
  const { layout, measure } = play.view;
  const usual =
    measure === 'centimetres' ? { width: '180 cm', depth: '120 cm' } : { width: '72 in', depth: '48 in' };
  const size = $state({ width: (layout ?? usual).width, depth: (layout ?? usual).depth });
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
    busy = true;
    const photo = await attempt(addTablePhoto(file, { corners: corners as never, ...size }));
    if (photo && (await play.battle.tell({ type: 'layout', change: { type: 'photo', photo, ...size } })))
      ondone();
    busy = false;
  }

  /** The app can say why the browser cannot show it. */
  async function explain(): Promise<void> {
    ondone();
    await attempt(addPhoto(file));
  }
</script>

<Sheet title="The table’s corners" wide onclose={ondone}>
  <p role="status">
    <b>{corners.length < 4 ? `Tap ${prompts[corners.length]}.` : 'Drag any corner to set it exactly.'}</b>
  </p>
  <Corners {src} bind:corners onerror={explain} />
  <div class="row">
    <TextField label="Near edge" value={size.width} onchange={(it) => (size.width = it)} />
    <TextField label="Depth" value={size.depth} onchange={(it) => (size.depth = it)} />
  </div>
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
