import { on } from 'svelte/events';

/** A draft with a thousand units is half a megabyte. */
const MOST_STEPS = 200;
const MOST_CHARACTERS = 20_000_000;

function isForTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches('textarea, input:read-write');
}

/** What a draft has been, as JSON. A step is all that one tap, key or drag changed, or a run of typing in one field. */
export class History {
  past = $state.raw<string[]>([]);
  future = $state.raw<string[]>([]);
  /** The player has done nothing else since the last change, so the next belongs to the same step. */
  private isOpen = false;
  private typingIn: EventTarget | null = null;

  constructor(public present: string) {
    const watch = (event: Event): void => {
      const isTyping = event.type.match(/key|input/) && isForTyping(event.target);
      if (isTyping && (event.type === 'keydown' || event.target === this.typingIn)) return;
      this.close();
      if (isTyping) this.typingIn = event.target;
    };
    for (const type of ['pointerdown', 'click', 'keydown', 'input'])
      $effect(() => on(window, type, watch, { capture: true }));
  }

  /** What is being typed has not reached the draft, so it is for the field itself to undo. */
  get isBehindTyping(): boolean {
    return this.typingIn === document.activeElement && !this.isOpen;
  }

  close(): void {
    [this.isOpen, this.typingIn] = [false, null];
  }

  note(draft: string): void {
    if (draft === this.present) return;
    if (!this.isOpen) {
      const room = Math.min(MOST_STEPS, Math.ceil(MOST_CHARACTERS / draft.length));
      this.past = [...this.past, this.present].slice(-room);
    }
    [this.present, this.future, this.isOpen] = [draft, [], true];
    // A step that has come to nothing is none.
    if (this.past.at(-1) === draft) [this.past, this.isOpen] = [this.past.slice(0, -1), false];
  }

  /** For a change that is not the player's, and is not to be undone. */
  rewrite(change: (draft: string) => string): void {
    [this.past, this.present, this.future] = [
      this.past.map(change),
      change(this.present),
      this.future.map(change),
    ];
  }

  /** Gives the draft to go to, if there is one. */
  step(towards: 'past' | 'future'): string | undefined {
    const [next, behind] = [this[towards].at(-1), towards === 'past' ? 'future' : 'past'] as const;
    if (next === undefined) return undefined;
    [this[towards], this[behind]] = [this[towards].slice(0, -1), [...this[behind], this.present]];
    this.close();
    return (this.present = next);
  }
}
