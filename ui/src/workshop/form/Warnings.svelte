<!-- What is still wrong with a draft. Each leads to its field. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import type { Form } from './form.svelte';
  import { capital } from './summaries';

  const { form }: { form: Form } = $props();
  const { warnings } = $derived(form.source);
  let isOpen = $state(false);
  const label = $derived(warnings.some(({ blocks }) => blocks) ? 'Before it can be played' : 'Worth a look');
</script>

{#if warnings.length > 0}
  <section class="trouble row" aria-label={label}>
    <ul class="grow scrolls">
      {#each isOpen ? warnings : warnings.slice(0, 1) as { path, place, text }, index (index)}
        <li>
          <button class="row" onclick={() => ((isOpen = false), form.show(path))}>
            <Icon name="warning" /><span class="grow">{place ? `${place}: ${text}` : capital(text)}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if warnings.length > 1}
      <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
        {isOpen ? 'Hide' : `${warnings.length - 1} more`}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    align-items: end;
  }
  ul {
    max-height: 40dvh;
    margin: -0.3rem 0;
  }
  li > button {
    width: 100%;
    min-height: var(--tap);
    padding: 0.15rem 0;
    outline-offset: -3px;
    line-height: 1.15;
    text-align: left;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .button {
    flex: none;
    margin: -0.2rem -0.4rem -0.2rem 0;
    padding: 0 0.4rem;
  }
</style>
