<!-- The start of a list, and more of it as its end scrolls into sight, so that thousands do not freeze the page. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  const AT_A_TIME = 48;

  const { items, children }: { items: Item[]; children: Snippet<[Item[]]> } = $props();
  let shown = $state(AT_A_TIME);
  const more = (): number => (shown += AT_A_TIME);

  function whenInSight(button: Element): () => void {
    const observer = new IntersectionObserver((seen) => seen.some((it) => it.isIntersecting) && more());
    observer.observe(button);
    return () => observer.disconnect();
  }
</script>

{@render children(items.slice(0, shown))}
{#if items.length > shown}
  <button class="button" onclick={more} {@attach whenInSight}>Show more of {items.length}</button>
{/if}

<style>
  button {
    width: 100%;
    /* The page must stay where it is when the list grows above this. */
    overflow-anchor: none;
  }
</style>
