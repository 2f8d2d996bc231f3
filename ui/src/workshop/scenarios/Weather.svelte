<!-- The few rules that most scenarios set, brought out from among the rest. -->
<script lang="ts">
  import { count } from '../../parts/names';
  import { useCatalogue } from '../catalogue';
  import Fields from '../rules/Fields.svelte';
  import { fieldsOf, type Values } from '../rules/values';
  import Section from '../Section.svelte';

  const { rules }: { rules: Values } = $props();
  const { rules_form } = useCatalogue();
  const shown = {
    buildings: ['rain', 'base'],
    range: ['measure', 'step', 'metric_step'],
    victory: ['last_round', 'break_percent'],
  };
  const note = $derived(
    `${(rules.buildings as Values).rain ? 'Rain' : 'Dry'}, ${count((rules.victory as Values).last_round as number, 'round')}`,
  );
</script>

<Section title="Weather and range" {note}>
  {#each Object.entries(shown) as [group, keys] (group)}
    <Fields fields={fieldsOf(rules_form, group, keys)} values={rules[group] as Values} />
  {/each}
</Section>
