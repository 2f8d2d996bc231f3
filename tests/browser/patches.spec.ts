// A guest is sent only what has changed.
import { patched } from '../../ui/src/guest/patch';
import { test } from './guests';
import { expect, tenASide } from './player';

test('a patch makes a new view, which shares the rest with the old', () => {
  const before = { log: [1, 2, 3], units: [{ 'a/~': 1, gone: true }, { fit: 8 }] };
  const copy = structuredClone(before);
  const after = patched(before, [
    { op: 'remove', path: '/log/0' },
    { op: 'add', path: '/log/2', value: 4 },
    { op: 'replace', path: '/units/0/a~1~0', value: null },
    { op: 'remove', path: '/units/0/gone' },
    { op: 'add', path: '/map', value: {} },
  ]);
  expect(after).toStrictEqual({ log: [2, 3, 4], units: [{ 'a/~': null }, { fit: 8 }], map: {} });
  expect(after.units[1]).toBe(before.units[1]);
  expect(before).toStrictEqual(copy);
});

test('a guest’s page follows a battle by patches, through a stall and a dropout', async ({
  player: { host },
  scan,
}) => {
  const { id: battle } = await host.call({ type: 'new_battle', ...tenASide });
  await host.call({ type: 'invite', battle });
  const { invitation } = await host.call({ type: 'add_guest', seat: { side: 1 } });
  const [phone, kinds] = [await scan(invitation.guests[0].link.url), [] as string[]];
  await expect(phone.unit('Red 1')).toBeVisible();
  phone.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => kinds.push(JSON.parse(String(payload)).type)),
  );
  const killOne = () =>
    host.call({ type: 'act', battle, command: { type: 'casualty', unit: 10, dead: true } });

  phone.wifi.cut();
  await killOne();
  phone.wifi.mend();
  await expect(phone.unit('Red 1')).toContainText('9/10');
  phone.wifi.stall();
  await Promise.all([killOne(), killOne()]);
  await host.call({ type: 'undo', battle });
  phone.wifi.flow();
  await expect(phone.news).toContainText('Undone');
  await expect(phone.unit('Red 1')).toContainText('8/10');
  await killOne();
  await expect(phone.unit('Red 1')).toContainText('7/10');
  const views = kinds.filter((kind) => kind === 'battle' || kind === 'patch');
  expect([views[0], views.at(-1)]).toEqual(['battle', 'patch']);
});
