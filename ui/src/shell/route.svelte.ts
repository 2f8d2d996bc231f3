import { flushSync, tick } from 'svelte';
import type { Source } from '../api/wire';

export const benches = {
  rosters: { title: 'Rosters', icon: 'squad' },
  campaigns: { title: 'Campaigns', icon: 'flag' },
  rules: { title: 'House rules', icon: 'book' },
  scenarios: { title: 'Your scenarios', icon: 'map' },
} as const;

/** A part of the workshop. */
export type Bench = keyof typeof benches;

/** Screens are addresses, so that Back and reload do what they should. */
export type Route =
  | { screen: 'launch' | 'home' }
  | { screen: 'quick' | 'patrol'; campaign?: number }
  | { screen: 'setup'; source: Source }
  | { screen: 'workshop'; bench: Bench; id?: number | 'import' }
  | { screen: 'trouble'; error: Error }
  | { screen: 'battle'; id: number };

/** Another object is another visit, even to the same address. */
let visit = $state.raw({ hash: location.hash });
let openedFile = $state.raw<Source>();
let trouble = $state.raw<Error>();
addEventListener('hashchange', () => location.hash !== visit.hash && show());

function show(): void {
  // A typed number takes effect when its field is left, and Back does not leave it.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  flushSync();
  visit = { hash: location.hash };
}

export function currentRoute(): Route {
  const [screen, id = ''] = visit.hash.slice(2).split('/');
  if (!screen) return { screen: 'launch' };
  if (screen === 'quick' || screen === 'patrol') return { screen, campaign: Number(id) || undefined };
  if (screen === 'battle') return { screen, id: Number(id) || 0 };
  if (screen === 'scenario') return { screen: 'setup', source: { scenario: id } };
  if (screen === 'own') return { screen: 'setup', source: { own: Number(id) || 0 } };
  if (screen === 'rosters' && id === 'import') return { screen: 'workshop', bench: screen, id };
  if (Object.hasOwn(benches, screen))
    return { screen: 'workshop', bench: screen as Bench, id: Number(id) || undefined };
  if (screen === 'file' && openedFile) return { screen: 'setup', source: openedFile };
  if (screen === 'trouble' && trouble) return { screen, error: trouble };
  return { screen: 'home' };
}

export function go(path: string): void {
  location.hash = `/${path}`;
}

/** Back will not return to the screen being left. */
export function goInstead(path: string): void {
  location.replace(`#/${path}`);
}

/** Loads the screen afresh, even if it is the one that is showing. */
export async function arriveAt(path: string): Promise<void> {
  if (location.hash !== `#/${path}`) history.pushState(null, '', `#/${path}`);
  show();
  await tick();
}

/** The screen that is showing has another address now. */
export function readdress(path: string): void {
  history.replaceState(null, '', (visit.hash = `#/${path}`));
}

export function goToFile(source: Source): Promise<void> {
  openedFile = source;
  return arriveAt('file');
}

export function goToTrouble(error: Error): void {
  trouble = error;
  go('trouble');
}
