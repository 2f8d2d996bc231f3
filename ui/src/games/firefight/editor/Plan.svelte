<script lang="ts">
  import type { Place } from '../../../workshop/form/form.svelte';
  import Usual from '../../../workshop/form/Usual.svelte';
  import { useScenario } from '../../../workshop/scenarios/context';
  import PlanPicture from './PlanPicture.svelte';

  const { place }: { place: Place } = $props();
  const { draft: file } = useScenario();
</script>

<Usual {place}>{#snippet opening()}<PlanPicture {file} />{/snippet}</Usual>
