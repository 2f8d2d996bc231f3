<script lang="ts">
  import type { Card } from '../../../api/wire';
  import Stepper from '../../../parts/Stepper.svelte';
  import { useCatalogue } from '../../../workshop/catalogue';
  import type { Place } from '../../../workshop/form/form.svelte';
  import { titleOf } from '../../../workshop/form/summaries';

  const { place }: { place: Place } = $props();
  const { most_copies } = useCatalogue();
  const card = $derived(place.value as Card);
</script>

<Stepper
  label="Copies of {titleOf(place)}"
  bare
  least={0}
  most={most_copies}
  value={card.copies}
  onchange={(it) => (card.copies = it)}
/>
