import type { Arrow, HallBoard, HallOutcome, HallTurn } from '../../api/wire';

const BEAT_MS = 2200;
const NOTE_MS = 900;

/** Steps through a turn's outcomes. It begins again whenever the turn is another. */
export class Playback {
  playing = $state(true);
  /** How many outcomes have been shown. */
  shown: number;
  /** The last has had its time. */
  isOver = $state(false);

  constructor(private readonly turn: () => (HallTurn & { turn: number }) | undefined) {
    const number = $derived(turn()?.turn);
    this.shown = $derived(number === undefined ? 0 : 1);
    const hasMore = $derived(this.left > 0);
    const wait = $derived(BEAT_MS + NOTE_MS * (this.current?.notes.length ?? 0));
    $effect(() => {
      const next = this.shown + 1;
      this.isOver = false;
      if (!this.playing || number === undefined) return;
      const timer = setTimeout(hasMore ? () => (this.shown = next) : () => (this.isOver = true), wait);
      return () => clearTimeout(timer);
    });
  }

  get past(): HallOutcome[] {
    return this.turn()?.outcomes.slice(0, this.shown) ?? [];
  }

  get left(): number {
    return (this.turn()?.outcomes.length ?? 0) - this.shown;
  }

  get current(): HallOutcome | undefined {
    return this.past.at(-1);
  }

  get board(): HallBoard | undefined {
    return this.current?.board ?? this.turn()?.start;
  }

  get arrows(): Arrow[] {
    return this.current?.arrows ?? [];
  }

  /** By hand, which stops it playing by itself. */
  step(by: 1 | -1): void {
    this.playing = false;
    this.shown = Math.max(0, this.shown + Math.min(by, this.left));
  }
}
