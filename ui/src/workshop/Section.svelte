<!-- A part of a long form, folded until it is wanted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';

  interface Props {
    title: string;
    /** What is in it, in a word or two. */
    note?: string;
    open?: boolean;
    children: Snippet;
  }
  let { title, note, open = $bindable(false), children }: Props = $props();
</script>

<section class="tile" aria-label={title}>
  <h2>
    <button class="row" aria-expanded={open} onclick={() => (open = !open)}>
      <span class="grow">{title}</span>
      {#if note}<span class="soft clip">{note}</span>{/if}
      <Icon name="back" />
    </button>
  </h2>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</section>

<style>
  section :global(section.tile) {
    border: 1px solid var(--line);
    box-shadow: none;
  }
  button {
    width: 100%;
    min-height: 3.1rem;
    padding: 0 0.6rem 0 0.8rem;
    font-size: 1.3rem;
    text-align: left;
  }
  .grow {
    flex: 1 0 auto;
    max-width: 85%;
  }
  .soft {
    font-family: var(--text);
    font-weight: 400;
  }
  button :global(svg) {
    margin-left: auto;
    rotate: -90deg;
    transition: rotate 0.12s;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  div {
    --gap: 0.6rem;
    padding: 0 min(0.8rem, 2.5vw) 0.8rem;
  }
</style>
