<!-- A formula, with this scenario's own words on offer so that nobody has to know an id. -->
<script lang="ts">
  import type { ScenarioFile } from '../../api/wire';
  import Select from '../../parts/Select.svelte';
  import TextField from '../../parts/TextField.svelte';

  interface Props {
    file: ScenarioFile;
    label: string;
    value: string;
    /** What stands between the formula and a word that is added to it. */
    joint: string;
    onchange: (formula: string) => unknown;
  }
  const { file, label, value, joint, onchange }: Props = $props();
  const words: [string, string][] = $derived([
    ['round', 'The round'],
    ...file.sides.flatMap(({ id, name }): [string, string][] => [
      [`turn(${id})`, `It is the turn of ${name}`],
      [`out(${id})`, `Units of ${name} that are out`],
      [`standing(${id})`, `Units of ${name} still in play`],
      [`lost(${id})`, `Figures that ${name} has lost`],
      ...file.objectives
        .filter((it) => it.id)
        .map((it): [string, string] => [`holds(${id}, ${it.id})`, `${name} holds ${it.name}`]),
    ]),
    ...Object.entries(file.counters).map(([id, { name }]): [string, string] => [`counter(${id})`, name]),
  ]);
</script>

<TextField {label} longest={300} {value} {onchange} />
<Select
  label="Add to the formula"
  bare
  options={[['', 'Add to the formula'], ...words]}
  value=""
  onchange={(word) => onchange(value.trim() + (/[\w)]$/.test(value.trim()) ? joint : ' ') + word)}
/>
<p class="soft">It can use + − * /, &lt; &lt;= == &gt;= &gt;, and, or, not, min and max.</p>
