// The web app, in the other two engines.
import { test as base } from '@playwright/test';
import { inWorker, Site } from '../web/site';
import { type Browser, Firefox, WebKit } from './browsers';

const test = base.extend<{ site: Site; visit: (browser: Browser) => Promise<Browser> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  visit: async ({ site }, use) => {
    let launched: Browser | undefined;
    await use(async (browser) => {
      await (launched = browser).launch();
      await browser.visit(site.url);
      return browser;
    });
    await launched?.kill();
  },
});

async function shootOffline(browser: Browser, site: Site) {
  await browser.shows('Ready to play offline.');
  site.stop();
  await browser.seedTheDice();
  await browser.tap('Start here', 'Start the battle', 'Play the 2');
  await browser.shoot('Baker', 'Sentries');
}

test('Firefox plays the web app offline, and keeps the battle', async ({ site, visit }) => {
  const firefox = await visit(new Firefox());
  await shootOffline(firefox, site);
  await firefox.visit(site.url);
  await firefox.shows('Baker fires at Sentries');
  await firefox.tap('End turn');
  await firefox.shows('Grenadiers: play a card.');
});

/** Runs in the worker: files that last as long as it does. */
function keepFilesInMemory() {
  const open = async (bytes = new Uint8Array(1 << 22), size = 0) => ({
    getSize: () => size,
    flush() {},
    truncate: (to: number) => bytes.fill(0, (size = to)),
    read(into: Uint8Array, { at = 0 } = {}) {
      const part = bytes.subarray(at, Math.min(size, at + into.byteLength));
      return (new Uint8Array(into.buffer, into.byteOffset).set(part), part.length);
    },
    write(from: Uint8Array, { at = 0 } = {}) {
      bytes.set(new Uint8Array(from.buffer, from.byteOffset, from.byteLength), at);
      return ((size = Math.max(size, at + from.byteLength)), from.byteLength);
    },
  });
  Object.assign(FileSystemFileHandle.prototype, { createSyncAccessHandle: open });
  const folder = {
    getDirectoryHandle: async () => folder,
    getFileHandle: async () => Object.create(FileSystemFileHandle.prototype),
    async *entries() {},
  };
  Object.assign(navigator.storage, { getDirectory: async () => folder });
}

// Unlike Safari, WebKitGTK has no files that SQLite can use. With a stand-in, all the rest runs in Safari's engine.
test('WebKitGTK is told that it has nowhere to save, and plays offline when it is lent files', async ({
  site,
  visit,
}) => {
  const webkit = await visit(new WebKit());
  await webkit.shows('Nowhere to save');
  site.edit = inWorker(`(${keepFilesInMemory})()`);
  await webkit.tap('Try again');
  await webkit.shows('Put Adjutant on your home screen first.');
  await shootOffline(webkit, site);
  await webkit.visit(site.url);
  await webkit.shows('Ready to play offline.');
});
