<script lang="ts">
  import type { Plan, ScenarioSummary } from '../../api/wire';
  import Board from '../../board/Board.svelte';

  const { scenario }: { scenario: ScenarioSummary } = $props();
  const bareTable: Plan = { width: 12, depth: 12, ground: 'grass', notes: [], terrain: [] };
</script>

<Board plan={scenario.table ?? bareTable} />
