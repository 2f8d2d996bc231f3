import {
  limits,
  type Plan,
  type PlanSurvey,
  type SiteSurvey,
  type Terrain,
  type TerrainKind,
} from '../../../api/wire';
import type { Drag } from '../../../board/gestures';
import type { Point } from '../../../board/hexes';
import { apart, bounds, encloses } from '../../../board/scenery/drawing';
import { isSame } from '../../../parts/options';
import * as shapes from './shapes';

export type Tie = 'building' | 'objective';
export const tieOf = ({ site }: SiteSurvey): Tie => ('building' in site ? 'building' : 'objective');

/** What the next tap on the plan is for. */
type Task =
  | { type: 'draw'; kind: TerrainKind; shape: shapes.Shape; points: Point[] }
  | { type: 'site'; site: SiteSurvey }
  | { type: 'piece'; index: number; holding?: 'all' | number };

/** A plan that is being drawn. Whatever a drag does, taps do too. */
export class Sketch {
  task = $state.raw<Task>();
  /** What a drag would leave. The plan changes only when it is let go. */
  ghost = $state.raw<Terrain>();

  constructor(private readonly source: { readonly plan: Plan; readonly survey?: PlanSurvey }) {}

  get plan(): Plan {
    return this.source.plan;
  }

  get sites(): SiteSurvey[] {
    return this.source.survey?.sites ?? [];
  }

  /** An undo may have taken it away. */
  get chosen(): { index: number; piece: Terrain; holding?: 'all' | number } | undefined {
    const { task } = this;
    const piece = task?.type === 'piece' && this.plan.terrain[task.index];
    if (!piece) return undefined;
    const isLost = typeof task.holding === 'number' && task.holding >= shapes.cornersOf(piece).length;
    return { index: task.index, piece, holding: isLost ? undefined : task.holding };
  }

  get canFinish(): boolean {
    return this.task?.type === 'draw' && this.task.points.length >= (this.task.shape === 'outline' ? 3 : 2);
  }

  siteOn(index: number, tie?: Tie): SiteSurvey | undefined {
    return this.sites.find((it) => it.piece === index && (!tie || tieOf(it) === tie));
  }

  /** "Wood 2: Long Copse". */
  nameOf(index: number): string {
    const { terrain } = this.plan;
    const { kind = 'wood', label } = terrain[index] ?? {};
    const number = terrain.filter((it, at) => it.kind === kind && at <= index).length;
    const name = this.siteOn(index)?.name ?? label;
    return `${shapes.kinds[kind]?.[0] ?? kind} ${number}${name ? `: ${name}` : ''}`;
  }

  choose(index?: number, holding?: 'all' | number): void {
    this.task = index === undefined ? undefined : { type: 'piece', index, holding };
  }

  /** Takes up another task, and keeps whatever has been drawn. */
  turnTo(task?: Task): void {
    this.finish();
    this.task = task;
  }

  change(piece: Terrain): void {
    if (this.chosen) this.plan.terrain[this.chosen.index] = $state.snapshot(piece);
  }

  add(piece: Terrain): number {
    return this.plan.terrain.push($state.snapshot(piece)) - 1;
  }

  /** No other piece is then that building or objective. */
  tie(index: number, tie: Tie, key: string | null): void {
    for (const [at, piece] of this.plan.terrain.entries())
      if (at === index) piece[tie] = key;
      else if (key && piece[tie] === key) piece[tie] = null;
  }

  finish(): void {
    const { task } = this;
    if (task?.type !== 'draw' || !this.canFinish) return;
    const index = this.add(shapes.drawn(task.kind, task.shape, task.points));
    // These have more to be said of them. For the rest, the tool stays in hand.
    if (['building', 'zone', 'objective'].includes(task.kind)) this.choose(index);
    else this.task = { ...task, points: [] };
  }

  /** The smallest, so that a house can be picked out of a wood. */
  pieceAt(at: Point, near: number, fits: (index: number) => boolean = () => true): number | undefined {
    const hits = this.plan.terrain.flatMap((piece, index) => {
      const ring = shapes.ringOf(piece);
      if (!fits(index) || !(encloses(ring, at) || shapes.toEdge(ring, at) <= near)) return [];
      const [from, to] = bounds(ring);
      return {
        index,
        bulk: shapes.isLine(piece) ? (piece.width ?? 0) * 4 : (to[0] - from[0]) * (to[1] - from[1]),
      };
    });
    return hits.toSorted((a, b) => a.bulk - b.bulk)[0]?.index;
  }

  /** To a tenth of a step, and on the table. What is near an edge goes to it, and what must be in a hex to its centre. */
  private snapped(at: Point, near: number, toHex = false): Point {
    const hexes = toHex ? (this.source.survey?.hexes ?? []) : [];
    const along = (far: number, end: number): number =>
      far < near / 3 ? 0 : far > end - near / 3 ? end : Math.round(far * 10) / 10;
    return (
      hexes[shapes.nearestOf(hexes, at, 0.6) ?? -1] ?? [
        along(at[0], this.plan.width),
        along(at[1], this.plan.depth),
      ]
    );
  }

