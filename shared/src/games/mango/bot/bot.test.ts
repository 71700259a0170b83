import { expect, test } from 'vitest';
import { LEVELS } from '../levels.ts';
import { playBots } from '../testing/bot-match.ts';

const SEEDS = ['1', '2', '3', '4', '5', '6'];

test.each(LEVELS)('a strong bot can clear $id', ({ id, maxPlayers }) => {
  const seats = maxPlayers > 1 ? ([3, 3] as const) : ([3] as const);
  expect(SEEDS.some((seed) => playBots(id, seats, seed).result.finished)).toBe(true);
});

test.each([
  [3, 1, 11],
  [3, 2, 8],
  [2, 1, 10],
] as const)('strength %i beats strength %i at least %i times in 12', (strong, weak, least) => {
  const results = Array.from({ length: 12 }, (_, seed) => playBots('courtyard', [weak, strong], String(seed)).result);
  expect(results.filter(({ seats }) => seats[1]?.place === 1).length).toBeGreaterThanOrEqual(least);
});

test.each([6, 12])('bots whose input is %i ticks late still finish the default maze', (lateTicks) => {
  for (const seed of SEEDS.slice(0, 3))
    expect(playBots('courtyard', [3, 3], seed, lateTicks).result.finished).toBe(true);
});
