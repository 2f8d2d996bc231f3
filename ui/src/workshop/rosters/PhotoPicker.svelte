<script lang="ts">
  import { addPhoto } from '../../api/photos';
  import type { UnitSpec } from '../../api/wire';
  import FileButton from '../../parts/FileButton.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Photo from '../../parts/Photo.svelte';
  import { attempt } from '../../shell/notices.svelte';

  const { unit }: { unit: UnitSpec } = $props();
  /** Naming the types makes an iPhone hand over a JPEG in place of its HEIC. */
  const accept = 'image/jpeg,image/png,image/webp,.heic,.heif';

  async function onfile(file: File): Promise<void> {
    // The sheet may be closed by the time that a large photo is in.
    const owner = unit;
    owner.photo = (await attempt(addPhoto(file))) ?? owner.photo;
  }
</script>

{#if unit.photo}<Photo id={unit.photo} of={unit.name} />{/if}
<div class="row">
  <span class="camera"><FileButton icon="camera" label="Camera" accept="image/*" capture {onfile} /></span>
  <span>
    <FileButton icon="picture" label={unit.photo ? 'Change photo' : 'Add a photo'} {accept} {onfile} />
  </span>
  {#if unit.photo}<IconButton
      icon="trash"
      label="Remove the photo"
      onclick={() => (unit.photo = null)}
    />{/if}
</div>

<style>
  span {
    display: grid;
    flex: 1 1 auto;
  }
  @media (hover: hover) {
    .camera {
      display: none;
    }
  }
</style>
