<!-- The frame of every screen but a battle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';

  interface Props {
    title: string;
    /** Beneath the title. */
    status?: string;
    /** The screen to go back to, or what going back does. */
    back?: string | (() => void);
    /** One column, as for a form. */
    narrow?: boolean;
    children: Snippet;
    actions?: Snippet;
    footer?: Snippet;
  }
  const { title, status, back = 'home', narrow = false, children, actions, footer }: Props = $props();
</script>

<svelte:head><title>{title} · Adjutant</title></svelte:head>

<div class="page">
  <header class="row masthead">
    {#if typeof back === 'string'}
      <a
        class="button quiet"
        href="#/{back}"
        aria-label={back === 'home' ? 'Back to all battles' : 'Back to the list'}
      >
        <Icon name="back" />
      </a>
    {:else}<IconButton icon="back" label="Back to the list" onclick={back} />{/if}
    <div class="grow">
      <h1 class="clip">{title}</h1>
      {#if status}<p role="status">{status}</p>{/if}
    </div>
    {@render actions?.()}
  </header>
  <main class="scrolls"><div class={['content stack', { narrow }]}>{@render children()}</div></main>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    padding: max(2px, env(safe-area-inset-top)) 0.25rem 2px;
  }
  h1 {
    font-size: 1.45rem;
    line-height: 1.3;
  }
  header:has(p) {
    gap: 0;
  }
  h1:has(+ p) {
    font-size: 1.25rem;
    line-height: 1.2;
  }
  header p {
    font-size: 0.78rem;
    line-height: 1.1;
  }
  main {
    flex: 1;
  }
  .content {
    max-width: 72rem;
    margin: auto;
    padding: 0.9rem;
  }
  .narrow {
    max-width: 44rem;
  }
  footer {
    display: grid;
    grid: minmax(3.3rem, auto) / minmax(0, 26rem);
    justify-content: center;
    padding: 0.6rem 0.9rem max(0.6rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
