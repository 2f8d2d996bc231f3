<!-- What was guessed or dropped. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';

  const { texts, settled = false }: { texts: string[]; settled?: boolean } = $props();
</script>

{#if texts.length > 0}
  <span class={['note', { settled }]}>
    <Icon name={settled ? 'check' : 'warning'} />
    <span class="stack">
      {#each texts as text, index (index)}<span>{text}</span>{/each}
    </span>
  </span>
{/if}

<style>
  .note {
    --icon: 1.05rem;
    --gap: 0.25rem;
    display: flex;
    gap: 0.4rem;
    padding: 0.35rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--warn-ground);
    color: var(--warn);
    font-size: 0.88rem;
    font-weight: 600;
    line-height: 1.2;
  }
  .settled {
    background: var(--sunk);
    color: var(--soft);
    text-decoration: line-through;
  }
</style>
