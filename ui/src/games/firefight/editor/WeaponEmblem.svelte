<script lang="ts">
  import type { Weapon } from '../../../api/wire';
  import type { Place } from '../../../workshop/form/form.svelte';
  import Figure from '../forces/Figure.svelte';

  const { place }: { place: Place } = $props();
</script>

<Figure icon={(place.value as Weapon).icon} />
