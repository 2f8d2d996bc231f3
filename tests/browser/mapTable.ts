import { expect, type Player } from './player';

type Point = [number, number];

const squad = (name: string, keys = '') => `{ name = "${name}", ${keys} figures = [{ count = 8 }] }`;

/** A step is 4 in. The wood stands between Baker and Zulu, and Yankee is behind the hedge. */
export const crossroads = (more = '', zulu = '') => ({
  source: {
    file: {
      text: `game = "firefight"\nname = "Crossroads"\nrules.specials = "off"\n${more}
        table = { width = 12, depth = 10, terrain = [
          { kind = "zone", side = "blue", at = [0, 8], size = [12, 2] },
          { kind = "zone", side = "red", at = [0, 0], size = [12, 2] },
          { kind = "hedge", points = [[1, 4.3], [4, 4.3]] },
          { kind = "wood", points = [[7, 4], [11, 4], [11, 6], [7, 6]], label = "Copse" },
        ] }
        sides = [
          { id = "blue", name = "Blue", units = [${squad('Able')}, ${squad('Baker')}] },
          { id = "red", name = "Red", units = [${squad('Yankee')}, ${squad('Zulu', zulu)}] },
        ]`,
    },
  },
});

export const [ABLE, BAKER, YANKEE, ZULU]: Point[] = [
  [2, 8],
  [9, 8],
  [2, 4],
  [9, 3],
];

export const deployed = [
  { type: 'map', does: { type: 'switch', on: true } },
  ...[ABLE, BAKER, YANKEE, ZULU].map((at, unit) => ({ type: 'map', does: { type: 'place', unit, at } })),
];

export const mapOf = (player: Player) => player.region('Map');

/** Where a place on the table is on the screen, however the map is zoomed or turned. */
export async function onScreen(player: Player, at: Point, within = mapOf(player)) {
  return within.locator('svg > g[pointer-events=none]').evaluate((table: SVGGElement, [east, south]) => {
    const { x, y } = new DOMPoint(east, south).matrixTransform(table.getScreenCTM() ?? undefined);
    return { x, y };
  }, at);
}

export async function tapMap(player: Player, ...places: Point[]) {
  for (const at of places) {
    const { x, y } = await onScreen(player, at);
    await player.page.mouse.click(x, y);
    await player.settled();
  }
}

export async function counterOf(player: Player, battle: number, unit: number) {
  const { view } = await player.host.call({ type: 'view', battle });
  return view.map.counters.find((it: { unit: number }) => it.unit === unit);
}

/** To within a pixel or two. */
export async function expectAt(player: Player, battle: number, unit: number, [east, south]: Point) {
  const away = async () => {
    const [x, y] = (await counterOf(player, battle, unit))?.at ?? [];
    return Math.hypot(x - east, y - south);
  };
  await expect.poll(away).toBeLessThan(0.15);
}
