/**
 * A tap counts once, on every control. The second half of a double tap is dropped, and a control whose request
 * is unanswered shows that it waits and takes no tap. Only a control that says `data-repeats` can be tapped in a rush.
 */

const DOUBLE_TAP_MS = 300;
const FINGER_PX = 24;
/** A shorter wait is not worth a flicker. */
const SLOW_MS = 250;
const CONTROLS = 'button, a, summary, [role=button]';

class Taps {
  /** How many requests have kept a control waiting for long enough to be noticed. */
  slow = $state(0);
  private readonly unanswered = new WeakMap<Element, number>();
  /** The control whose handler is running. */
  private pressed: Element | null = null;
  /** From `pointerdown`, since older iPhones call every click a mouse's. */
  private byFinger = false;
  private last?: { event: MouseEvent; control: Element | null };

  readonly pointerDown = (event: PointerEvent): void => {
    this.byFinger = event.pointerType !== 'mouse';
  };

  /** A finger needs no focus, and to remove a button that has it makes the browser lay out the page twice. */
  readonly mouseDown = (event: MouseEvent): void => {
    const isIdle = document.activeElement === document.body;
    const takesFocus = (event.target as Element).closest('button, [role=application]');
    if (this.byFinger && isIdle && takesFocus) event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    const control = (event.target as Element).closest(CONTROLS);
    if (this.isSecondHalf(event, control) || (control && this.unanswered.get(control))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      this.press(control);
    }
  };

  /** Makes the control that asked for this wait until it is done. */
  waitFor<T>(request: Promise<T>): Promise<T> {
    const control = this.pressed;
    if (!control) return request;
    let slow = 0;
    const timer = setTimeout(() => (this.slow += slow = 1), SLOW_MS);
    this.count(control, 1);
    return this.resumeAfter(request).finally(() => {
      clearTimeout(timer);
      this.slow -= slow;
      this.count(control, -1);
    });
  }

  /** What a handler asks for after this still belongs to its tap. */
  resumeAfter<T>(pause: Promise<T>): Promise<T> {
    const control = this.pressed;
    return pause.finally(() => this.press(control));
  }

  /** For a request that only follows from a tap, such as a preview, and must not hold up the next. */
  aside<T>(work: () => T): T {
    const control = this.pressed;
    this.pressed = null;
    try {
      return work();
    } finally {
      this.pressed = control;
    }
  }

  private press(control: Element | null): void {
    this.pressed = control;
    setTimeout(() => this.pressed === control && (this.pressed = null));
  }

  private count(control: Element, change: number): void {
    const requests = (this.unanswered.get(control) ?? 0) + change;
    this.unanswered.set(control, requests);
    // Not `disabled`, which would take the keyboard's focus away.
    for (const state of ['aria-busy', 'aria-disabled']) {
      if (requests > 0) control.setAttribute(state, 'true');
      else control.removeAttribute(state);
    }
  }

  private isSecondHalf(event: MouseEvent, control: Element | null): boolean {
    // A key has no place on the screen, and a label passes its own click on to its field.
    const byKey = !event.detail && !event.clientX && !event.clientY;
    if (byKey || event.target instanceof HTMLInputElement) return false;
    const before = this.last;
    this.last = { event, control };
    if (!before || event.timeStamp - before.event.timeStamp > DOUBLE_TAP_MS) return false;
    if (control && control === before.control) return !control.closest('[data-repeats]');
    // The first half has brought something else under the finger.
    const apart = Math.hypot(event.clientX - before.event.clientX, event.clientY - before.event.clientY);
    return this.byFinger ? apart < FINGER_PX : event.detail > 1;
  }
}

export const taps = new Taps();
