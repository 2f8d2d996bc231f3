<script lang="ts">
  import type { Place } from '../../../workshop/form/form.svelte';
  import Usual from '../../../workshop/form/Usual.svelte';
  import { useScenario } from '../../../workshop/scenarios/context';
  import PlanPicture from './PlanPicture.svelte';

  const { place }: { place: Place } = $props();
  const { draft: file } = useScenario();
</script>

<Usual {place} bare>
  {#snippet opening()}<div><PlanPicture {file} style="max-height: 24dvh" /></div>{/snippet}
</Usual>

<style>
  div {
    position: sticky;
    top: -0.9rem;
    z-index: 1;
    padding: 0.3rem 0;
    background: var(--ground);
  }
</style>
