<!-- A word becomes a marker with no effect. -->
<script lang="ts">
  import type { Place } from '../../../api/wire';
  import { usePlay } from '../play.svelte';

  const { on }: { on: Place } = $props();
  const play = usePlay();
  let name = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await play.battle.tell({ type: 'note', on, name })) play.close();
  }
</script>

<form class="row" onsubmit={submit}>
  <input
    class="grow"
    aria-label="A note"
    placeholder="A note, such as Low ammo"
    autocomplete="off"
    bind:value={name}
  />
  <button class="button" disabled={!name.trim()}>Note it</button>
</form>
