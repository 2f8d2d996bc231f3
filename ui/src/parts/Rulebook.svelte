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
    {#if rule.table}
      <table>
        <tbody>
          {#each rule.table as row, down (down)}
            <tr>
              {#each row as cell, across (across)}
                {#if down === 0}<th scope="col">{cell}</th>{:else}<td>{cell}</td>{/if}
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {@render more?.(rule)}
  </section>
{/each}
{#if brief}<button class="button" onclick={() => (whole = true)}>All the rules</button>{/if}

<style>
  section {
    gap: 0.45rem;
  }
  table {
    border-collapse: collapse;
    text-align: left;
  }
  th,
  td {
    padding: 0.15rem 0.4rem 0.15rem 0;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.3rem;
  }
</style>
