<script lang="ts">
  import type { Gauge } from '../../../api/wire';

  const { gauges }: { gauges: Gauge[] } = $props();
</script>

{#each gauges as { counter, name, value, of } (counter)}
  <span class="row"><span class="clip">{name}</span><b>{value}{of ? `/${of[0]}` : ''}</b></span>
{/each}

<style>
  .row {
    gap: 0.3em;
    min-width: 0;
    margin-right: 0.6em;
    font-weight: 400;
  }
</style>
