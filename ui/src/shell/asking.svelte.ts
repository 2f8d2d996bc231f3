import { taps } from './taps.svelte';

/** For what undo cannot take back. */
export interface Warning<Choice extends string = string> {
  title: string;
  /** What will be lost. */
  loses: string;
  /** The words on each button besides Cancel. */
  choices: Record<Choice, string>;
}

class Asking {
  open = $state.raw<Warning & { answer: (choice?: string) => void }>();
}

export const asking = new Asking();

/** Gives the choice that was made, or `undefined` for Cancel. */
export function askFirst<Choice extends string>(warning: Warning<Choice>): Promise<Choice | undefined> {
  asking.open?.answer();
  const chosen = new Promise<Choice | undefined>((resolve) => {
    const answer = (choice?: string): void => {
      if (asking.open?.answer === answer) asking.open = undefined;
      resolve(choice as Choice | undefined);
    };
    asking.open = { ...warning, answer };
  });
  return taps.resumeAfter(chosen);
}

/** For a question with one way on. */
export async function isConfirmed(title: string, loses: string, yes: string): Promise<boolean> {
  return (await askFirst({ title, loses, choices: { yes } })) === 'yes';
}
