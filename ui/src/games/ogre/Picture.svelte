<script lang="ts">
  import type { ScenarioSummary } from '../../api/wire';
  import Emblem from './Emblem.svelte';

  const { scenario }: { scenario: ScenarioSummary } = $props();
</script>

<Emblem name={scenario.name} />
