import { expect, test } from 'vitest';
import { DAILY_LEVEL, QUEST_LEVELS, VERSUS_LEVELS } from '../levels.ts';
import { playBots } from '../testing/bot-match.ts';

const SEEDS = ['1', '2', '3', '4', '5', '6'];

test.each([...QUEST_LEVELS, DAILY_LEVEL])('a strong bot can clear $id', ({ id }) => {
  expect(SEEDS.some((seed) => playBots(id, [3], seed).result.finished)).toBe(true);
});

test.each(VERSUS_LEVELS)('on $id, strong bots carry boxes to the post', ({ id }) => {
  for (const { stats } of playBots(id, [3, 3], '1').result.seats) expect(stats.delivered).toBeGreaterThan(0);
});

test.each([
  [3, 1, 11],
  [3, 2, 8],
  [2, 1, 10],
] as const)('strength %i beats strength %i at least %i times in 12', (strong, weak, least) => {
  const results = Array.from({ length: 12 }, (_, seed) => playBots('courtyard', [weak, strong], String(seed)).result);
  expect(results.filter(({ seats }) => seats[1]?.place === 1).length).toBeGreaterThanOrEqual(least);
});

test.each([6, 12])('bots whose input is %i ticks late still make their corners', (lateTicks) => {
  const boxesEaten = (late: number) =>
    SEEDS.slice(0, 3)
      .flatMap((seed) => playBots('courtyard', [3, 3], seed, { lateTicks: late }).result.seats)
      .reduce((sum, { stats }) => sum + (stats.boxes ?? 0), 0);
  expect(boxesEaten(lateTicks)).toBeGreaterThan(boxesEaten(0) * 0.8);
});
