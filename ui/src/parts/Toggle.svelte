<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    on: boolean;
    onchange: (on: boolean) => unknown;
    keys?: string;
  }
  const { label, on, onchange, keys }: Props = $props();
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
  {label}
</button>

<style>
  button {
    min-height: var(--tap);
    padding-right: 0.4rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: left;
  }
  .box {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.7rem;
    height: 1.7rem;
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
