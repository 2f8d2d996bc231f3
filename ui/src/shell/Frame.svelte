<!-- What every page has around it, the host's or a guest's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import icon from '../../../assets/icons/icon.svg';
  import { device } from '../api/device.svelte';
  import Icon from '../parts/Icon.svelte';
  import AskFirst from './AskFirst.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { notices } from './notices.svelte';
  import { preferences } from './preferences.svelte';
  import { taps } from './taps.svelte';

  const { children }: { children: Snippet } = $props();
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const { theme, text } = preferences;
    const automatic = systemIsDark.current ? 'dark' : 'light';
    Object.assign(document.documentElement.dataset, { theme: theme === 'auto' ? automatic : theme, text });
  });
  $effect(() => void document.documentElement.toggleAttribute('data-slow', taps.slow > 0));
</script>

<svelte:head><link rel="icon" href={icon} /></svelte:head>
<svelte:window
  onpointerdowncapture={taps.pointerDown}
  onmousedowncapture={taps.mouseDown}
  onclickcapture={taps.click}
/>

{@render children()}
<AskFirst />
{#if device.cutOff}<p class="row" role="status">
    <Icon name="cut" />Cut off from the host. Reconnecting…
  </p>{:else if taps.slow > 0}<p class="waiting" role="status">Waiting for an answer…</p>{/if}
{#if notices.sheetsOpen === 0}<NoticeBar floating />{/if}

<style>
  /* Over the top bar, so that nothing beneath it moves. */
  p {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
    justify-content: center;
    min-height: calc(3rem + env(safe-area-inset-top));
    padding: env(safe-area-inset-top) 0.5rem 0;
    background: var(--warn-ground);
    color: var(--warn);
    font-size: max(1rem, 1.6vw);
    font-weight: 600;
    pointer-events: none;
  }
  .waiting {
    inset-inline: calc(50% - 6.5em);
    min-height: 0;
    border-radius: 0 0 var(--radius) var(--radius);
    font-size: 0.9rem;
    text-align: center;
  }
</style>
