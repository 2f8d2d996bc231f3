<!-- A formula, with this scenario's own words on offer so that nobody has to know an id. -->
<script lang="ts">
  import { limits } from '../../api/wire';
  import Select from '../../parts/Select.svelte';
  import TextField from '../../parts/TextField.svelte';
  import { useDraft } from './draft.svelte';

  let {
    label,
    value = $bindable(),
    onword,
  }: { label: string; value: string; onword: (word: string) => unknown } = $props();
  const draft = useDraft();
</script>

<TextField {label} longest={limits.formula} bind:value />
<Select label="Add to the formula" bare options={draft.formulas.words} onchange={onword} />
<p class="soft">It can use + − * /, &lt; &lt;= == &gt;= &gt;, and, or, not, min and max.</p>
