import { flushSync, getAllContexts, mount, onMount, tick, unmount, type Component } from 'svelte';

/**
 * Draws a component once and throws it away, before any frame can show it. The first drawing of anything takes
 * up to twice as long as the next, and this spares a player's first taps that.
 */
export function rehearse<Props extends object>(component: Component<Props>, props: Props): void {
  const context = getAllContexts();
  onMount(() => {
    const timer = setTimeout(async () => {
      const target = document.body.appendChild(document.createElement('div'));
      try {
        const drawn = mount(component, { target, props, context });
        flushSync();
        // For what it has asked and been answered at once. No frame can come between.
        await tick();
        target.getBoundingClientRect();
        void unmount(drawn);
      } finally {
        target.remove();
      }
    });
    return () => clearTimeout(timer);
  });
}
