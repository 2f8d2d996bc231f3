// A laptop and a phone, each with a network of its own, and a wire between them for the Wi-Fi.
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { test as base, expect } from '@playwright/test';
import { built } from '../programs';
import { Firefox, WebKit } from './browsers';
import { Machine, mayMakeMachines } from './machine';

const test = base.extend<{ room: { laptop: Machine; phone: Machine; join: (network: string) => void } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  room: async ({}, use) => {
    base.skip(!mayMakeMachines(), 'This system does not let a user make namespaces.');
    const laptop = await Machine.make();
    const phone = await Machine.make(laptop);
    // By its name it would come first, but it is on no network.
    laptop.ip('link add name wlan0 type veth peer name air', 'address add 192.168.0.1/24 dev wlan0');
    laptop.wireTo(phone, 'eth0');
    const join = (network: string) =>
      [laptop, phone].forEach((machine, at) => machine.takeAddress('eth0', `${network}.${at + 1}`));
    join('192.168.50');
    await use({ laptop, phone, join });
    await Promise.all([laptop.close(), phone.close()]);
  },
});

function cli(machine: Machine, ...args: string[]) {
  const command = [built('adjutant-cli'), ...args, '--data', test.info().outputPath('data')];
  return machine.spawn(command, { stdio: 'pipe' });
}

for (const [Hosts, Joins] of [
  [Firefox, WebKit],
  [WebKit, Firefox],
]) {
  test(`${Hosts.name} hosts a firefight, ${Joins.name} joins by the QR code, and the Wi-Fi changes`, async ({
    room: { laptop, phone, join },
  }) => {
    const [host, guest] = [new Hosts(laptop), new Joins(phone)];
    const [[served]] = await Promise.all([
      once(cli(laptop, 'serve', '--json').stdout as Readable, 'data'),
      host.launch(),
      guest.launch(),
    ]);
    await host.visit(JSON.parse(String(served)).url);
    await host.seedTheDice();
    await host.tap('Start here', 'Start the battle', 'Play the 2');
    await host.shoot('Baker', 'Sentries');
    await host.tap('End turn', 'Menu', 'Invite phones');
    await host.shows('Scan to join');
    const link = await host.scan();
    expect(link).toMatch(/^http:\/\/192\.168\.50\.1:7342\/#\w+$/);
    await host.tap('Close');

    await guest.visit(link);
    expect(await guest.run('return isSecureContext')).toBe(false);
    await guest.tap('Grenadiers', 'Play the 3');
    await host.shows('Grenadiers: activate up to 3 units');

    join('10.20.30');
    await host.shows('This computer has left the network');
    await host.tap('Invite again');
    await host.shows('no longer at 192.168.50.1', 'figure');
    expect(await host.text('code')).toBe('');
    await host.tap('Move to 10.20.30.1', 'Change it');
    await host.shows('For one phone: Grenadiers');
    const next = await host.scan();
    expect(next).toContain('http://10.20.30.1:7342/#');
    await guest.shows('Cut off from the host');
    await guest.tap('What to try');
    await guest.shows('If the host has changed network, scan its new code.', 'dialog');

    await guest.visit(next);
    await guest.shows('activate up to 3 units');
    await guest.shoot('Sentries', 'Baker');
    await host.shows('Sentries fire at Baker (28 in');
    expect(await host.text('body')).not.toContain('has left the network');
  });
}

test('a host with no window says when its code is dead, and when it is good again', async ({ room }) => {
  const rpc = cli(room.laptop, 'rpc');
  rpc.stdin?.end('{"type":"new_battle","source":{"scenario":"the-orchard"}}\n');
  rpc.stdout?.resume();
  await once(rpc, 'exit');
  const host = cli(room.laptop, 'serve', '--listen', '0.0.0.0:7342');
  let said = '';
  for (const stream of [host.stdout, host.stderr]) stream?.on('data', (text) => (said += text));
  await expect.poll(() => said).toContain('Stop it with');
  const link = /http:\/\/192\.168\.50\.1:7342\/#\w+/.exec(said)?.[0] ?? 'a link';
  expect(said).toContain(link);

  room.join('10.20.30');
  await expect.poll(() => said).toContain('192.168.50.1 has gone');
  said = '';
  room.join('192.168.50');
  await expect.poll(() => said).toContain(link);
});
