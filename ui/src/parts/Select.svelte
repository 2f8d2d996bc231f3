<!-- One of many. A value that is no longer among the options stays in sight, so that it can be put right. -->
<script lang="ts" generics="Value">
  import { keyOf, pairsOf, type Options } from './options';

  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: Options<Value>;
    /** With none, it is a menu of things to do. */
    value?: Value;
    /** Shown while nothing is chosen. */
    prompt?: string;
    onchange?: (value: Value) => unknown;
  }
  let {
    label,
    bare,
    options,
    value = $bindable(),
    prompt,
    onchange = (it) => (value = it),
  }: Props = $props();
  const id = $props.id();
  const pairs = $derived(pairsOf(options));
  const key = $derived(keyOf(value));

  async function chosen(select: HTMLSelectElement): Promise<void> {
    const pair = pairs.find(([option]) => keyOf(option) === select.value);
    if (pair) await onchange(pair[0]);
    select.value = key;
  }
</script>

<div class="field">
  <label class={['label', { unseen: bare }]} for={id}>{label}</label>
  <select {id} value={key} onchange={(event) => chosen(event.currentTarget)}>
    {#if !pairs.some(([option]) => keyOf(option) === key)}
      <option value={key}>{key || (prompt ?? (bare && value === undefined ? label : 'Choose'))}</option>
    {/if}
    {#each pairs as [option, text], index (index)}<option value={keyOf(option)}>{text}</option>{/each}
  </select>
</div>
