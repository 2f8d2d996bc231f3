<!-- The warnings about a field, beside it. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import type { Place } from './form.svelte';
  import { capital } from './summaries';

  /** `shown` are the keys in it that have fields of their own, and so show their own warnings. */
  const { place, shown = [] }: { place: Place; shown?: Place[] } = $props();
  const notes = $derived(
    place.warnings.filter(({ path }) => !shown.some(({ key }) => key === path[place.path.length])),
  );
</script>

{#if notes.length > 0}
  <ul class="notes">
    {#each notes as { text, path, is_stray }, index (index)}
      <li class="row">
        <Icon name="warning" /><span class="grow">{capital(text)}</span>
        {#if is_stray}<button class="button" onclick={() => place.form.drop(path)}>Drop it</button>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    --icon: 1.1rem;
    margin-top: 0.25rem;
    padding: 0.35rem 0.5rem;
    border-radius: var(--radius);
    background: var(--warn-ground);
    color: var(--warn);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
