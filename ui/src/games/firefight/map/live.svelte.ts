import type { Answer, MapDeed, MapView, Sighted, Site, Target, UnitId } from '../../../api/wire';
import type { Point } from '../../../board/hexes';
import { encloses } from '../../../board/scenery/drawing';
import { isSame } from '../../../parts/options';
import { latest, type Latest } from '../../../shell/latest.svelte';
import type { Play } from '../play.svelte';
import { counterOf } from './counters';
import { landmarks } from './places';

/** Something that can be put on the map. */
export type Placeable = Site | { unit: UnitId };

interface Outlook {
  unit: UnitId;
  sight: Extract<Answer, { type: 'sight' }>;
  reach?: Extract<Answer, { type: 'reach' }>;
}

/** What taps on the map mean, and what the app says that the selected unit can see and reach. */
export class LiveMap {
  /** On a phone, the map's tab is the open one. */
  inFront = $state(true);
  /** Placing was asked for, or put off. Left to itself, it opens while anything has no place. */
  private arranging = $state<boolean>();
  private picked = $state.raw<Placeable>();
  private readonly asked: Latest<Outlook | undefined>;

  constructor(private readonly play: Play) {
    this.asked = latest(async () => {
      const unit = play.view.map && play.selected?.id;
      if (unit === undefined || !counterOf(play.view.map, unit)) return undefined;
      const [sight, reach] = await Promise.all([
        play.battle.ask({ type: 'sight', unit }),
        this.canMove(unit) ? play.battle.ask({ type: 'reach', unit }) : undefined,
      ]);
      return { unit, sight, reach };
    });
  }

  readonly outlook: Outlook | undefined = $derived.by(() => {
    const { value, error } = this.asked;
    return !error && this.play.view.map && value?.unit === this.play.selected?.id ? value : undefined;
  });

  sighted(target: Target): Sighted | undefined {
    return this.outlook?.sight.targets.find((it) => isSame(it.target, target));
  }

  canMove(unit: UnitId): boolean {
    return this.play.canAct(unit) && this.play.view.options.movers.includes(unit);
  }

  canPlace(unit: UnitId): boolean {
    const { side, civilian } = this.play.unit(unit);
    return Boolean(civilian || this.play.side(side).ours || this.play.side(side).solo);
  }

  private ours(counters: MapView['counters'] = []): Placeable[] {
    return counters.filter(({ unit }) => this.canPlace(unit)).map(({ unit }) => ({ unit }));
  }

  get undeployed(): Placeable[] {
    return this.ours(this.play.view.map?.suggested);
  }

  /** These have moved, and nobody has said where to. */
  get strayed(): Placeable[] {
    return this.ours(this.play.view.map?.counters.filter(({ dashed }) => dashed));
  }

  get placeable(): Placeable[] {
    const { counters, pieces = [], unsited = [] } = this.play.view.map ?? {};
    const sited = pieces.flatMap(({ building, objective }): Site[] =>
      building !== null ? [{ building }] : objective !== null ? [{ objective }] : [],
    );
    return [...unsited, ...this.undeployed, ...this.ours(counters), ...sited];
  }

  /** What the next tap on the map puts down. */
  readonly placing: Placeable | undefined = $derived.by(() => {
    const { view, selected } = this.play;
    if (!view.map || this.arranging === false) return undefined;
    const due = [...view.map.unsited, ...this.undeployed];
    if (this.arranging)
      return this.placeable.find((it) => isSame(it, this.picked)) ?? due[0] ?? this.strayed[0];
    return selected ? due.find((it) => isSame(it, { unit: selected.id })) : due[0];
  });

  /** With nothing named, whatever most needs a place. */
  arrange(what?: Placeable): void {
    [this.arranging, this.picked, this.inFront] = [true, what, true];
    this.picked = this.placing ?? this.placeable[0];
  }

  stopArranging(): void {
    const isDue = this.undeployed.length > 0 || Boolean(this.play.view.map?.unsited.length);
    [this.arranging, this.picked] = [isDue ? false : undefined, undefined];
  }

  async tell(does: MapDeed): Promise<boolean> {
    const done = await this.play.battle.tell({ type: 'map', does });
    if (done) [this.arranging, this.picked] = [undefined, undefined];
    return done;
  }

  put(what: Placeable, at: Point): Promise<boolean> {
    return this.tell(
      'unit' in what ? { type: 'place', unit: what.unit, at } : { type: 'site', site: what, at },
    );
  }

  /** A place in the band that is painted for running is run to. */
  runsTo(unit: UnitId, at: Point): boolean {
    const { walk = [], run = [] } = (this.outlook?.unit === unit && this.outlook.reach) || {};
    const isIn = (outlines: Point[][]): boolean => outlines.some((outline) => encloses(outline, at));
    return this.play.view.options.runners.includes(unit) && isIn(run) && !isIn(walk);
  }

  move(unit: UnitId, to: Point): Promise<boolean> {
    const run = this.runsTo(unit, to) || undefined;
    return this.play.move(unit, { type: 'map', does: { type: 'move', unit, to, run } });
  }

  tap(at: Point, unit?: UnitId): unknown {
    const { play, placing } = this;
    const { map } = play.view;
    const counter = counterOf(map, unit);
    // While putting things down, a counter that is only suggested is so much open ground.
    if (placing && (this.arranging || !counter)) return this.put(placing, at);
    if (unit !== undefined) {
      const hasUse = play.canAct(unit) || play.canTarget(unit) || play.canDraw({ unit });
      const isAstray = !counter || counter.dashed;
      return isAstray && !hasUse && this.canPlace(unit) ? this.arrange({ unit }) : play.tap(unit);
    }
    const building =
      map && landmarks(play.view, map).find((it) => it.building !== null && it.covers(at))?.building;
    const isHeld =
      typeof building === 'number' && play.occupants(building).some(({ id }) => play.canTarget(id));
    if (play.aiming && !isHeld) return play.dropTarget();
    if (play.selected && this.canMove(play.selected.id) && !isHeld) return this.move(play.selected.id, at);
    if (typeof building === 'number') play.tapBuilding(building);
  }
}