  private handleAt(piece: Terrain, at: Point, near: number): { corner?: number; joint?: number } {
    const corners = shapes.cornersOf(piece);
    // A small piece is all handles, unless its middle counts as one.
    const found = shapes.nearestOf(
      [...corners, ...shapes.jointsOf(piece)],
      at,
      Math.min(near, apart(shapes.centreOf(piece), at) + 0.01),
    );
    return found === undefined
      ? {}
      : found < corners.length
        ? { corner: found }
        : { joint: found - corners.length };
  }

  tap(at: Point, near: number): void {
    const { task, chosen } = this;
    if (task?.type === 'draw') return this.addPoint(task, at, near);
    if (task?.type === 'site') return this.place(task.site, this.snapped(at, near, true));
    if (!chosen) return this.choose(this.pieceAt(at, near / 2));
    const { index, piece, holding } = chosen;
    if (holding !== undefined) {
      const to = this.snapped(at, near, holding === 'all' || shapes.isLine(piece));
      this.change(
        holding === 'all'
          ? shapes.shifted(piece, shapes.centreOf(piece), to)
          : shapes.withCorner(piece, holding, to),
      );
      return this.choose(index);
    }
    const { corner, joint } = this.handleAt(piece, at, near);
    if (corner !== undefined) return this.choose(index, corner);
    if (joint === undefined) return this.choose(this.pieceAt(at, near / 2));
    this.change(shapes.withJoint(piece, joint, shapes.jointsOf(piece)[joint] ?? at));
    this.choose(index, joint + 1);
  }

  private addPoint(task: Task & { type: 'draw' }, at: Point, near: number): void {
    const { shape, points } = task;
    const point = this.snapped(at, near, shape === 'line');
    const end = points.at(shape === 'outline' ? 0 : -1);
    if (this.canFinish && end && apart(end, at) < near * 0.7) return this.finish();
    if (!isSame(point, points.at(-1))) this.task = { ...task, points: [...points, point] };
    if (shape === 'rectangle' || points.length + 1 >= limits.plan.points) this.finish();
  }

  /** On the free piece there, or else on a new one of its own size. */
  private place(site: SiteSurvey, at: Point): void {
    const tie = tieOf(site);
    const isFree = (index: number): boolean => {
      const kind = this.plan.terrain[index]?.kind;
      return (
        !this.siteOn(index, tie) && (tie === 'building' ? kind === tie : kind !== 'zone' && kind !== 'road')
      );
    };
    const index = this.pieceAt(at, 0, isFree) ?? this.add(shapes.around(tie, at, site.size));
    this.tie(index, tie, site.key);
    this.choose(tie === 'building' ? index : undefined);
  }

  grab(from: Point, near: number): Drag | undefined {
    const { task, chosen } = this;
    if (task?.type === 'draw') return task.points.length === 0 ? this.stroke(task, from, near) : undefined;
    if (!chosen) return undefined;
    const { index, piece } = chosen;
    const { corner, joint } = this.handleAt(piece, from, near);
    if (
      corner === undefined &&
      joint === undefined &&
      this.pieceAt(from, near / 2, (it) => it === index) === undefined
    )
      return undefined;
    const reshaped = (to: Point): Terrain => {
      const point = this.snapped(to, near, shapes.isLine(piece));
      if (corner !== undefined) return shapes.withCorner(piece, corner, point);
      if (joint !== undefined) return shapes.withJoint(piece, joint, point);
      return shapes.shifted(piece, this.snapped(from, 0, true), this.snapped(to, 0, true));
    };
    this.choose(index);
    return {
      move: (to) => (this.ghost = reshaped(to)),
      drop: (at) => {
        if (at) this.change(reshaped(at));
        this.ghost = undefined;
      },
    };
  }

  /** A whole piece in one sweep of the finger. */
  private stroke(task: Task & { type: 'draw' }, from: Point, near: number): Drag {
    const snapped = (at: Point): Point => this.snapped(at, near, task.shape === 'line');
    const points = [snapped(from)];
    const reach = (to: Point): void => {
      const [last = from, point] = [points.at(-1), snapped(to)];
      const isNew = apart(last, point) > near;
      if (isNew && task.shape !== 'rectangle' && points.length < limits.plan.points - 1) points.push(point);
      const isLoose = task.shape === 'rectangle' || (task.shape === 'line' && !isSame(points.at(-1), point));
      this.task = { ...task, points: isLoose ? [...points, point] : [...points] };
    };
    return {
      move: reach,
      drop: (at) => {
        if (at) this.finish();
        else this.task = task;
      },
    };
  }
}
