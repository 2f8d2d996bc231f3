<!-- One of a few, all in sight. It shows `value`, and only asks for another. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => unknown;
  }
  const { label, bare = false, options, value, onchange }: Props = $props();
</script>

<fieldset>
  <legend class={['label', { unseen: bare }]}>{label}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option (option)}
      <button
        type="button"
        aria-pressed={option === value}
        onclick={() => option !== value && onchange(option)}
      >
        {options[option]}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.25rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--line);
    overflow: hidden;
  }
  button {
    flex: 1 1 auto;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0 0.4rem;
    background: var(--surface);
    font-size: 0.92rem;
    line-height: 1.1;
    outline-offset: -4px;
  }
  [aria-pressed='true'] {
    --focus: var(--on-colour);
    background: var(--colour);
    color: var(--on-colour);
    font-weight: 600;
  }
</style>
