/**
 * A form with a wrong field stays open and sends nothing. A form is a sheet, or the page beneath the sheets: while
 * one of its fields is marked `aria-invalid`, a tap on any of its buttons only leads back to that field.
 */
import { flushSync } from 'svelte';
import type { HTMLAttributes } from 'svelte/elements';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

/** Other fields, and the ways out. */
const SENDS_NOTHING =
  '[data-sends-nothing], [role=switch], header, nav, .notice, [aria-keyshortcuts~=Escape], legend + * > [aria-pressed]';

function guard(event: Event): void {
  const sender = (event.target as Element).closest(
    event.type === 'submit' ? 'form' : 'button, [role=button]',
  );
  if (!sender) return;
  // On an iPhone a button does not take the focus, so what was typed has yet to be judged.
  if (document.activeElement?.matches('[aria-invalid]')) (document.activeElement as HTMLElement).blur();
  if (sender.closest(SENDS_NOTHING)) return;
  flushSync();
  const wrong = [...document.querySelectorAll<HTMLElement>('[aria-invalid=true]')].find(
    (field) => field.closest('dialog') === sender.closest('dialog'),
  );
  if (!wrong) return;
  event.stopPropagation();
  event.preventDefault();
  wrong.closest('details')?.setAttribute('open', '');
  wrong.focus();
}

/** Only while such a field is on the page, which spares a battle's taps the search. */
const keepGuard = createSubscriber(() => {
  const stops = ['click', 'submit'].map((type) => on(document, type, guard, { capture: true }));
  return () => stops.forEach((stop) => stop());
});

/** The attributes that put a field under this rule. `Objection` says why it is wrong. */
export function judged(id: string, objection: string | undefined): HTMLAttributes<HTMLElement> {
  keepGuard();
  return {
    id,
    'aria-invalid': objection !== undefined,
    'aria-describedby': objection === undefined ? undefined : `${id}-objection`,
  };
}
