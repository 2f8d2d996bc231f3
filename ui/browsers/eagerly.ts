import type { Plugin } from 'vite';

/** Asks Chromium to compile each script whole as it loads, and not a function at a time under a player's first taps. */
export const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    // It counts only as the first line, and Vite puts a line of its own there.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};
