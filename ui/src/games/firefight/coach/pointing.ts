/** The coach advises a whole order. This finds the next tap of it, from what has been tapped so far. */
import type { CoachAdvice, UnitId } from '../../../api/wire';
import { digitKey } from '../../../battle/input';
import type { Play } from '../play.svelte';

/** A selector, and what to say beside what it finds. */
export type Cue = [selector: string, words: string];

/** A control is known by its shortcut, which does not change with its label. */
const key = (name?: string): string => `main button[aria-keyshortcuts="${name}"]:enabled`;

/** The first that is on the screen is the one to tap. */
export function cuesFor(play: Play, advice: CoachAdvice | null): Cue[] {
  const { selected, sheet } = play;
  const unit = (id: UnitId): Cue[] => [
    [`main [data-unit="${id}"]`, `Tap ${play.unit(id).label}`],
    ['nav button[aria-label=Map]', 'Back to the map'],
  ];
  const back: Cue = [key('Escape'), 'Go back'];
  if (!advice) return [];
  if (sheet?.name === 'special' && advice.type === 'special') {
    const words = advice.unit === null ? '' : `Give it to ${play.unit(advice.unit).label}`;
    return [
      ['dialog .back', 'Turn it over'],
      ['dialog .primary:enabled', 'Play it'],
      [`dialog [data-offered="${advice.unit}"]`, words],
    ];
  }
  if (sheet || play.map.placing) return [];
  if (advice.type === 'next') return [['[data-next]', '']];
  if (play.aiming) {
    const isAShot = advice.type === 'fire' && play.shotAt !== undefined;
    return isAShot ? [[key('F'), ''], back] : [back];
  }
  // The buttons Move and To cover leave a counter with no place, and then it has no ranges.
  if (play.map.strayed.length > 0 && !selected && play.looking === 'map')
    return [['main .place.due', 'Say where it went']];
  switch (advice.type) {
    case 'card':
      return [[key(digitKey(advice.card)), `Play the ${advice.card}`]];
    case 'fire': {
      // Any unit that can fire will do, if it sees the target.
      const seen = play.map.sighted(advice.target);
      const hasAShot = selected?.id === advice.unit || (seen && seen.measured.sight !== 'blocked');
      return unit(hasAShot && play.canFireAt(advice.target) ? advice.target : advice.unit);
    }
    case 'move':
      return selected?.id === advice.unit
        ? [['main [data-advised]', 'Move here'], ...unit(advice.unit).slice(1)]
        : unit(advice.unit);
    case 'rally':
      return selected?.id === advice.unit ? [[key('R'), 'Rally it']] : unit(advice.unit);
    case 'special':
      return [[key('S'), 'Look at yours']];
    case 'end_turn':
      return [[key('E'), 'End your turn'], back];
    case 'opponent':
      return [[key('E'), '']];
  }
}
