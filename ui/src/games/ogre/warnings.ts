// Undo takes back any action, but not what the players have seen, nor a chance that has gone by.
import type { OgreSideView, OgreUnitView, OgreView } from '../../api/wire';
import { count, listOf } from '../../parts/names';
import { isConfirmed } from '../../shell/asking.svelte';

export function mayEnd({ sides }: OgreView, title: string, what: string, go: string): Promise<boolean> {
  const secrets = ' When it ends, every side’s secrets are shown to all, and undo cannot hide them again.';
  return isConfirmed(title, what + (sides.some((side) => side.has_secrets) ? secrets : ''), go);
}

/** For what turns a hidden unit face up in passing. */
export async function mayReveal(units: OgreUnitView[], go: string): Promise<boolean> {
  const names = units.filter(({ hidden }) => hidden).map(({ name }) => name);
  const loses = `This shows ${listOf(names)} to every side, and undo cannot hide that again.`;
  return names.length === 0 || isConfirmed('Give it away?', loses, go);
}

/** `sides` are as each sees itself. */
export async function mayBegin(sides: OgreSideView[]): Promise<boolean> {
  const unlaid = sides.flatMap(({ name, secrets }) => {
    const mines = secrets?.mines_to_lay;
    return mines ? [`${name}: ${count(mines, 'mine is', 'mines are')} not laid.`] : [];
  });
  const loses = `${unlaid.join(' ')} Mines are laid under Secrets, and any left over are lost once play begins.`;
  return unlaid.length === 0 || isConfirmed('Begin with mines unlaid?', loses, 'Go on without them');
}
