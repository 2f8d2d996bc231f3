// Seeded random players at the real screens. With SOAK set, they play at more tables and for longer.
import { expect, test, type Browser } from '@playwright/test';
import { Host } from '../browser/host';
import { WiFi } from '../browser/wifi';
import { Chance } from './chance';
import { Device } from './device';
import { games, seed, type Game } from './games';

const MOVES = Number(process.env.MOVES ?? (seed ? 400 : 110));
/** In this many moves, somebody must have been able to change something. */
const LONGEST_STANDSTILL = 100;

type Command = { type: string; does?: { type: string } };

class Table {
  readonly devices: Device[] = [];
  readonly trail: string[] = [];
  private battle = 0;

  constructor(
    private readonly browser: Browser,
    private readonly host: Host,
    private readonly game: Game,
    private readonly chance: Chance,
  ) {}

  async setUp(dice: string) {
    await this.host.start();
    const { start, patrol } = this.game;
    const made = patrol && (await this.host.call({ type: 'generate_scenario', seed: dice, ...patrol }));
    const source = made && { source: { file: { text: made.file.text } } };
    this.battle = (await this.host.call({ type: 'new_battle', seed: dice, ...start, ...source })).id;
    await this.addDevice('The host', !this.game.desktop);
    for (const [index] of this.game.seats.entries()) await this.addDevice(`Phone ${index + 1}`, true);
    for (const device of this.devices.toReversed()) await this.seat(device);
  }

  async clear() {
    for (const { page, wifi } of this.devices)
      await page
        .context()
        .close()
        .then(() => wifi?.close());
    await this.host.kill();
  }

  get changes() {
    return this.devices.reduce((sum, { traffic }) => sum + traffic.done.length, 0);
  }

  /** "3 place, 9 move, 4 fire". */
  get deedsOnTheMap() {
    const commands = this.devices.flatMap(({ traffic }) =>
      traffic.done.map(({ command }) => command as Command | undefined),
    );
    const kinds = commands.map((it) => (it?.type === 'map' ? it.does?.type : it?.type === 'fire' && it.type));
    return ['place', 'move', 'fire']
      .map((kind) => `${kinds.filter((it) => it === kind).length} ${kind}`)
      .join(', ');
  }

  async move() {
    const device = this.chance.pick(this.devices) as Device;
    const roll = this.chance.next();
    if (await this.hasLeft(device)) {
      // Wherever that is, it must have a way on.
      await device.controls();
      await this.seat(device);
    } else if (roll < 0.02) await device.reload();
    else if (roll < 0.1) await device.tapNamed(roll < 0.08 ? /^Undo$/ : /^Redo$/);
    else if (roll < 0.12) await device.tapNamed(/^Log$/).then(() => device.tapNamed(/^Rewind/));
    else if (this.game.onTheMap && roll > 0.65) await device.useTheMap();
    else await device.tapAnything(roll < 0.32 ? 'stalled' : roll < 0.5 ? 'twice' : 'once');
    expect(this.devices.flatMap(({ traffic }) => traffic.faults)).toEqual([]);
  }

  private async addDevice(name: string, isAPhone: boolean) {
    const viewport = isAPhone ? { width: 360, height: 640 } : { width: 1440, height: 900 };
    const context = await this.browser.newContext({ viewport, hasTouch: isAPhone });
    const note = (deed: string) => void this.trail.push(`${name} ${deed}`);
    this.devices.push(await Device.at(name, await context.newPage(), isAPhone, this.chance, note));
  }

  private async hasLeft({ page, wifi }: Device) {
    return wifi
      ? (await page.locator('.screen').count()) === 0
      : !page.url().endsWith(`battle/${this.battle}`);
  }

  private async seat(device: Device) {
    const seat = this.game.seats[this.devices.indexOf(device) - 1];
    this.trail.push(`${device.name} comes to the table`);
    if (!seat) return device.open(`${this.host.url}#/battle/${this.battle}`);
    const { invitation } = await this.host.call({ type: 'invite', battle: this.battle });
    for (const { id, seat: taken } of invitation.guests)
      if (JSON.stringify(taken) === JSON.stringify(seat))
        await this.host.call({ type: 'free_seat', guest: id });
    const { url } = (await this.host.call({ type: 'add_guest', seat })).invitation.guests.at(-1).link;
    await device.page.goto('about:blank');
    device.wifi?.close();
    device.wifi = await WiFi.to(url);
    await device.open(device.wifi.through(url));
    await expect(device.page.locator('.screen')).toBeVisible();
  }
}

for (const game of games) {
  test(`random players break nothing in ${game.name}`, async ({ browser }, info) => {
    test.setTimeout(180_000 + 2000 * MOVES);
    const table = new Table(
      browser,
      new Host(info.outputPath('data')),
      game,
      new Chance(`${seed} ${game.name}`),
    );
    const moves = Math.round(MOVES * (game.share ?? 1));
    try {
      await table.setUp(seed ?? '7');
      for (let move = 1, changes = 0; move <= moves; move++) {
        await table.move();
        if (move % LONGEST_STANDSTILL > 0) continue;
        expect(table.changes, 'a table with no way on').toBeGreaterThan(changes);
        changes = table.changes;
      }
      expect(table.changes, 'a table with no way on').toBeGreaterThan(0);
      const onTheMap = game.onTheMap ? `: ${table.deedsOnTheMap}` : '';
      console.log(`${game.name}: ${moves} moves, ${table.changes} changes${onTheMap}`);
    } catch (failure) {
      console.log(
        `${game.name}, after ${table.trail.length} moves. The last were:\n${table.trail.slice(-25).join('\n')}`,
      );
      for (const { name, page } of table.devices)
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
      throw failure;
    } finally {
      await table.clear();
    }
  });
}
