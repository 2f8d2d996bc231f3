<!-- Rings the first of the cues that is on the screen. It takes no taps itself. -->
<script lang="ts">
  import type { Cue } from './pointing';

  const { cues }: { cues: Cue[] } = $props();
  /** What it rings can slide, scroll or arrive late, and none of that is announced. */
  const LOOK_MS = 120;
  let place = $state.raw<{ box: DOMRect; words: string; spoken: string; kind: Record<string, boolean> }>();
  let shown: Element | undefined;

  function find(): [Element, string] | undefined {
    for (const [selector, words] of cues) {
      const found = [...document.querySelectorAll(selector)].find((it) => !it.closest('.away'));
      if (found) return [found, words];
    }
    return undefined;
  }

  function follow(ring: HTMLElement): () => void {
    const home = ring.parentElement;
    function look(): void {
      const [target, words = ''] = find() ?? [];
      if (target !== shown && target instanceof HTMLElement) target.scrollIntoView({ block: 'nearest' });
      shown = target;
      // Nothing can be drawn over an open sheet but what is inside it.
      const parent = target?.closest('dialog') ?? home;
      if (ring.parentElement !== parent) parent?.append(ring);
      const box = target?.getBoundingClientRect();
      const kind = {
        docked: Boolean(words && target?.closest('.dock')),
        onMap: target instanceof SVGElement,
      };
      const now = box && { box, words, spoken: words || `Tap ${target?.textContent.trim()}`, kind };
      if (JSON.stringify(now) !== JSON.stringify(place)) place = now;
    }
    void cues;
    const [frame, timer] = [requestAnimationFrame(look), setInterval(look, LOOK_MS)];
    return () => (cancelAnimationFrame(frame), clearInterval(timer), home?.append(ring));
  }

  /** The label slides along the ring, so that it stays on the screen at either edge. */
  const share = $derived(place ? (100 * (place.box.left + place.box.width / 2)) / innerWidth : 0);
</script>

<div class="home">
  <div
    class={['ring', place?.kind]}
    data-ring
    aria-hidden="true"
    hidden={!place}
    style:left="{place?.box.left}px"
    style:top="{place?.box.top}px"
    style:width="{place?.box.width}px"
    style:height="{place?.box.height}px"
    {@attach follow}
  >
    {#if place?.words}
      {#key place.words}
        <b class={['display', { below: place.box.top < 160 }]} style:transform="translateX(-{share}%)">
          {place.words}
        </b>
      {/key}
    {/if}
  </div>
  <p class="unseen" aria-live="polite">{place?.spoken}</p>
</div>

<style>
  .home {
    display: contents;
  }
  .ring {
    position: fixed;
    z-index: 5;
    pointer-events: none;
  }
  .ring::before,
  .ring::after {
    position: absolute;
    inset: -4px;
    border: 3px solid #ffd35c;
    border-radius: 0.8rem;
    content: '';
  }
  /* Clear of the range under a counter. */
  .onMap::before {
    inset: -2px -2px 1px;
    border-radius: 0.5rem;
  }
  .ring::before {
    box-shadow:
      0 0 0 1.5px #20261f,
      inset 0 0 0 1px #20261f;
  }
  .ring::after {
    opacity: 0;
    animation: ripple 1.6s ease-out infinite;
  }
  b {
    position: absolute;
    bottom: calc(100% + 9px);
    left: 50%;
    padding: 0.15rem 0.55rem 0.2rem;
    border-radius: 1rem;
    background: #ffd35c;
    box-shadow:
      0 0 0 1.5px #20261f,
      0 3px 8px #0006;
    color: #20261f;
    font-size: 1.1rem;
    white-space: nowrap;
    animation: pop 0.18s ease-out;
  }
  .below {
    top: calc(100% + 9px);
    bottom: auto;
  }
  @keyframes ripple {
    from {
      opacity: 0.9;
    }
    70%,
    to {
      inset: -14px;
      opacity: 0;
    }
  }
  @keyframes pop {
    from {
      margin-block: -6px;
    }
  }
</style>
