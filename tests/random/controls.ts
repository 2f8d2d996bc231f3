// These run in the page, and know only what a player can see there.

export interface Offered {
  name: string;
  kind: 'button' | 'field' | 'list';
  /** How likely a player who wants to get on is to choose it. */
  weight: number;
}

type Kept = { offered?: HTMLElement[]; aimedAt?: HTMLElement; clicked?: boolean };

/** All that can be tapped or typed in now. */
export function offered(): Offered[] {
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  const usable = (it: HTMLElement) =>
    it.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true }) &&
    !it.matches(':disabled, [inert] *, .away *, [type=file]') &&
    // Another address would open the host beyond loopback.
    !(it.matches('select') && /\d+\.\d+\.\d+\.\d+/.test(it.textContent));
  const all = (sheet ?? document).querySelectorAll<HTMLElement>(
    'button, a, summary, [role=button], input, textarea, select',
  );
  const controls = ((window as Kept).offered = [...all].filter(usable));
  const weight = (it: HTMLElement, name: string) => {
    if (/^(Undo|Redo|Rewind)/.test(name)) return 0.02;
    if (it.matches('.danger, a') || /^(Print|Export|Leave|End the|End it|Concede)/.test(name)) return 0.15;
    if (it.matches('.primary')) return 6 + controls.length / 2;
    if (it.matches(':placeholder-shown')) return 3;
    if (sheet) return name === 'Close' ? 1 + controls.length / 5 : 1;
    if (it.matches('.ready, .target, [aria-keyshortcuts]:not(header *)')) return 4;
    return it.closest('header') ? 0.7 : 1;
  };
  return controls.map((it) => {
    const label = it.ariaLabel ?? (it as HTMLInputElement).labels?.[0]?.textContent ?? it.textContent;
    const name = label.replace(/\s+/g, ' ').trim().slice(0, 60);
    const kind = it.matches('select') ? 'list' : it.matches('input, textarea') ? 'field' : 'button';
    return { name, kind, weight: weight(it, name) };
  });
}

/** Scrolls one of those into sight. Gives where to tap it, unless it has gone or is covered. */
export function aimAt(index: number) {
  const control = ((window as Kept).aimedAt = (window as Kept).offered?.[index]);
  if (!control?.isConnected) return null;
  (window as Kept).clicked = false;
  addEventListener('click', () => ((window as Kept).clicked = true), { capture: true, once: true });
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const repeats = control.closest('[data-repeats]') !== null;
  return control.contains(document.elementFromPoint(x, y)) ? { x, y, repeats } : null;
}

/** A busy browser is late with a touch's click, and spends some touches on stopping a scroll. */
export async function wasClicked() {
  for (let frames = 0; frames < 20 && (window as Kept).clicked === false; frames++)
    await new Promise(requestAnimationFrame);
  return (window as Kept).clicked;
}

export function isStillAt({ x, y }: { x: number; y: number }) {
  return (window as Kept).aimedAt?.contains(document.elementFromPoint(x, y)) ?? false;
}

export function enter([index, text, share]: [number, string, number]) {
  const control = (window as Kept).offered?.[index] as HTMLInputElement | HTMLSelectElement;
  if (control instanceof HTMLSelectElement) control.selectedIndex = Math.floor(share * control.length);
  // A field's own example is the likeliest to be taken.
  else control.value = (share < 0.6 && control.placeholder) || text;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The map's counters and the box that it is in, if it is in sight and nothing is over it. */
export function mapInSight() {
  const map = [...document.querySelectorAll('[role=application]')].find((it) =>
    it.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true }),
  );
  if (!map || map.matches('[inert] *, .away *') || document.querySelector('dialog[open]')) return null;
  map.scrollIntoView({ block: 'nearest' });
  const centreOf = (counter: SVGGElement) => {
    const { e: x, f: y } = counter.getScreenCTM() as DOMMatrix;
    return { x, y, isReady: counter.querySelector('.ready') !== null };
  };
  const counters = [...map.querySelectorAll<SVGGElement>('[data-unit]')].map(centreOf);
  const { left, top, width, height } = map.getBoundingClientRect();
  return {
    box: { left, top, width, height },
    counters: counters.filter(({ x, y }) => map.contains(document.elementFromPoint(x, y))),
  };
}
