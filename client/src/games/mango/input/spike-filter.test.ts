import { expect, test } from 'vitest';
import { createSpikeFilter } from './spike-filter.ts';

test.each([
  { what: 'a lone spike is dropped', gapMs: 1, moves: [2, 3, 900, 2, 3], kept: [2, 3, 2, 3] },
  { what: 'a flick is kept whole', gapMs: 16, moves: [9, 70, 420, 900, 500, 40], kept: [9, 70, 420, 900, 500, 40] },
  { what: 'a flick with no run-up loses one report', gapMs: 16, moves: [1, 400, 600, 300], kept: [1, 600, 300] },
  { what: "a slow frame's moves, added together, are kept", gapMs: 120, moves: [3, 900, 3], kept: [3, 900, 3] },
])('$what', ({ gapMs, moves, kept }) => {
  const isReal = createSpikeFilter();
  expect(moves.filter((pixels, index) => isReal(pixels, index * gapMs))).toEqual(kept);
});
