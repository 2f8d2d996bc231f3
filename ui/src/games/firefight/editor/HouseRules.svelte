<!-- Above a scenario's own rules: a rule set to copy in, and a shot under them. -->
<script lang="ts">
  import { call } from '../../../api/client';
  import type { RuleSetId } from '../../../api/wire';
  import Select from '../../../parts/Select.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import type { Place } from '../../../workshop/form/form.svelte';
  import { useScenario } from '../../../workshop/scenarios/context';
  import { copyIn } from './edit';
  import WorkedShot from './WorkedShot.svelte';

  const { root }: { root: Place } = $props();
  const scenario = useScenario();
  const own = latest(() => call('rule_sets', { type: 'rule_sets' }));
  const bundled = latest(() => call('bundled_rule_sets', { type: 'bundled_rule_sets' }));
  const sets: { id: RuleSetId; name: string }[] = $derived([
    ...(own.value?.rule_sets ?? []),
    ...(bundled.value?.rule_sets ?? []),
  ]);
</script>

<Select
  label="Copy in a rule set"
  bare
  options={sets.map(({ id, name }) => [{ id, name }, name] as const)}
  onchange={({ id, name }) => copyIn(scenario, { rule_set: id }, name)}
/>
<WorkedShot {root} />
