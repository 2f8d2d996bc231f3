<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    /** Each with its name, and how many things in it want attention. */
    tabs: [Id, string, number?][];
    shown: Id;
  }
  let { label, tabs, shown = $bindable() }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as [id, name, waiting] (id)}
    <button class="display" aria-pressed={shown === id} onclick={() => (shown = id)}>
      {name}{#if waiting}<b>{waiting}</b>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    background: var(--surface);
    box-shadow: inset 0 -1px var(--line);
  }
  button {
    flex: 1 1 auto;
    min-height: var(--tap);
    padding: 0 0.4rem;
    color: var(--soft);
    font-size: 1.2rem;
    outline-offset: -4px;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 -4px var(--colour);
    color: var(--colour);
  }
  b {
    margin-left: 0.3rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--brass);
    color: var(--on-paper);
    font-size: 1rem;
  }
</style>
