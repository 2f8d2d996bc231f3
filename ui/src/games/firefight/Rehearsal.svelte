<!-- The parts that a turn's taps bring up. See `rehearse`. -->
<script lang="ts">
  import type { Line, UnitView } from '../../api/wire';
  import ChangeCard from '../../battle/ChangeCard.svelte';
  import LogLine from '../../battle/LogLine.svelte';
  import Panel from '../../battle/Panel.svelte';
  import Board from '../../board/Board.svelte';
  import Toggle from '../../parts/Toggle.svelte';
  import Befallen from './forces/Befallen.svelte';
  import Tag from './map/Tag.svelte';
  import Tracks from './map/Tracks.svelte';
  import MarkedTile from './markers/MarkedTile.svelte';
  import { usePlay } from './play.svelte';
  import OddsChart from './stage/OddsChart.svelte';
  import Orders from './stage/Orders.svelte';
  import PlusMinus from './stage/PlusMinus.svelte';
  import Versus from './stage/Versus.svelte';

  const { unit }: { unit: UnitView } = $props();
  const { colours, view } = usePlay();
  const text = '≤ 0123456789 − in · %';
  const dice = (['miss', 'hit', 'wound', 'kill'] as const).map((mark) => ({
    sides: 10,
    face: 1,
    mark,
    need: 1,
  }));
  const line: Line = { kind: 'roll', side: null, text, dice };
</script>

<Panel label="" colour={unit.colour}>
  {#snippet heading()}<Versus from={text} to={text} rule="" />{/snippet}
  {#snippet facts()}
    <MarkedTile {unit} />
    <OddsChart bars={[0.5, 0.5]} />
    <ChangeCard
      change={{ title: text, text, note: text, side: unit.side, unit: unit.id, figures: [0] }}
      {colours}
    >
      {#snippet picture(change)}<Befallen {change} {view} />{/snippet}
    </ChangeCard>
    <LogLine {line} {colours} />
  {/snippet}
  <Toggle label={text} on /><input aria-label={text} placeholder={text} /><PlusMinus rolls={[]} />
  <Orders {unit} />
  <Board extent={[0, 0, 100, 100]}>
    <Tag words={text} icon="shield" /><Tracks from={[0, 0]} to={[1, 1]} colour={unit.colour} />
  </Board>
</Panel>
