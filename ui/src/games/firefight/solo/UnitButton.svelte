<script lang="ts">
  import type { UnitId } from '../../../api/wire';
  import { digitKey } from '../../../battle/input';
  import Marker from '../forces/Marker.svelte';
  import { usePlay } from '../play.svelte';

  interface Props {
    id: UnitId;
    pressed?: boolean;
    note?: string | null;
    onclick: () => unknown;
  }
  const { id, pressed, note, onclick }: Props = $props();
  const play = usePlay();
  const unit = $derived(play.unit(id));
</script>

<button
  class="button"
  data-colour={play.side(unit.side).colour}
  aria-pressed={pressed}
  aria-keyshortcuts={digitKey(unit.number)}
  {onclick}
>
  <Marker {unit} /><span class="grow clip">{unit.label}</span>
  <small>{note}</small>
</button>

<style>
  button {
    min-width: 0;
    padding: 0 0.45rem;
    text-align: left;
  }
  small {
    flex: none;
  }
</style>
