<!-- The frame of what comes before the app: a guest with no seat yet, or a web app that cannot start. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import icon from '../../../assets/icons/icon.svg';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<header class="masthead">
  <img src={icon} alt="Adjutant" />
  <h1>{title}</h1>
</header>
<main class="stack">{@render children()}</main>

<style>
  header {
    padding: max(5dvh, env(safe-area-inset-top)) 1rem 4dvh;
    border-bottom: 3px solid var(--brass);
    text-align: center;
  }
  img {
    width: 4rem;
  }
  h1 {
    font-size: 2rem;
  }
  main {
    max-width: 28rem;
    margin: auto;
    padding: 1.2rem 1rem;
  }
</style>
