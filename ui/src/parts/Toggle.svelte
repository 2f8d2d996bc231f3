<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    on: boolean;
    onchange?: (on: boolean) => unknown;
    keys?: string;
    hint?: string;
  }
  let { label, on = $bindable(), onchange = (it) => (on = it), keys, hint }: Props = $props();
</script>

<button
  type="button"
  class="row"
  role="switch"
  aria-checked={on}
  aria-keyshortcuts={keys}
  onclick={() => onchange(!on)}
>
  <span class="box">
    {#if on}<Icon name="check" />{/if}
  </span>
  <span>
    {label}{#if hint}<span class="soft hint">{hint}</span>{/if}
  </span>
</button>

<style>
  button {
    min-height: var(--tap);
    padding-right: 0.4rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: left;
  }
  .hint {
    display: block;
    font-weight: 400;
  }
  .box {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--box, 1.7rem);
    height: var(--box, 1.7rem);
    border: 2px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--surface);
  }
  [aria-checked='true'] .box {
    border-color: transparent;
    background: var(--colour);
    color: var(--on-colour);
  }
</style>
