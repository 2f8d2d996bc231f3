import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { fallbacks } from './fallbacks.ts';
import { type Floor, SERVED } from './oldest.ts';

/** Plain ES5, for a browser that may know nothing later. `start.ts` looks for its paragraph. */
function gate({ versions: { chrome, firefox, safari }, marks }: Floor): string {
  const sentence =
    `This browser is too old for Adjutant, which needs Chrome ${chrome}, Firefox ${firefox}, ` +
    `Safari or iOS ${safari}, or later.`;
  return `try {
  if (!(${Object.values(marks).join(' && ')})) throw 0;
} catch (lack) {
  document.body.innerHTML = '<p id="too-old" role="alert">${sentence}</p>';
  document.body.style.cssText = 'margin: 2em; font: 1.5em sans-serif';
}
`;
}

/** Builds for the oldest browsers that a page serves, and has it turn away older ones with a sentence. */
export function forBrowsersFrom(floor: Floor): Plugin {
  const isLowered = floor === SERVED;
  const polyfills = isLowered ? readFileSync(new URL('polyfills.js', import.meta.url), 'utf8') : '';
  const target = Object.entries({ ...floor.versions, ios: floor.versions.safari }).map((it) => it.join(''));
  let prelude = '';
  return {
    name: 'oldest-browsers',
    apply: 'build',
    config: () => ({ build: { target }, css: { postcss: { plugins: isLowered ? [fallbacks] : [] } } }),
    renderStart() {
      // A file of its own, since the content security policy allows no inline script.
      const source = gate(floor) + polyfills;
      prelude = this.getFileName(this.emitFile({ type: 'asset', name: 'prelude.js', source }));
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { defer: true, src: `./${prelude}` }, injectTo: 'head-prepend' },
    ],
  };
}
