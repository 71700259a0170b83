import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coach } from '../coach.ts';
import { cellAt } from '../grid.ts';
import { bruteForce } from '../testing/brute-force.ts';
import { drawPuzzle } from '../testing/drawn-rush.ts';
import { smallPosition } from '../testing/every-layout.ts';
import { correct } from './correction.ts';
import { cutOut } from './cut-out.ts';
import { solve } from './puzzle.ts';

const mistakeAt = (cell: number, marked: number[] = []) => ({ index: 0, cell, isFlag: false, marked });

test.each([
  { pattern: 'single', picture: '1# __', minesLeft: null },
  { pattern: 'oneOne', picture: '11_ ###', minesLeft: null },
  { pattern: 'oneTwo', picture: '_12_ ####', minesLeft: null },
  { pattern: 'oneTwoOne', picture: '_121_ #####', minesLeft: null },
  { pattern: 'overlap', picture: '_13# ####', minesLeft: null },
  { pattern: 'reduction', picture: 'F__ 22_ ###', minesLeft: null },
  { pattern: 'chain', picture: '#1#_ 1_1# #1##', minesLeft: null },
  { pattern: 'count', picture: '1## ###', minesLeft: 1 },
])('$picture is graded $pattern', ({ pattern, picture, minesLeft }) => {
  const solution = solve(drawPuzzle(picture, minesLeft));
  expect(solution.steps).not.toEqual([]);
  expect(solution.pattern).toBe(pattern);
});

test('a correction names the hardest step that was missed on the way to the cell', () => {
  const puzzle = drawPuzzle('11_1 ####');
  expect(correct(puzzle, mistakeAt(7))).toMatchObject({ truth: 'mine', step: { pattern: 'oneOne', safe: [6] } });
  expect(correct(puzzle, mistakeAt(7, [6]))).toMatchObject({ step: { pattern: 'single', mines: [7] } });
  expect(correct(puzzle, mistakeAt(4))).toMatchObject({ truth: 'unknown', step: { pattern: 'oneOne' } });
});

test('a position that is cut out of a board has an answer, and that answer is true of the board', () => {
  let kept = 0;
  const property = fc.property(smallPosition, ({ grid, mines, faces }) => {
    const lesson = coach(grid, mines.length, faces, mines[0] ?? 0);
    if (lesson.kind !== 'avoidable') return;
    const { proof } = lesson;
    const cut = cutOut(grid, mines.length, faces, proof);
    if (!cut) throw new Error('A proof on a small board always fits.');
    const { puzzle, part } = cut;
    const onBoard = (cell: number) =>
      cellAt(grid, part.left + (cell % part.width), part.top + Math.floor(cell / part.width));
    const answer = bruteForce(puzzle);
    expect(answer.safe.map(onBoard)).toContain(proof.safe);
    expect(answer.safe.map(onBoard).filter((cell) => mines.includes(cell ?? 0))).toEqual([]);
    expect(mines).toEqual(expect.arrayContaining(answer.mines.map(onBoard)));
    kept++;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(kept).toBeGreaterThan(100);
});
