<script lang="ts">
  import { call } from '../../../api/client';
  import Select from '../../../parts/Select.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { useScenario } from '../../../workshop/scenarios/context';
  import { copyIn } from './edit';

  const scenario = useScenario();
  const own = latest(() => call('rule_sets', { type: 'rule_sets' }));
  const sets = $derived(own.value?.rule_sets ?? []);
</script>

{#if sets.length > 0}
  <Select
    label="Copy in a rule set"
    bare
    options={sets.map(({ id, name }) => [{ id, name }, name] as const)}
    onchange={({ id, name }) => copyIn(scenario, { rule_set: id }, name)}
  />
{/if}
