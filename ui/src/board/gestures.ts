import type { Attachment } from 'svelte/attachments';
import type { Camera } from './camera.svelte';
import type { Point } from './hexes';
import { apart, between } from './scenery/drawing';

/** Something that a finger has taken hold of. Places are on the table. */
export interface Drag {
  move(to: Point): void;
  /** With no place, it was given up. */
  drop(at?: Point): void;
}

export interface Handlers {
  tap(at: Point): void;
  /** With nothing to take hold of there, the finger pans. */
  grab(at: Point): Drag | undefined;
}

/** A finger that strays no further than this has tapped. */
const SLOP_PX = 9;

/** Taps, drags, pinches and the wheel. */
export const gestures =
  (camera: Camera, handlers: Handlers): Attachment<HTMLElement> =>
  (box) => {
    const fingers = new Map<number, Point>();
    let drag: Drag | undefined;
    let hasStrayed = false;

    function placeOf({ clientX, clientY }: MouseEvent): Point {
      const { left, top } = box.getBoundingClientRect();
      return [clientX - left, clientY - top];
    }

    function letGo(at?: Point): void {
      drag?.drop(at);
      drag = undefined;
    }

    function down(event: PointerEvent): void {
      if (event.button !== 0) return;
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, placeOf(event));
      box.setPointerCapture(event.pointerId);
      hasStrayed = fingers.size > 1;
      letGo();
    }

    function move(event: PointerEvent): void {
      const [was, now] = [fingers.get(event.pointerId), placeOf(event)];
      if (!was || (!hasStrayed && apart(was, now) < SLOP_PX)) return;
      if (!hasStrayed) drag = handlers.grab(camera.toTable(was));
      hasStrayed = true;
      fingers.set(event.pointerId, now);
      const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
      if (drag) return drag.move(camera.toTable(now));
      if (other) camera.zoomBy(apart(now, other) / Math.max(1, apart(was, other)), between(was, other));
      camera.pan([(now[0] - was[0]) / fingers.size, (now[1] - was[1]) / fingers.size]);
    }

    function up(event: PointerEvent): void {
      fingers.delete(event.pointerId);
      const [x, y] = placeOf(event);
      const isInBox = x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
      letGo(event.type === 'pointerup' && isInBox ? camera.toTable([x, y]) : undefined);
    }

    // A click, so that the page's guard against double taps sees it.
    function click(event: MouseEvent): void {
      if (!hasStrayed && event.detail > 0) handlers.tap(camera.toTable(placeOf(event)));
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), placeOf(event));
    }

    const stop = new AbortController();
    const { signal } = stop;
    box.addEventListener('pointerdown', down, { signal });
    box.addEventListener('pointermove', move, { signal });
    box.addEventListener('pointerup', up, { signal });
    box.addEventListener('pointercancel', up, { signal });
    box.addEventListener('click', click, { signal });
    box.addEventListener('wheel', wheel, { signal, passive: false });
    return () => stop.abort();
  };
