<script lang="ts">
  import type { Card } from '../../../api/wire';
  import { count } from '../../../parts/names';
  import Fold from '../../../workshop/form/Fold.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Usual from '../../../workshop/form/Usual.svelte';

  const { place }: { place: Place } = $props();
  const size = $derived(place.children.reduce((sum, { value }) => sum + (value as Card).copies, 0));
</script>

<Fold title={place.field.label} note={count(size, 'card')} places={[place]}><Usual {place} bare /></Fold>
