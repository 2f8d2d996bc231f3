<!-- One of a few, all in sight. With `onchange`, it shows `value` and only asks for another. -->
<script lang="ts" generics="Value">
  import { keyOf, pairsOf, type Options } from './options';

  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: Options<Value>;
    value: Value;
    onchange?: (value: Value) => unknown;
  }
  let {
    label,
    bare = false,
    options,
    value = $bindable(),
    onchange = (it) => (value = it),
  }: Props = $props();
</script>

<fieldset>
  <legend class={['label', { unseen: bare }]}>{label}</legend>
  <div class="joined">
    {#each pairsOf(options) as [option, text] (keyOf(option))}
      <button
        type="button"
        aria-pressed={option === value}
        onclick={() => option !== value && onchange(option)}
      >
        {text}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.25rem;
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
