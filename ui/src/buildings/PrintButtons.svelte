<script lang="ts">
  import { printBuildings } from '../api/files';
  import type { Paper } from '../api/wire';
  import { attempt } from '../shell/notices.svelte';

  const { battle }: { battle: number } = $props();
  const papers: Record<Paper, string> = { a4: 'A4', letter: 'Letter' };
</script>

<fieldset>
  <legend class="label">Labels and true-size footprints</legend>
  <div class="pairs">
    {#each Object.keys(papers) as Paper[] as paper (paper)}
      <button class="button" onclick={() => attempt(printBuildings(battle, paper))}>
        PDF, {papers[paper]}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    gap: 0.4rem;
    margin-top: 0.25rem;
  }
</style>
