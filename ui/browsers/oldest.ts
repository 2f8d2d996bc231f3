export type Versions = Record<'chrome' | 'firefox' | 'safari', string>;

export interface Floor {
  versions: Versions;
  /** Script that is true only from those versions on, under its name in the compatibility data. */
  marks: Record<string, string>;
}

/** The pages that a host serves. Televisions are seldom updated, and many have Chromium 87. */
export const SERVED: Floor = {
  versions: { chrome: '87', firefox: '98', safari: '15.4' },
  marks: {
    'css.properties.inset': `CSS.supports('inset', '0')`,
    'api.HTMLDialogElement': 'window.HTMLDialogElement',
  },
};

/** The web app, which also needs a module in a worker, and files that SQLite can use. */
export const WEB_APP: Floor = {
  versions: { chrome: '111', firefox: '115', safari: '16.4' },
  marks: {
    'css.types.color.color-mix': `CSS.supports('color', 'color-mix(in srgb, red, red)')`,
    'javascript.builtins.Array.toSorted': '[].toSorted',
    'javascript.regular_expressions.lookbehind_assertion': `RegExp('(?<=a)')`,
  },
};
