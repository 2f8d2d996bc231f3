import type { Command, View } from '../../../api/wire';
import type { Play } from '../play.svelte';

const isWaitingForGo = ({ solo }: View): boolean => solo !== null && !solo.question && !solo.enquiry;

/** Spares the player the taps that would show nothing: the start of the app's turn, and an order to stay put. */
export async function playOn(play: Play, after: Command): Promise<void> {
  // A real card may have to be shown before the enemy's first unit acts.
  const mayInterrupt = play.view.sides.some(({ solo, specials }) => !solo && specials === 'real');
  let isDue = after.type === 'end_turn' && !mayInterrupt;
  if (!isDue && after.type !== 'solo') return;
  while (isWaitingForGo(play.view) && (isDue || play.view.solo?.idle)) {
    if (!(await play.battle.playOn({ type: 'solo', does: { type: 'go' } }))) return;
    isDue = false;
  }
  if (play.view.solo?.sketch) play.map.inFront = true;
}
