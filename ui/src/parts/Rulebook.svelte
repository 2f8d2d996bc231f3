<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rule } from '../api/wire';

  interface Props {
    rules: Rule[];
    /** The id of the rule that was asked about. */
    first?: string;
    /** What a game adds to a rule. */
    more?: Snippet<[Rule]>;
  }
  const { rules, first, more }: Props = $props();
  let whole = $state(false);
  const asked = $derived(rules.filter(({ id }) => id === first));
  const others = $derived(rules.filter(({ id }) => id !== first));
  const brief = $derived(asked.length > 0 && !whole);
</script>

{#each brief ? asked : [...asked, ...others] as rule (rule.id)}
  <section class="panel stack">
    <h3>{rule.title}</h3>
    {#each rule.paragraphs as paragraph, index (index)}<p>{paragraph}</p>{/each}
    {@render more?.(rule)}
  </section>
{/each}
{#if brief}<button class="button" onclick={() => (whole = true)}>All the rules</button>{/if}

<style>
  section {
    gap: 0.45rem;
  }
  h3 {
    font-size: 1.3rem;
  }
</style>
