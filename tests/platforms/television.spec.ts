// The table screen in the oldest Chromium that it is built for. It needs Debian's python3-pyqt5.qtwebengine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import { Host } from '../browser/host';
import { crossroads, deployed } from '../browser/mapTable';
import { orchard } from '../browser/player';
import { kill } from '../programs';

const card = { type: 'play_card', card: 4 };
const shot = { type: 'fire', firer: 1, target: 7, range: 2 };
const SCENES = [
  ['firefight', orchard, [card, shot], 'screen', 'Baker fires at Sentries'],
  ['map', crossroads(), [...deployed, card], 'screen', 'activate up to'],
  ['ogre', { source: { scenario: 'hold-the-post' } }, [], 'screen', 'Treads 45/45'],
  ['hall', { source: { scenario: 'new-dover-for-six' } }, [], 'screen', 'Scan the card'],
  ['player', orchard, [], { side: 0 }, 'Airborne: play a card'],
] as const;

test('Chromium 87 shows each game’s table screen', async () => {
  const host = new Host(test.info().outputPath('data'));
  const flags = `--disable-gpu${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;
  const television = spawn('/usr/bin/python3', [`${import.meta.dirname}/television.py`], {
    env: { ...process.env, HOME: test.info().outputPath(), QTWEBENGINE_CHROMIUM_FLAGS: flags },
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  const replies = createInterface(television.stdout);
  async function tell(line: string) {
    television.stdin.write(`${line}\n`);
    const { value, faults } = JSON.parse((await once(replies, 'line'))[0]);
    expect(faults).toEqual([]);
    return value;
  }
  const shows = (text: string) => expect.poll(() => tell('document.body?.textContent ?? ""')).toContain(text);
  try {
    await host.start();
    expect(await tell('navigator.userAgent')).toContain('Chrome/87.');
    for (const [name, battle, commands, seat, text] of SCENES) {
      const { id } = await host.call({ type: 'new_battle', ...battle });
      await host.call({ type: 'invite', battle: id });
      const { invitation } = await host.call({ type: 'add_guest', seat });
      await tell(invitation.guests[0].link.url);
      for (const command of commands) await host.call({ type: 'act', battle: id, command });
      await shows(text);
      // Most of a screen's sizes follow from the window's height, by a unit that this browser lacks.
      expect(await tell('document.querySelector(".screen").offsetHeight')).toBe(720);
      await new Promise((painted) => setTimeout(painted, 1000));
      await tell(test.info().outputPath(`${name}.png`));
    }
  } finally {
    await Promise.all([kill(television), host.kill()]);
  }
});
