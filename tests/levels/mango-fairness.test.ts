import { expect, test } from 'vitest';
import { winShares } from '#shared/games/mango/testing/bot-match.ts';

test.each([
  ['courtyard', 2],
  ['courtyard', 3],
  ['courtyard', 8],
  ['turbine-hall', 8],
  ['crystal-pit', 8],
  ['endless', 8],
  ['endless-large', 8],
])(
  'on %s, over 200 matches of %i equal bots, no seat or start wins under half or over twice its share',
  (levelId, count) => {
    const { seats, starts } = winShares(levelId, count, 200);
    for (const share of [...seats, ...starts]) {
      expect(share * count).toBeGreaterThanOrEqual(0.5);
      expect(share * count).toBeLessThanOrEqual(2);
    }
  },
);
