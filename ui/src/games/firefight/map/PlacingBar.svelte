<!-- Says what the next tap on the map puts down, and lets another be picked. -->
<script lang="ts">
  import Select from '../../../parts/Select.svelte';
  import { usePlay } from '../play.svelte';
  import type { Placeable } from './live.svelte';
  import { siteName } from './places';

  const { placing }: { placing: Placeable } = $props();
  const play = usePlay();

  function nameOf(what: Placeable): string {
    if (!('unit' in what)) return siteName(play.view, what);
    const { label, side } = play.unit(what.unit);
    return `${label} (${play.side(side).name})`;
  }
</script>

<div class="row" data-colour={'unit' in placing ? play.side(play.unit(placing.unit).side).colour : undefined}>
  <b class="display tinted" aria-hidden="true">Tap a place for</b>
  <Select
    label="Tap a place for"
    bare
    options={play.map.placeable.map((what) => [what, nameOf(what)] as const)}
    value={placing}
    onchange={(what) => play.map.arrange(what)}
  />
</div>

<style>
  div {
    flex: none;
    padding: 0.2rem 0.4rem 0.3rem 0.6rem;
  }
  b {
    font-size: 1.2rem;
  }
</style>
