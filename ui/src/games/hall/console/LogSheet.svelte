<script lang="ts">
  import { untrack } from 'svelte';
  import Log from '../../../battle/Log.svelte';
  import Sheet from '../../../parts/Sheet.svelte';
  import { latest } from '../../../shell/latest.svelte';
  import { useHall } from '../hall.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { battle, briefing } = useHall();
  const line = $derived(battle.now.line);
  const page = latest(() => {
    const before = line + 1;
    return untrack(() => battle.logBefore(before));
  });
</script>

<Sheet title="Log" {onclose}>
  <p class="soft">
    A rewind takes back every team’s orders and transfers since that line. Redo brings them back.
  </p>
  {#if page.value}<Log
      {battle}
      page={page.value}
      colours={briefing.sides.map(([, colour]) => colour)}
      onrewind={onclose}
    />{/if}
</Sheet>
