// Whatever keeps a battle from being stored is said, and loses nothing.
import { expect, test } from './phone';
import { inWorker } from './site';

test('a second tab says so, and can take over', async ({ phone }) => {
  const first = await phone.launch();
  await phone.playACard();
  const second = await phone.visit(await phone.context.newPage());
  await expect(second.page.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();
  await second.inspect();
  await first.tap('End turn');
  await expect(first.news).toContainText('Grenadiers: play a card.');

  await second.tap('Use it here');
  await expect(second.news).toContainText('Grenadiers: play a card.');
  await expect(first.page.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();
});

test('a full store says “Not saved”, and play goes on when there is room', async ({ phone }) => {
  const player = await phone.launch();
  await phone.readyForOffline();
  await phone.playACard();
  const browser = await phone.context.newCDPSession(phone.page);
  const { origin } = new URL(phone.site.url);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // The browser holds some room in hand for a file that is open.
  await phone.page.reload();
  await player.tap('End turn');
  await expect(phone.page.getByRole('alert')).toHaveText(/Not saved.*full/);
  await expect(player.news).toContainText('Airborne plays the 2.');

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await player.tap('End turn');
  await expect(player.news).toContainText('Grenadiers: play a card.');
});

test('a private window is warned before any battle', async ({ phone, page }) => {
  await phone.visit(page);
  await expect(page.getByText('A private window forgets them when it closes')).toBeInViewport();
});

test('a browser that refuses its store starts no battle', async ({ phone }) => {
  // As Safari and Firefox do in a private window.
  phone.site.edit = inWorker(
    'navigator.storage.getDirectory = () => Promise.reject(new DOMException("No", "SecurityError"))',
  );
  const player = await phone.launch();
  await expect(phone.page.getByRole('alert')).toContainText('will not let Adjutant store anything');
  await expect(player.link('Start here')).toBeHidden();
});

test('files that the browser has closed are opened again, and the tap counts once', async ({ phone }) => {
  // As WebKit does when its network process dies.
  phone.site.edit = inWorker(`{
    const [open, handles] = [FileSystemFileHandle.prototype.createSyncAccessHandle, []];
    FileSystemFileHandle.prototype.createSyncAccessHandle = async function () {
      return handles[handles.push(await open.call(this)) - 1];
    };
    self.closeAll = () => handles.forEach((handle) => handle.close());
  }`);
  const player = await phone.launch();
  await phone.playACard();
  await phone.page.workers()[0].evaluate('closeAll()');
  await player.tap('End turn');
  await expect(player.news).toContainText('Grenadiers: play a card.');
  await expect(phone.page.getByRole('alert')).toBeHidden();
  await player.tap('Undo');
  await expect(player.news).toContainText('activate up to 2 units');
});

test('a worker that dies in the middle of a commit is replaced, and the action has not happened', async ({
  phone,
}) => {
  // It stops for good when it has written one page of the database, and not the rest.
  phone.site.edit = inWorker(`{
    let left = Infinity;
    addEventListener('message', ({ data }) => (left = data.includes('end_turn') ? 1 : Infinity));
    const { write } = FileSystemSyncAccessHandle.prototype;
    FileSystemSyncAccessHandle.prototype.write = function (bytes, options) {
      const header = new Uint8Array(12);
      this.read(header, { at: 0 });
      const isDatabase = new TextDecoder().decode(header) === 'adjutant.db\\0';
      if (isDatabase && left-- <= 0) {
        postMessage({ type: 'reply', reply: '{"type":"error","code":"internal","message":"Died."}', crashed: true });
        for (;;);
      }
      return write.call(this, bytes, options);
    };
  }`);
  const player = await phone.launch();
  await phone.playACard();
  await player.tap('End turn');
  await expect(phone.page.getByRole('alert')).toHaveText(/Died/);
  await player.tap(player.unit('Baker'), 'To cover');
  await expect(player.news).toContainText('1 activation left');
  const { base64 } = await phone.call({ type: 'backup' });
  expect(await phone.desktop.call({ type: 'restore', file: { base64 } })).toMatchObject({ battles: 1 });
});
