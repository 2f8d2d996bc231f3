/** Where in an element a pointer is, as shares of its width and height. */
export function shareOf(event: MouseEvent, element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  const within = (share: number): number => Math.min(1, Math.max(0, share));
  return [within((event.clientX - left) / width), within((event.clientY - top) / height)];
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A point after an arrow key, which with Shift goes ten times as far. Undefined for any other key. */
export function nudged(
  event: KeyboardEvent,
  [x, y]: [number, number],
  by: number,
): [number, number] | undefined {
  const [across, down] = ARROWS[event.key] ?? [];
  if (across === undefined || down === undefined) return undefined;
  event.preventDefault();
  const moved = (share: number, way: number): number =>
    Math.min(1, Math.max(0, share + way * by * (event.shiftKey ? 10 : 1)));
  return [moved(x, across), moved(y, down)];
}
