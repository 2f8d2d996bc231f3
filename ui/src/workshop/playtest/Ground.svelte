<!-- The battle that a rule set is tried on. -->
<script lang="ts">
  import { call } from '../../api/client';
  import type { Source } from '../../api/wire';
  import Select from '../../parts/Select.svelte';
  import { latest } from '../../shell/latest.svelte';

  const { source, onchange }: { source: Source | null; onchange: (source: Source | null) => unknown } =
    $props();
  const own = latest(() => call('own_scenarios', { type: 'own_scenarios' }));
  const bundled = latest(() => call('scenarios', { type: 'scenarios' }));
  const options = $derived<[Source | null, string][]>([
    [null, 'Ten squads a side'],
    ...(own.value?.scenarios ?? [])
      .filter(({ playable, summary }) => playable && summary.game === 'firefight')
      .map(({ id, summary }): [Source, string] => [{ own: id }, `${summary.name} (yours)`]),
    ...(bundled.value?.scenarios ?? [])
      .filter(({ game }) => game === 'firefight')
      .map(({ id, name }): [Source, string] => [{ scenario: id }, name]),
  ]);
</script>

<Select label="Try the rules on" {options} value={source} {onchange} />
