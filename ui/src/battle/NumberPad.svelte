<script lang="ts">
  import { digitKey } from './input';

  interface Props {
    label: string;
    from: number;
    to: number;
    /** One number can be wanted twice running. */
    repeats?: boolean;
    onpick: (number: number) => unknown;
  }
  const { label, from, to, repeats = false, onpick }: Props = $props();
  const numbers = $derived(Array.from({ length: to - from + 1 }, (_, index) => from + index));
</script>

<p class="display" aria-hidden="true">{label}</p>
<div
  class={['pad', { wide: numbers.length === 6 || numbers.length > 10, few: numbers.length < 5 }]}
  role="group"
  aria-label={label}
  data-repeats={repeats || undefined}
>
  {#each numbers as number (number)}
    {const key = $derived(from === 0 ? (number < 10 ? String(number) : undefined) : digitKey(number))}
    <button class="button display" aria-keyshortcuts={key} onclick={() => onpick(number)}>{number}</button>
  {/each}
</div>

<style>
  p {
    font-size: 1.25rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 5px;
    grid-auto-rows: max-content;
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
    min-height: 50px;
    padding: 0;
    font-size: 1.5rem;
    outline-offset: -3px;
  }
</style>
