<script lang="ts">
  import { digitKey } from './input';

  interface Props {
    label: string;
    from: number;
    to: number;
    onpick: (number: number) => unknown;
  }
  const { label, from, to, onpick }: Props = $props();
  const numbers = $derived(Array.from({ length: to - from + 1 }, (_, index) => from + index));
</script>

<fieldset>
  <legend class="display">{label}</legend>
  <div class={{ wide: numbers.length === 6 || numbers.length > 10, few: numbers.length < 5 }}>
    {#each numbers as number (number)}
      {const key = $derived(from === 0 ? (number < 10 ? String(number) : undefined) : digitKey(number))}
      <button class="button display" aria-keyshortcuts={key} onclick={() => onpick(number)}>{number}</button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.3rem;
    font-size: 1.25rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.3rem;
    max-height: 40dvh;
    overflow-y: auto;
  }
  .wide {
    grid-template-columns: repeat(6, 1fr);
  }
  .few {
    grid-template-columns: none;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
  button {
    min-width: 44px;
    min-height: 3.1rem;
    padding: 0;
    font-size: 1.5rem;
    outline-offset: -3px;
  }
</style>
