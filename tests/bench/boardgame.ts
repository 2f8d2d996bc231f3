// The same shot in boardgame.io: ten squads of eight a side, dice to hit, damage, and a test of morale.
import { createRequire } from 'node:module';

type Figure = { dice: number; leader: boolean; health: 'fit' | 'wounded' | 'dead' };
type Squad = { name: string; figures: Figure[]; morale: number; cover: boolean; fired: boolean };
type Table = { squads: Squad[]; specials: Record<string, string | null> };
type Random = { D6(count: number): number[]; D10(count: number): number[]; Die(sides: number): number };

const squad = (_: unknown, at: number): Squad => ({
  name: `Squad ${at}`,
  figures: Array.from({ length: 8 }, (_, place) => ({
    dice: place === 1 ? 3 : 1,
    leader: place === 0,
    health: 'fit',
  })),
  morale: 0,
  cover: false,
  fired: false,
});

function fire({ G, random }: { G: Table; random: Random }, firer: number, target: number, range: number) {
  const [from, at] = [G.squads[firer], G.squads[target]];
  if (from.fired || from.morale > 1) return 'INVALID_MOVE';
  from.fired = true;
  const fit = (it: Squad) => it.figures.filter(({ health }) => health === 'fit');
  const need = range + (at.cover ? 2 : 0) + from.morale;
  const hits = random.D10(fit(from).reduce((sum, it) => sum + it.dice, 0)).filter((face) => face >= need);
  const results = hits.length > 0 ? random.D6(hits.length).filter((face) => face <= 4) : [];
  for (const face of results.toSorted()) {
    const figure = fit(at).at(-1);
    if (figure) figure.health = face <= 2 ? 'dead' : 'wounded';
  }
  if (results.length === 0) return;
  const lost = Math.floor((10 * (8 - fit(at).length)) / 8);
  const over = random.Die(100) - (65 - 5 * lost - (at.figures[0].health === 'fit' ? 0 : 10));
  if (over > 0) at.morale += over > 30 ? 2 : 1;
}

/** Seconds for each shot, from the move to the state that its player is shown. */
export function shots(battles: number) {
  process.env.NODE_ENV = 'production';
  const { Client } = createRequire(import.meta.url)('boardgame.io/client');
  const game = {
    setup: (): Table => ({
      squads: Array.from({ length: 20 }, squad),
      specials: { 0: 'ambush', 1: 'landmine' },
    }),
    playerView: ({ G, playerID }: { G: Table; playerID: string }) => ({
      ...G,
      specials: { [playerID]: G.specials[playerID] },
    }),
    moves: { fire },
  };
  return Array.from({ length: battles }).flatMap(() => {
    const client = Client({ game, numPlayers: 2, playerID: '0', debug: false });
    client.start();
    return [0, 1, 2].map((firer) => {
      const start = performance.now();
      client.moves.fire(firer, 10 + firer, 6);
      const { G } = client.getState();
      const seconds = (performance.now() - start) / 1000;
      if (!G.squads[firer].fired) throw new Error('The shot was not made.');
      return seconds;
    });
  });
}
