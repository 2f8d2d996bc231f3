<!-- A unit's photo. One that is not on this device shows nothing. -->
<script lang="ts">
  import { photoUrl } from '../api/photos';

  const { id, of }: { id: string; of?: string } = $props();
</script>

{#await photoUrl(id) then src}
  {#if src}<img class={{ whole: of }} {src} alt={of ? `Photo of ${of}` : ''} />{/if}
{/await}

<style>
  img {
    display: block;
    flex: none;
    width: var(--photo, 2.9rem);
    height: var(--photo, 2.9rem);
    border-radius: 0.4rem;
    object-fit: cover;
  }
  .whole {
    width: 100%;
    height: min(11rem, 28dvh);
    border-radius: var(--radius);
    background: var(--sunk);
    object-fit: contain;
  }
</style>
