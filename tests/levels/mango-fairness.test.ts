import { expect, test } from 'vitest';
import { winShares } from '#shared/games/mango/testing/bot-match.ts';
import { IS_LONG } from '../support/length.ts';

const DEFAULT_MAZE: [levelId: string, count: number][] = [
  ['rock-pool', 2],
  ['glow-cave', 3],
];
/** These are a thousand matches of eight bots. */
const FULL_HOUSES = ['courtyard', 'turbine-hall', 'crystal-pit', 'endless', 'endless-large'].map(
  (levelId): [string, number] => [levelId, 8],
);

test.each(IS_LONG ? [...DEFAULT_MAZE, ...FULL_HOUSES] : DEFAULT_MAZE)(
  'on %s, over 200 matches of %i equal bots, no seat or start wins under half or over twice its share',
  (levelId, count) => {
    const { seats, starts } = winShares(levelId, count, 200);
    for (const share of [...seats, ...starts]) {
      expect(share * count).toBeGreaterThanOrEqual(0.5);
      expect(share * count).toBeLessThanOrEqual(2);
    }
  },
);
