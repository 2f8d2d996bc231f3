<script lang="ts">
  import type { Briefing } from '../../api/wire';
  import { count } from '../../parts/names';

  const { briefing }: { briefing: Briefing } = $props();
  const facts = $derived([briefing.setting, count(briefing.last_round, 'round')].filter(Boolean));
</script>

<section class="panel stack" aria-label="Briefing">
  <h2 class="label">{facts.join(' · ')}</h2>
  {#each briefing.text.split(/\n\s*\n/) as paragraph, index (index)}<p>{paragraph}</p>{/each}
</section>
