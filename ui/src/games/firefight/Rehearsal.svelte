<!-- The parts that a turn's taps bring up. See `rehearse`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line, Preview, Question, ShotView, UnitView } from '../../api/wire';
  import Aftermath from '../../battle/Aftermath.svelte';
  import { Battle } from '../../battle/battle.svelte';
  import Recent from '../../battle/Recent.svelte';
  import Board from '../../board/Board.svelte';
  import Befallen from './forces/Befallen.svelte';
  import Tag from './map/Tag.svelte';
  import Tracks from './map/Tracks.svelte';
  import MarkedTile from './markers/MarkedTile.svelte';
  import { Play, providePlay, usePlay, type Firefight } from './play.svelte';
  import Orders from './stage/Orders.svelte';
  import ShotPanel from './stage/ShotPanel.svelte';
  import Drawn from './turn/Drawn.svelte';

  const { unit }: { unit: UnitView } = $props();
  const { battle, colours, view } = usePlay();
  const text = '≤ 0123456789 − in · %';
  const dice = (['miss', 'hit', 'wound', 'kill'] as const).map((mark) => ({
    sides: 10,
    face: 1,
    mark,
    need: 1,
  }));
  const { id, side } = untrack(() => unit);
  const shot: ShotView = {
    firer: id,
    target: id,
    steps: 1,
    distance: text,
    dice: 2,
    die: 10,
    modifiers: [{ label: text, value: 1 }],
    volleys: [{ weapon: text, icon: 'rifle', figures: 1, dice: 2, note: text, need: text, rolls: true }],
    chain: [],
    odds: { hits: [], casualties: [0.5, 0.5], dead: [] },
    expected_hits: 1,
    expected_casualties: 1,
    expected_wounds: 1,
    any_casualty: 0.5,
    harm: [],
    risks: [],
    battering: null,
  };
  const preview: Preview = {
    cover: false,
    cover_modifier: -1,
    cover_save: 0,
    save_modifier: false,
    damage_modifier: false,
    moved_modifier: null,
    loads: [],
    windows: null,
    bands: [1, 2].map((steps) => ({ steps, distance: text, need: text, partial: false })),
    measured: { steps: 1, distance: text },
    shot,
    refusal: null,
  };
  const table = [
    { title: text, text: 'Take off 1.', note: text, unit: id, figures: [0] },
    { title: text, text: 'Leave the models as they are.', note: null, unit: null, figures: [] },
  ];
  const lines: Line[] = [
    { kind: 'action', side, text, dice: [] },
    { kind: 'roll', side, text, dice, table },
  ];
  const log = [{ line: 1, at: 0, lines, undone: false, can_rewind: false }];
  /** A battle that is not stored, so that nothing is asked of the app or marked as read. */
  const afterAShot = new Battle<Firefight>({ ...battle.now, id: 0, line: 1, log });
  /** The map may ask for a unit's sight too, and is left waiting. */
  const ask = ({ type }: Question): Promise<Preview> =>
    new Promise((answer) => type === 'shot' && answer(preview));
  providePlay(new Play(Object.assign(afterAShot, { ask }), null));
</script>

<ShotPanel firer={unit} target={id} />
<div class="dock" data-colour={unit.colour}>
  <MarkedTile {unit} />
  <Orders {unit} />
  <Drawn played={{ card: 1, activations: 1, used: 0 }} />
</div>
<Board extent={[0, 0, 100, 100]}>
  <Tag words={text} icon="shield" /><Tracks from={[0, 0]} to={[1, 1]} colour={unit.colour} />
</Board>
<Aftermath battle={afterAShot} {colours} rolling={false}>
  {#snippet picture(change)}<Befallen {change} {view} />{/snippet}
</Aftermath>
<Recent battle={afterAShot} {colours} />
