import { parseAst, Visitor, type Plugin } from 'vite';

/**
 * Makes plain properties of Svelte's private fields. For the oldest browsers each would become a `WeakMap`,
 * and Svelte sets several for every block that it draws.
 */
export const plainPrivateFields: Plugin = {
  name: 'plain-private-fields',
  apply: 'build',
  transform: {
    filter: { id: /node_modules[\\/]svelte[\\/].*\.js$/, code: /this\.#/ },
    handler(code) {
      const letters = code.split('');
      new Visitor({ PrivateIdentifier: ({ start }) => void (letters[start] = '$') }).visit(parseAst(code));
      return { code: letters.join(''), map: null };
    },
  },
};
