<!-- What is still wrong with a draft. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';

  const { faults }: { faults: string[] } = $props();
</script>

{#if faults.length > 0}
  <section class="trouble row" aria-label="Before it can be played">
    <Icon name="warning" />
    <ul class="grow">
      {#each faults.slice(0, 2) as fault, index (index)}<li>{fault}</li>{/each}
      {#if faults.length > 2}<li>And {faults.length - 2} more.</li>{/if}
    </ul>
  </section>
{/if}
