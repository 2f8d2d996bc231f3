<!-- A side's panel on the table screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour } from '../../api/wire';
  import Icon from '../../parts/Icon.svelte';

  interface Props {
    side: { name: string; colour: Colour };
    active: boolean;
    score?: number;
    /** Between its name and its score. */
    heading: Snippet;
    children: Snippet;
  }
  const { side, active, score, heading, children }: Props = $props();
</script>

<section class={{ active }} data-colour={side.colour} aria-label={side.name}>
  <div class="row heading">
    <h2 class="clip">{side.name}</h2>
    {@render heading()}
    {#if score !== undefined}
      <b class="row score"><Icon name="flag" /><span class="unseen">Score</span>{score}</b>
    {/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: calc(1.2 * var(--u));
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow: hidden;
  }
  .heading {
    position: relative;
    gap: calc(1.5 * var(--u));
    padding: calc(0.5 * var(--u)) calc(1.5 * var(--u));
    border-bottom: calc(0.5 * var(--u)) solid var(--colour);
    color: var(--colour);
  }
  .active .heading {
    background: var(--colour);
    color: var(--on-colour);
  }
  h2,
  .score {
    font: 600 calc(5 * var(--u)) / 1.25 var(--display);
  }
  .score {
    flex: none;
    gap: calc(0.5 * var(--u));
  }
</style>
