<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import { addItem } from '../../../workshop/form/items';
  import Usual from '../../../workshop/form/Usual.svelte';
  import { qualities } from '../words';

  const { place }: { place: Place } = $props();

  /** As they are now, so that nothing changes until one of them does. */
  function begin(): void {
    const figure = (path: string): unknown => place.parent?.at(path)?.value;
    for (const [id, name] of Object.entries(qualities))
      addItem(place, { name, morale: figure(`morale.${id}`), experience: figure(`campaign.to_${id}`) ?? 1 });
  }
</script>

{#if place.children.length > 0}
  <Usual {place} bare />
{:else}
  <div class="stack">
    <p class="soft">
      Troops are green, regular or veteran. A list of your own can have other names, and stats for each roll.
    </p>
    <button class="button" onclick={begin}><Icon name="pencil" />Make a list of our own</button>
  </div>
{/if}
