// What a handicap does in each game.
import { expect, test } from 'vitest';
import { playEvening } from '../engine/bot-evening.ts';
import { Match } from '../engine/match.ts';
import { decodeReplay, encodeReplay } from '../engine/replay.ts';
import type { Result } from '../engine/rules.ts';
import { rankedRunsOf } from '../engine/run-ranking.ts';
import { createSetup, select } from '../engine/selection.ts';
import { Face, fromRows } from './minefield/faces.ts';
import type { Level, View } from './minefield/types.ts';
import { findGame } from './registry.ts';
import { hurtHero } from './worminator/combat/damage.ts';
import type { Hero, World } from './worminator/state.ts';
import { bars } from './worminator/units.ts';

function playRound(gameId: string, mode: string, handicaps: number[], seed = '1') {
  const game = findGame(gameId);
  const plan = { rounds: 1, seed, handicaps, strengthsIn: () => [2, 2] as const };
  const [played] = playEvening(game, select(game, { mode }), plan);
  const { referee } = played as NonNullable<typeof played>;
  return { game, referee, result: referee.match.result() as Result };
}

function start(gameId: string, levelId: string, handicaps: number[], seed = '1') {
  const game = findGame(gameId);
  const setup = createSetup(game, select(game, { levelId }), [0], seed);
  return {
    setup,
    match: Match.start(game.rules, { ...setup, seats: handicaps.map((handicap) => ({ bot: 0, handicap })) }, seed),
  };
}

test.each([
  ['minefield', 'race'],
  ['minefield', 'rush'],
  ['mango', 'versus'],
  ['mango', 'hunt'],
])('in %s %s a large one wins between equals, earns no row, and is kept in the replay', (gameId, mode) => {
  const { game, referee, result } = playRound(gameId, mode, [0, 85]);
  expect(result.seats.map(({ place }) => place)).toEqual([2, 1]);
  expect(rankedRunsOf(game, referee.setup, result)).toEqual([]);
  const file = encodeReplay({ ...referee.recording(), rulesId: '', hash: '', names: [] });
  expect(decodeReplay(file).setup.seats).toEqual([{ bot: 2 }, { bot: 2, handicap: 85 }]);
});

test.each(['1', '2', '3', '4', '5'])(
  'a head start opens its share of board %s, flags only mines, and leaves work',
  (seed) => {
    const { setup, match } = start('minefield', 'medium', [0, 50, 90], seed);
    const own = (seat: number) => (match.view(seat) as View).sweepers[seat];
    const [none = 0, half = 0, most = 0] = [0, 1, 2].map((seat) => own(seat)?.percent);
    expect(Math.abs(half - (none + (100 - none) / 2))).toBeLessThan(4);
    expect([most > 88, own(2)?.status]).toEqual([true, 'playing']);
    const flagged = fromRows(own(2)?.rows ?? []).flatMap((face, cell) => (face === Face.Flag ? cell : []));
    expect(flagged.length).toBeGreaterThan(0);
    expect((setup.level as Level).mines).toEqual(expect.arrayContaining(flagged));
    expect((match.view(0) as View).sweepers[2]?.rows).toBeNull();
  },
);

test('armour takes its share off every hit', () => {
  const world = start('worminator', 'first-strike', [0, 50]).match as unknown as World;
  const [plain, armoured] = world.state.heroes.map((hero: Hero) => {
    const { health } = hero;
    hurtHero(world, hero, bars(2), true);
    return health - hero.health;
  });
  expect(plain).toBe(2 * (armoured ?? 0));
});
