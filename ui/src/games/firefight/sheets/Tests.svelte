<!-- A rally or a test to act, with whatever the players agree to add to it. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';
  import Modifier from '../stage/Modifier.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();
  const rallies = $derived(play.view.options.rallies.includes(unit.id));
  const tests = $derived(play.view.options.testers.includes(unit.id));
  let modifier = $state(0);

  async function order(type: 'rally' | 'test_to_act'): Promise<void> {
    if (await play.order({ type, unit: unit.id, modifier: modifier || undefined })) play.close();
  }
</script>

{#if rallies || tests}
  <section class="stack tight" aria-label="Tests">
    <Modifier label="Morale" value={modifier} by={play.view.morale_step} set={(it) => (modifier = it)} />
    <div class="row">
      {#if tests}<button class="button grow" onclick={() => order('test_to_act')}>Test to act</button>{/if}
      {#if rallies}<button class="button grow" onclick={() => order('rally')}>Try to rally</button>{/if}
    </div>
  </section>
{/if}
