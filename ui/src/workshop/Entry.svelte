<!-- A line of a list in an editor, which opens what it stands for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';

  interface Props {
    name: string;
    detail?: string;
    /** Something in it is wrong. */
    warned?: boolean;
    /** If it opens in place. */
    expanded?: boolean;
    onclick: () => unknown;
    /** Before the name. */
    emblem?: Snippet;
    /** Beneath the name. */
    picture?: Snippet;
    /** Buttons of its own, after it. */
    children?: Snippet;
  }
  const { name, detail, warned, expanded, onclick, emblem, picture, children }: Props = $props();
</script>

<li class="row">
  <button class="row grow" aria-expanded={expanded} {onclick}>
    {@render emblem?.()}
    <span class="grow words">
      <b class="clip">{name}</b>
      {#if detail}<span class="soft">{detail}</span>{/if}
      {#if picture}<span class="picture">{@render picture()}</span>{/if}
    </span>
    {#if warned}<span class="warned"><Icon name="warning" /></span>{/if}
    {#if expanded !== undefined}<span class="arrow"><Icon name="back" /></span>{/if}
  </button>
  {@render children?.()}
</li>

<style>
  li {
    gap: 0;
    border-top: 1px solid var(--line);
  }
  li:first-child {
    border-top: 0;
  }
  button {
    --figure: 1.5rem;
    gap: 0.6rem;
    min-height: 3rem;
    padding: 0.3rem 0;
    text-align: left;
  }
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: baseline;
    line-height: 1.2;
  }
  .picture {
    --figure: 1.15rem;
    flex: 1 0 100%;
    margin-top: 0.1rem;
  }
  .warned {
    --icon: 1.1rem;
    display: flex;
    flex: none;
    color: var(--warn);
  }
  .arrow {
    display: flex;
    flex: none;
    rotate: -90deg;
  }
  [aria-expanded='true'] > .arrow {
    rotate: 90deg;
  }
  @media (hover: hover) {
    button:hover b {
      text-decoration: underline;
    }
  }
</style>
