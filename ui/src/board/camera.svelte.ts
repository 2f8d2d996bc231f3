import type { Extent, Point } from './hexes';
import { towards } from './scenery/drawing';

const MOST_ZOOM = 6;

const turned = ([x, y]: Point, quarters: number): Point =>
  towards([0, 0], Math.atan2(y, x) + (quarters * Math.PI) / 2, Math.hypot(x, y));

/** Which part of a table fills a box on the screen, and which way up. */
export class Camera {
  /** Of the box, in pixels. */
  width = $state(0);
  height = $state(0);
  /** Quarter turns clockwise. */
  turn = $state(0);
  /** At 1 the whole table shows. */
  zoom = $state(1);
  /** From the middle of the table to the middle of the box, in steps across and down the screen. */
  private shift: Point = $state.raw([0, 0]);

  /** How many times their usual size labels and counters are, if they are not to grow with the table. */
  magnify = $state<number>();

  constructor(private readonly table: () => { width: number; depth: number; rim: number }) {}

  /** The table and its rim, as it lies on the screen. */
  private get span(): Point {
    const { width, depth, rim } = this.table();
    return this.turn % 2 ? [depth + 2 * rim, width + 2 * rim] : [width + 2 * rim, depth + 2 * rim];
  }

  /** Pixels to a step. */
  readonly scale: number = $derived(
    this.zoom * Math.min(this.width / this.span[0], this.height / this.span[1]) || 1,
  );

  /** The length on the table of one pixel of a label or a counter. */
  readonly pixel: number = $derived(
    (this.magnify ?? Math.min(1.45, Math.max(0.9, (this.scale / 24) ** 0.55))) / this.scale,
  );

  get isClosest(): boolean {
    return this.zoom >= MOST_ZOOM;
  }

  /** The table never leaves the box. */
  private get held(): Point {
    const hold = (axis: 0 | 1, box: number): number => {
      const slack = Math.max(0, this.span[axis] - box / this.scale) / 2;
      return Math.min(slack, Math.max(-slack, this.shift[axis]));
    };
    return [hold(0, this.width), hold(1, this.height)];
  }

  readonly extent: Extent = $derived.by(() => {
    const { width, depth } = this.table();
    const [[x, y], [right, down]] = [turned([width / 2, depth / 2], this.turn), this.held];
    const [wide, tall] = [this.width / this.scale, this.height / this.scale];
    return [x + right - wide / 2, y + down - tall / 2, wide, tall];
  });

  /** From pixels in the box. */
  toTable([x, y]: Point): Point {
    const [left, top] = this.extent;
    return turned([left + x / this.scale, top + y / this.scale], -this.turn);
  }

  toBox(at: Point): Point {
    const [[left, top], [x, y]] = [this.extent, turned(at, this.turn)];
    return [(x - left) * this.scale, (y - top) * this.scale];
  }

  pan([right, down]: Point): void {
    const [x, y] = this.held;
    this.shift = [x - right / this.scale, y - down / this.scale];
  }

  /** Brings a place on the table to a place in the box, as far as the table's edges allow. */
  bring(at: Point, to: Point = [this.width / 2, this.height / 2]): void {
    const [x, y] = this.toBox(at);
    this.pan([to[0] - x, to[1] - y]);
  }

  /** Pans only if it is out of sight. */
  show(at: Point): void {
    const [x, y] = this.toBox(at);
    if (x < 0 || y < 0 || x > this.width || y > this.height) this.bring(at);
  }

  zoomBy(factor: number, about: Point = [this.width / 2, this.height / 2]): void {
    const at = this.toTable(about);
    this.zoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    this.bring(at, about);
  }

  rotate(): void {
    this.shift = turned(this.held, 1);
    this.turn = (this.turn + 1) % 4;
  }
}
