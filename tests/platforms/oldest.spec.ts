// What is built keeps to the oldest browsers that the manual names.
import { readdirSync, readFileSync } from 'node:fs';
import { SERVED, WEB_APP } from '../../ui/browsers/oldest';
import { expect, test } from '../browser/player';
import { root } from '../programs';
import { FOLDER, Site } from '../web/site';
import { featureAt, since, tooNewInScript, tooNewInStyle } from './compatibility';

/** Used only where the browser has it. The last is a name of our own. */
const OPTIONAL =
  /\.(wakeLock|userActivation|vibrate|share|canShare|dispose|asyncDispose|createPolicy|equals)\b/;
/** `fallbacks.ts` stands in for these. */
const WITH_FALLBACKS =
  /\.(where|is|scale|rotate|translate|aspect-ratio|color-mix|viewport_percentage_units_dynamic)$/;
/** Without these, something is only placed or tinted a little differently. */
const COSMETIC =
  /\.(has|container|container-type|accent-color|text-wrap|user-select|-webkit-tap-highlight-color|overflow-anchor|content-visibility|flex\.min-content|start|end|safe)(\.|$)/;

const polyfilled = [
  ...readFileSync(`${root}/ui/browsers/polyfills.js`, 'utf8').matchAll(/fill\(.+, '(\w+)'/g),
];
const isPolyfilled = (use: string) => polyfilled.some(([, name]) => use.split(/\W/).includes(name));

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(js|css|svelte)$/.test(name))
    .map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')] as const);

/** Both pages, and all that they name. */
async function served(url: string) {
  const files = new Map<string, string>();
  const waiting = new Set(['']);
  for (const name of waiting) {
    const text = await (await fetch(url + name)).text();
    files.set(name, text);
    for (const [named] of text.matchAll(/[\w.-]+-[\w-]{8}\.(js|css)/g)) waiting.add(`assets/${named}`);
  }
  return [...files];
}

const ofKind = (files: (readonly [string, string])[], ending: string) =>
  files.filter(([name]) => name.endsWith(ending)).map(([, text]) => text);

test('the pages that a host serves use nothing that their oldest browsers lack', async ({
  player: { host },
}) => {
  const { id } = await host.call({ type: 'new_battle', source: { scenario: 'the-orchard' } });
  const { invitation } = await host.call({ type: 'invite', battle: id });
  const files = [
    ...new Map([...(await served(host.url)), ...(await served(invitation.link.url.replace(/#.*/, '')))]),
  ];
  const script = tooNewInScript(ofKind(files, '.js'), SERVED.versions);
  expect(script).toContain('.findLast()');
  expect(script.filter((use) => !OPTIONAL.test(use) && !isPolyfilled(use))).toEqual([]);
  const style = tooNewInStyle(ofKind(files, '.css').join(''), SERVED.versions);
  expect(style).toContain('selectors.where');
  expect(style.filter((use) => !WITH_FALLBACKS.test(use) && !COSMETIC.test(use))).toEqual([]);

  // No fallback reaches a style that script sets. Only players' sheets set a ratio, and Chrome has that from 88.
  const source = ofKind(filesIn(`${root}/ui/src`), '.svelte').join('');
  const inline = [...source.matchAll(/ style:([a-z][a-z-]*)/g)].map(([, name]) => `${name}: 0;`);
  expect(tooNewInStyle(`a { ${inline.join('')} }`, { ...SERVED.versions, chrome: '88' })).toEqual([]);
});

test('nor does the web app', () => {
  const files = filesIn(FOLDER);
  expect(tooNewInScript(ofKind(files, '.js'), WEB_APP.versions).filter((use) => !OPTIONAL.test(use))).toEqual(
    [],
  );
  expect(
    tooNewInStyle(ofKind(files, '.css').join(''), WEB_APP.versions).filter((use) => !COSMETIC.test(use)),
  ).toEqual([]);
});

test('a page turns away just those browsers that are older than the manual says', () => {
  const manual = readFileSync(`${root}/docs/manual/installing.md`, 'utf8');
  for (const { versions, marks } of [SERVED, WEB_APP]) {
    const admitted = (['chrome', 'firefox', 'safari'] as const).map((browser) =>
      Math.max(...Object.keys(marks).map((path) => since(featureAt(path), browser))),
    );
    expect(admitted.map(String)).toEqual(Object.values(versions));
    expect(manual).toContain(`| ${admitted.join(' | ')} |`);
  }
});

test('an older browser gets a sentence, and no app', async ({ player, page }) => {
  const site = new Site();
  await site.start();
  await page.addInitScript('delete window.HTMLDialogElement; delete Array.prototype.toSorted');
  for (const [url, { versions }] of [
    [player.host.url, SERVED],
    [site.url, WEB_APP],
  ] as const) {
    await page.goto(url);
    await expect(page.locator('body')).toHaveText(
      new RegExp(`^This browser is too old.*Chrome ${versions.chrome}.*later\\.$`),
    );
  }
  site.stop();
});
