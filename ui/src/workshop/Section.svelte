<!-- A part of a long form, folded until it is wanted. -->
<script lang="ts" module>
  const WITHIN = Symbol();
</script>

<script lang="ts">
  import { getContext, setContext, type Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';

  interface Props {
    title: string;
    /** What is in it, in a word or two. */
    note?: string;
    open?: boolean;
    /** It is a line within another section. */
    plain?: boolean;
    /** Something in it is wrong. */
    warned?: boolean;
    children: Snippet;
  }
  let { title, note, open = $bindable(false), plain = false, warned = false, children }: Props = $props();
  /** Only the outermost are landmarks, since those inside them have the same few titles. */
  const isWithin = getContext<true | undefined>(WITHIN);
  setContext(WITHIN, true);
</script>

<section class={plain ? 'plain' : 'tile'} aria-label={isWithin ? undefined : title}>
  <h2>
    <button class="row" aria-expanded={open} onclick={() => (open = !open)}>
      <span class="grow">{title}</span>
      {#if note}<span class="soft clip">{note}</span>{/if}
      {#if warned}<span class="warned"><Icon name="warning" /></span>{/if}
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
  button > :global(svg) {
    margin-left: auto;
    rotate: -90deg;
    transition: rotate 0.12s;
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }
  div {
    --gap: 0.6rem;
    padding: 0 min(0.8rem, 2.5vw) 0.8rem;
  }
  .warned {
    --icon: 1.1rem;
    display: flex;
    flex: none;
    color: var(--warn);
  }
  .plain > h2 > button {
    min-height: var(--tap);
    padding: 0;
    font: 600 1rem var(--text);
  }
  .plain > div {
    padding: 0;
  }
</style>
