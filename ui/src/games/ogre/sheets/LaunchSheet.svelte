<script lang="ts">
  import type { UnitId } from '../../../api/wire';
  import Sheet from '../../../parts/Sheet.svelte';
  import TextForm from '../../../parts/TextForm.svelte';
  import { usePlay } from '../play.svelte';
  import { typed } from '../words';

  const { unit }: { unit?: UnitId } = $props();
  const play = usePlay();
</script>

<Sheet title="A cruise missile" onclose={play.close}>
  <p>Show your opponent its route. Each gun in range of it has one try.</p>
  <TextForm
    label="Its target hex, if you use numbers"
    value=""
    action="Launch"
    onsubmit={(hex) => play.orderAndClose({ type: 'launch', unit, hex: typed(hex) })}
  />
</Sheet>
