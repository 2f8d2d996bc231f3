import { askFirst, isConfirmed } from '../../../shell/asking.svelte';
import type { Hall } from '../hall.svelte';

/** Gives whether it has ended. */
export async function endGame(hall: Hall): Promise<boolean> {
  const ending = hall.view.console?.ending;
  if (!ending) return false;
  const choices: Record<string, string> = ending.can_publish
    ? { publish: 'Publish, then end', end: 'End without publishing' }
    : { end: 'End the game' };
  const choice = await askFirst({ title: 'End the game?', loses: ending.warning, choices });
  if (!choice) return false;
  // The clock or a team may have changed what is at stake while the question was up.
  if (hall.view.console?.ending?.warning !== ending.warning) return endGame(hall);
  return hall.battle.play({ type: 'finish', publish: choice === 'publish' });
}

/** Undo stops at the first thing that a team then does, so it may not bring the changes back. */
export async function reopenOrders(hall: Hall): Promise<void> {
  const changes = hall.view.console?.amendments.map(([words]) => words) ?? [];
  const loses = `Your changes to the preview will be lost. ${changes.join(' ')}`;
  if (changes.length === 0 || (await isConfirmed('Reopen the orders?', loses, 'Reopen them')))
    await hall.battle.play({ type: 'reopen' });
}
