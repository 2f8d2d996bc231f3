// A phone with no signal and no laptop.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { file } from '../browser/player';
import { expect, test } from './phone';
import { FOLDER } from './site';

const gzipped = (bodies: Iterable<Buffer>) =>
  [...bodies].reduce((sum, body) => sum + gzipSync(body).length, 0);

test('a battle played offline outlives the browser, and is the desktop’s battle too', async ({ phone }) => {
  let player = await phone.launch();
  await phone.readyForOffline();
  await player.inspect();
  const browser = await phone.context.newCDPSession(phone.page);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  phone.site.stop();
  await phone.context.setOffline(true);

  await phone.playACard();
  await player.tap(player.unit('Baker'), player.unit('Sentries'), /^up to 16 in/, 'Fire');
  await expect(player.news).toContainText('1 activation left');
  const before = await player.news.textContent();
  await phone.context.close();

  player = await phone.launch({ offline: true });
  await expect(player.news).toHaveText(before ?? '');
  await player.tap('End turn');
  await expect(player.news).toContainText('Grenadiers: play a card.');
  await player.tap('Menu');
  await expect(player.button('Invite phones')).toBeHidden();
  const text = await player.download('Export as a file');
  const { battle } = await phone.desktop.call({ type: 'import_battle', file: { text } });
  const digest = { type: 'digest', battle: 1 };
  expect(await phone.desktop.call({ ...digest, battle: battle.id })).toEqual(await phone.call(digest));

  // The second module has never been used, and is there all the same.
  await player.tap('Menu', 'Print cards, ruler and rules');
  expect(await player.download('Make the PDF')).toMatch(/^%PDF-/);
});

test('the first card needs at most 3 MB gzipped, and the whole app 6 MB', async ({ phone }) => {
  phone.site.withheld = /service-worker|converter/;
  const player = await phone.launch();
  await expect(phone.page.getByText('Not ready to play offline.')).toBeVisible();
  await phone.playACard();
  const first = gzipped(phone.site.served.values());
  const files = readdirSync(FOLDER, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
  const all = gzipped(files.map((it) => readFileSync(join(it.parentPath, it.name))));
  console.log(`Web app: ${first} bytes gzipped before the first card, and ${all} in all`);
  expect([...phone.site.served.keys()].join()).toContain('.wasm');
  expect(first).toBeLessThanOrEqual(3_000_000);
  expect(all).toBeLessThanOrEqual(6_000_000);

  await player.tap('Menu', 'All battles', player.link('Rosters'), 'Import');
  const choose = () => player.field('Open a file').setInputFiles(file('unit,figures\nWardens,8\n'));
  await choose();
  await expect(phone.page.getByRole('alert')).toContainText('Go online once');
  phone.site.withheld = /^$/;
  await choose();
  await expect(player.button('Import 1 unit')).toBeVisible();
});

test('a workbook that crashes its reader is called damaged, and the next file opens', async ({ phone }) => {
  const player = await phone.launch();
  await player.field('Open a file').setInputFiles('tests/web/garbled.xls');
  await expect(phone.page.getByRole('alert')).toContainText('damaged');
  await player.field('Open a file').setInputFiles(file('unit,figures\nWardens,8\n'));
  await expect(player.button('Import 1 unit')).toBeVisible();
});

test('a file that was saved as UTF-16 or Windows-1252 opens like any other', async ({ phone }) => {
  await phone.launch();
  await phone.readyForOffline();
  const rules = (name: string) => `format = 1\ngame = "firefight"\nname = "${name}"\n[rules]\n`;
  for (const encoding of ['utf16le', 'latin1', 'utf8'] as const) {
    const name = `Société ${encoding}`;
    const file = { base64: Buffer.from(rules(name), encoding).toString('base64') };
    expect(await phone.call({ type: 'identify_file', file })).toMatchObject({ kind: 'rule_set', name });
  }
});

test('an update waits until the battle is left, and keeps it', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  await phone.playACard();
  phone.site.edit = (_, body) =>
    /"id":|<body>/.test(body.subarray(0, 2000).toString())
      ? Buffer.from(String(body).replace('"id":"', '"id":"next').replace('<body>', '<body id="next">'))
      : body;
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await phone.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => phone.page.evaluate(isWaiting)).toBe(true);

  await phone.page.reload();
  await player.tap('End turn');
  await expect(player.news).toContainText('Grenadiers: play a card.');
  await expect(phone.page.locator('#next')).toHaveCount(0);
  await expect(player.button('Update')).toBeHidden();

  await player.tap('Menu', 'All battles');
  await player.button('Update').click();
  await expect(phone.page.locator('#next')).toHaveCount(1);
  await player.tap(player.link('The Cider Orchard').first());
  await expect(player.news).toContainText('Grenadiers: play a card.');
  expect(await phone.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('the screen is kept on in a battle, if only from the first tap, and lasting storage is asked for', async ({
  phone,
}) => {
  await phone.launch();
  await phone.page.addInitScript(`
    window.asked = [];
    navigator.storage.persist = async () => asked.push('persist') > 0;
    addEventListener('pointerdown', () => (window.isTapped = true));
    // WebKit refuses one before a tap.
    navigator.wakeLock.request = async () => {
      asked.push(window.isTapped ? 'wake' : 'refused');
      if (!window.isTapped) throw new DOMException('No', 'NotAllowedError');
      return { release: () => asked.push('sleep') };
    };`);
  await phone.page.reload();
  await phone.playACard();
  expect(await phone.page.evaluate('asked')).toEqual(['persist', 'wake']);
  await phone.page.reload();
  await expect.poll(() => phone.page.evaluate('asked')).toEqual(['persist', 'refused']);
  await phone.player.tap('Menu', 'All battles');
  await phone.readyForOffline();
  expect(await phone.page.evaluate('asked')).toEqual(['persist', 'refused', 'wake', 'sleep']);
  await expect(phone.page.getByText('A private window')).toBeHidden();
});
