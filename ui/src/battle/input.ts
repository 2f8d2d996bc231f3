/** Presses the button whose `aria-keyshortcuts` names the key, so each shortcut is declared once. */
export function pressShortcut(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const typing = target.closest('input, select, textarea') !== null && event.key !== 'Escape';
  if (typing || event.altKey || event.repeat || document.querySelector('dialog')) return;
  const control = event.ctrlKey || event.metaKey;
  const key = `${control ? 'control+' : ''}${control && event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`;
  const buttons = document.querySelectorAll<HTMLButtonElement>(
    'button[aria-keyshortcuts]:enabled:not([inert] *, .away *)',
  );
  const names = (button: HTMLElement): string[] | undefined =>
    button.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ');
  const button = [...buttons].find((button) => names(button)?.includes(key));
  if (button) event.preventDefault();
  button?.click();
}

/** 1 to 9, and 0 for 10. */
export function digitKey(number: number): string | undefined {
  return number >= 1 && number <= 10 ? String(number % 10) : undefined;
}

const DOUBLE_TAP_MS = 300;
const FINGER_PX = 24;
let last: { event: MouseEvent; button: Element | null } | undefined;

/**
 * Drops the second half of a double tap when it lands on something that the first half brought under
 * the finger. The same button can still be tapped twice, unless it says `data-once`.
 */
export function dropSecondTap(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  const before = last;
  last = { event, button };
  if (!before || event.timeStamp - before.event.timeStamp > DOUBLE_TAP_MS) return;
  // Not every phone counts taps in `detail`.
  const near =
    Math.hypot(event.clientX - before.event.clientX, event.clientY - before.event.clientY) < FINGER_PX;
  const second = event.detail > 1 || (near && 'pointerType' in event && event.pointerType === 'touch');
  if (second && (button !== before.button || button?.hasAttribute('data-once'))) {
    event.stopPropagation();
    event.preventDefault();
  }
}
