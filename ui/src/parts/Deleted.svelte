<script lang="ts">
  const { items }: { items: { name: string; detail: string; restore: () => unknown }[] } = $props();
</script>

{#if items.length > 0}
  <details>
    <summary>Deleted ({items.length})</summary>
    <ul class="panel stack">
      {#each items as { name, detail, restore }, index (index)}
        <li class="row">
          <span class="grow"><b>{name}</b> <span class="soft">{detail}</span></span>
          <button class="button" aria-label="Restore {name}" onclick={restore}>Restore</button>
        </li>
      {/each}
    </ul>
  </details>
{/if}
