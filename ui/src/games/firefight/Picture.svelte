<script lang="ts">
  import type { Plan, ScenarioSummary } from '../../api/wire';
  import TablePlan from '../../parts/TablePlan.svelte';

  const { scenario }: { scenario: ScenarioSummary } = $props();
  const bareTable: Plan = { width: 12, depth: 12, ground: 'grass', notes: [], terrain: [] };
</script>

<TablePlan plan={scenario.table ?? bareTable} />
