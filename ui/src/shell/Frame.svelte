<!-- What every page has around it, the host's or a guest's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import icon from '../../../assets/icons/icon.svg';
  import { device } from '../api/device.svelte';
  import Icon from '../parts/Icon.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { notices } from './notices.svelte';
  import { preferences } from './preferences.svelte';

  const { children }: { children: Snippet } = $props();
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const { theme, text } = preferences;
    const automatic = systemIsDark.current ? 'dark' : 'light';
    Object.assign(document.documentElement.dataset, { theme: theme === 'auto' ? automatic : theme, text });
  });
</script>

<svelte:head><link rel="icon" href={icon} /></svelte:head>

{@render children()}
{#if device.cutOff}<p class="row" role="status">
    <Icon name="cut" />Cut off from the host. Reconnecting…
  </p>{/if}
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
</style>
