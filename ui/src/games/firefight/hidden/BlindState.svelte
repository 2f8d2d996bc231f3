<!-- On a blind's own sheet, in place of its figures. -->
<script lang="ts">
  import type { UnitView } from '../../../api/wire';
  import { usePlay } from '../play.svelte';

  const { unit }: { unit: UnitView } = $props();
  const play = usePlay();

  async function reveal(): Promise<void> {
    const { id } = unit;
    play.close();
    await play.reveal(id);
  }
</script>

<div class="row">
  {#if play.keepsSecretsOf(unit.side)}
    <button class="button grow" onclick={() => play.open({ name: 'blinds', side: unit.side })}>
      Look under it
    </button>
  {/if}
  <button class="button grow" onclick={reveal}>Reveal it</button>
</div>
