<!-- One of many. A value that is no longer among the options stays in sight, so that it can be put right. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: Record<Value, string> | [Value, string][];
    value: Value;
    onchange: (value: Value) => unknown;
  }
  const { label, bare = false, options, value, onchange }: Props = $props();
  const id = $props.id();
  const pairs = $derived(Array.isArray(options) ? options : (Object.entries(options) as [Value, string][]));

  async function chosen(select: HTMLSelectElement): Promise<void> {
    await onchange(select.value as Value);
    select.value = value;
  }
</script>

<div class="field">
  <label class={['label', { unseen: bare }]} for={id}>{label}</label>
  <select {id} {value} onchange={(event) => chosen(event.currentTarget)}>
    {#if !pairs.some(([option]) => option === value)}<option {value}>{value || 'Choose'}</option>{/if}
    {#each pairs as [option, text], index (index)}<option value={option}>{text}</option>{/each}
  </select>
</div>
