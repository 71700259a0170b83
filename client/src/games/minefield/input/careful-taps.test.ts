import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Face } from '#shared/games/minefield/faces.ts';
import { createGrid } from '#shared/games/minefield/grid.ts';
import { Viewport } from '../scene/viewport.ts';
import { FINGER, isInDoubt } from './careful-taps.ts';

const HARD = createGrid({ width: 30, height: 16 });
const COVERED = new Array<number>(HARD.cellCount).fill(Face.Covered);

/** Hard, turned, on a screen with two pixels to each of CSS. */
function phoneWith(cellSize: number) {
  const viewport = new Viewport();
  const area = { left: 8, top: 180, width: 32 * cellSize, height: 60 * cellSize };
  viewport.fit(HARD, area, 2, { isTouch: true, largestCell: 48, mayTurn: true });
  const near = (cell: number, dx: number, dy: number) => {
    const { x, y } = viewport.middleOf(cell);
    return { x: x / 2 + dx, y: y / 2 + dy };
  };
  return { viewport, near };
}

test('a tap that misses by less than half a finger never opens another cell at once, however small they are', () => {
  const miss = fc.integer({ min: 1 - FINGER / 2, max: FINGER / 2 - 1 });
  const size = fc.integer({ min: 12, max: 39 });
  const property = fc.property(size, fc.nat(HARD.cellCount - 1), miss, miss, (cellSize, meant, dx, dy) => {
    const { viewport, near } = phoneWith(cellSize);
    const at = near(meant, dx, dy);
    const hit = viewport.cellAt(viewport.fromCss(at));
    return hit === null || hit === meant || isInDoubt(viewport, HARD, COVERED, at);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a tap is not in doubt in the middle of a cell, nor towards a neighbour that is open', () => {
  const { viewport, near } = phoneWith(23);
  const cell = 5 * HARD.width + 5;
  expect(isInDoubt(viewport, HARD, COVERED, near(cell, 4, -4))).toBe(false);
  expect(isInDoubt(viewport, HARD, COVERED, near(cell, 0, 10))).toBe(true);
  expect(isInDoubt(viewport, HARD, COVERED.with(cell + 1, 2), near(cell, 0, 10))).toBe(false);
});
