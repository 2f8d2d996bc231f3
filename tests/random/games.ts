// The tables that the random players sit at. The app says what is bundled.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { built } from '../programs';
import { Chance } from './chance';

export interface Game {
  name: string;
  start: object;
  /** The order for a patrol, which is then the battle's source. */
  patrol?: object;
  onTheMap?: boolean;
  /** A phone for each. */
  seats: unknown[];
  desktop?: boolean;
  /** Its share of the moves. */
  share?: number;
}

export const seed = process.env.SOAK;

function ask(type: string) {
  const data = mkdtempSync(join(tmpdir(), 'adjutant-'));
  const reply = execFileSync(built('adjutant-cli'), ['rpc', '--data', data], {
    input: JSON.stringify({ type }),
  });
  rmSync(data, { recursive: true });
  return JSON.parse(String(reply));
}

const ruleSets: string[] = ask('bundled_rule_sets').rule_sets.map(({ id }: { id: string }) => id);
const sides = [{ side: 0 }, { side: 1 }];
const teams = [1, 2].map((team) => ({ teams: [{ team, role: 'commander' }] }));
const scenario = (id: string, settings?: object) => ({ source: { scenario: id }, settings });

export const games: Game[] = [
  { name: 'a solo firefight', start: scenario('the-orchard', { solo: [null, 'steady'] }), seats: [] },
  { name: 'a firefight with phones', start: scenario('rue-des-tanneurs', { dice: 'totals' }), seats: sides },
  { name: 'the buildings tracker', start: { source: 'buildings' }, seats: [] },
  { name: 'Ogre', start: scenario('hold-the-post'), seats: [], desktop: true },
  { name: 'Ogre with phones', start: scenario('the-lights-of-varnholm'), seats: sides },
  { name: 'a hall', start: scenario('new-dover-for-six'), seats: [], desktop: true },
  { name: 'a hall with phones', start: scenario('the-new-dover-patrol'), seats: teams, desktop: true },
];
for (const [index, rule_set] of ruleSets.entries()) {
  const settings = [{ dice: 'totals' }, { draws: 'real' }, { solo: [null, 'bold'], dice: 'faces' }][
    index % 3
  ];
  const start = { ...scenario('rue-des-tanneurs', settings), rule_set };
  games.push({
    name: `the rules ${rule_set}`,
    start,
    seats: seed && index % 3 < 2 ? sides : [],
    share: seed ? 1 : 0.3,
  });
}

const someDice = (chance: Chance) => chance.pick(['app', 'app', 'faces', 'totals']);
const bundled: { id: string; game: string }[] = seed ? ask('scenarios').scenarios : [];
const missions: [string, string][] = seed ? ask('patrol_choices').missions : [];

for (const { id, game } of bundled) {
  const chance = new Chance(`${seed} ${id}`);
  const settings = game === 'plenary' ? undefined : { dice: someDice(chance) };
  const seats = chance.next() < 0.5 ? [] : game === 'plenary' ? teams : sides;
  // It has only one player.
  const phones = id === 'luck-of-the-draw' ? seats.slice(0, 1) : seats;
  const rule_set = game === 'firefight' ? chance.pick([undefined, undefined, ...ruleSets]) : undefined;
  games.push({
    name: id,
    start: { ...scenario(id, settings), rule_set },
    seats: phones,
    desktop: chance.next() < 0.4,
  });
}

/** By turns against the opponent, on one device, and with phones. */
function onTheMap(name: string, nth: number, start: object, patrol?: object): Game {
  const chance = new Chance(`${seed} ${name}`);
  const solo = nth % 3 === 0 ? [null, chance.pick(['steady', 'cautious', 'bold'])] : [];
  return {
    name: `${name} on the map`,
    start: { ...start, settings: { map: true, solo, dice: someDice(chance) } },
    patrol,
    onTheMap: true,
    seats: nth % 3 === 2 ? sides : [],
    desktop: chance.next() < 0.4,
  };
}

// Each list takes the rule sets in turn, from a place that the seed picks.
const rulesFor = (nth: number) => [undefined, ...ruleSets][(nth + Number(seed)) % (ruleSets.length + 1)];
games.push(
  ...missions.map(([mission], nth) =>
    onTheMap(`the mission ${mission}`, nth, {}, { mission, rule_set: rulesFor(nth) }),
  ),
  ...bundled
    .filter(({ game }) => game === 'firefight')
    .map(({ id }, nth) => onTheMap(id, nth + 1, { ...scenario(id), rule_set: rulesFor(nth) })),
);
