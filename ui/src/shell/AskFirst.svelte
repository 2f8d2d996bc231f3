<script lang="ts">
  import Sheet from '../parts/Sheet.svelte';
  import { asking } from './asking.svelte';
</script>

{#each asking.open ? [asking.open] : [] as { title, loses, choices, answer } (answer)}
  <Sheet {title} onclose={() => answer()}>
    <p>{loses}</p>
    {#each Object.entries(choices) as [choice, words] (choice)}
      <button class="button danger" onclick={() => answer(choice)}>{words}</button>
    {/each}
    <button class="button" onclick={() => answer()}>Cancel</button>
  </Sheet>
{/each}
