<!-- The frame of every screen but a battle. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';

  const { title, children, footer }: { title: string; children: Snippet; footer?: Snippet } = $props();
</script>

<svelte:head><title>{title} · Adjutant</title></svelte:head>

<div class="page">
  <header class="row">
    <a class="button quiet" href="#/home" aria-label="Back to all battles"><Icon name="back" /></a>
    <h1 class="clip">{title}</h1>
  </header>
  <main><div class="content stack">{@render children()}</div></main>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    --focus: var(--brass);
    padding: max(2px, env(safe-area-inset-top)) 0.25rem 2px;
    background: var(--bar);
    color: var(--on-bar);
  }
  h1 {
    font-size: 1.45rem;
    line-height: 1.3;
  }
  main {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .content {
    max-width: 72rem;
    margin: auto;
    padding: 0.9rem;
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
