import { attempt, notices } from '../shell/notices.svelte';

/** A file that has been told for what it is, and waits for the player to say what to do with it. */
export interface Offer {
  title: string;
  /** "It is a scenario." */
  text: string;
  faults: string[];
  /** The first is the likeliest. */
  choices: { label: string; run: () => Promise<unknown> }[];
}

/** The one way in for any file, whether it is chosen or dropped. */
class Opening {
  offer = $state.raw<Offer>();

  async open(files: File[] | Promise<File[]>): Promise<void> {
    notices.clear();
    this.offer = undefined;
    const open = async (): Promise<Offer | undefined> => {
      const [file, ...others] = await files;
      if (others.length > 0) throw new Error('Open one file at a time.');
      return file && (await import('./open')).open(file);
    };
    this.offer = await attempt(open());
  }
}

export const opening = new Opening();
