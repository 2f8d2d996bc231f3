<!-- The table's photo, with a marker for each unit. -->
<script lang="ts">
  import { photoUrl } from '../api/photos';
  import type { Marker } from '../api/wire';

  interface Props {
    photo: string;
    markers: (Marker & { chosen?: boolean; doubtful?: boolean })[];
    /** Width over height, for as long as the photo is loading or if it is not on this device. */
    aspect?: number;
  }
  const { photo, markers, aspect }: Props = $props();
  const id = $derived(photo);
</script>

<div style:aspect-ratio={aspect}>
  {#await photoUrl(id) then src}{#if src}<img
        {src}
        alt="The table, from above"
        draggable="false"
      />{/if}{/await}
  {#each markers as { label, colour, at: [x, y], chosen, doubtful }, index (index)}
    <b
      class={['display', { chosen, doubtful }]}
      data-colour={colour}
      style:left="{100 * x}%"
      style:top="{100 * y}%"
      aria-hidden="true"
    >
      {label}
    </b>
  {/each}
</div>

<style>
  div {
    position: relative;
    width: 100%;
    overflow: hidden;
    border-radius: 0.3rem;
    background: var(--sunk);
  }
  img {
    display: block;
    width: 100%;
  }
  b {
    position: absolute;
    min-width: 1.35rem;
    border: 2px solid #fff;
    border-radius: 1rem;
    background: var(--colour);
    color: var(--on-colour);
    font-size: 0.9rem;
    line-height: 1.1rem;
    text-align: center;
    translate: -50% -50%;
    box-shadow: 0 1px 3px #0008;
  }
  .chosen {
    z-index: 1;
    outline: 3px solid var(--brass);
  }
  .doubtful {
    border-style: dashed;
  }
</style>
