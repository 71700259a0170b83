import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNumber } from '../faces.ts';
import { readPosition } from '../position.ts';
import { everyLayout, smallPosition } from '../testing/every-layout.ts';
import { solveExactly } from './exact.ts';

const sorted = (cells: readonly number[]) => cells.toSorted((a, b) => a - b);

test('the solver proves just what holds in every layout that fits the numbers and the mine count', () => {
  const property = fc.property(smallPosition, ({ grid, mines, shut, faces }) => {
    const layouts = everyLayout(grid, faces, mines.length);
    const knowledge = readPosition(grid, mines.length, faces);
    while (knowledge.deduce('exact'));
    const provenSafe = knowledge.safe.filter((cell) => !isNumber(faces[cell]));
    expect(sorted(provenSafe)).toEqual(sorted(shut.filter((cell) => !layouts.some((layout) => layout.includes(cell)))));
    expect(sorted(knowledge.mines)).toEqual(
      sorted(shut.filter((cell) => layouts.every((layout) => layout.includes(cell)))),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test('a frontier with more layouts than could ever be listed is solved by the mine count', () => {
  const coinTosses = Array.from({ length: 300 }, (_, pair) => ({ cells: [2 * pair, 2 * pair + 1], mines: 1 }));
  expect(solveExactly(coinTosses, { cellCount: 605, mines: 300 })?.elsewhere).toBe('safe');
  expect(solveExactly(coinTosses, { cellCount: 605, mines: 305 })?.elsewhere).toBe('mines');
  expect(solveExactly(coinTosses, { cellCount: 605, mines: 302 })).toEqual({
    safe: [],
    mines: [],
    elsewhere: 'unknown',
  });
});

test('a web of clues that is too wide is given up, not guessed at', () => {
  const side = 30;
  const line = (first: number, stride: number) => ({
    cells: Array.from({ length: side }, (_, step) => first + step * stride),
    mines: side / 2,
  });
  const rowsAndColumns = Array.from({ length: side }, (_, index) => [line(index * side, 1), line(index, side)]).flat();
  expect(solveExactly(rowsAndColumns, null)).toBeNull();
});
