<!-- A step that takes the whole stage: what to know above, what to tap below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Colour } from '../api/wire';

  interface Props {
    label: string;
    colour: Colour;
    /** The controls take no tap. */
    paused?: boolean;
    /** Its facts have a picture, which the controls must leave room for. */
    roomy?: boolean;
    heading: Snippet;
    facts: Snippet;
    children: Snippet;
  }
  const { label, colour, paused = false, roomy = false, heading, facts, children }: Props = $props();
</script>

<section class={['scrolls', { roomy }]} aria-label={label} data-colour={colour}>
  <header class="row">{@render heading()}</header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="facts scrolls" tabindex="0">{@render facts()}</div>
  <div class="controls stack" inert={paused}>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    flex: 1 1 auto;
    grid-template-rows: auto minmax(var(--facts, 28%), 1fr) minmax(0, auto);
    min-height: 0;
  }
  .roomy {
    --facts: 56%;
  }
  header {
    --focus: var(--on-colour);
    gap: 0.2rem;
    background: var(--colour);
    color: var(--on-colour);
  }
  .facts {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    padding: 0.4rem 0.6rem;
  }
  .controls {
    gap: 0.35rem;
    justify-content: safe end;
    padding: 0.4rem 0.5rem max(0.5rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  /* What can scroll gives way, so that the last row is always in reach. */
  .controls[inert] {
    opacity: 0.45;
  }
  .controls > :global(:not(.pad)) {
    flex: none;
  }
  .facts > :global(:is(fieldset, details, ul, p)) {
    flex: none;
  }
  @media (min-width: 700px) and (max-width: 1099px), (min-width: 560px) and (max-height: 499px) {
    section {
      grid-template: auto minmax(0, 1fr) / 1fr 1fr;
    }
    header {
      grid-column: span 2;
    }
  }
  @media (min-width: 1100px) {
    .facts,
    .controls {
      gap: 0.7rem;
      padding: 0.9rem;
    }
  }
</style>
