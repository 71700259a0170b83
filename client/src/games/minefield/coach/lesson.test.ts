import { expect, test } from 'vitest';
import { fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { solve } from '#shared/games/minefield/rush/puzzle.ts';
import { bruteForce } from '#shared/games/minefield/testing/brute-force.ts';
import { EXAMPLES } from './examples.ts';
import { LESSON, LESSON_PUZZLES } from './lesson.ts';

test('each page of the lesson has the answer that its text speaks of, and rings only numbers', () => {
  expect(LESSON_PUZZLES.map(bruteForce)).toEqual([
    { mines: [12], safe: [], needs: 'one number' },
    { mines: [], safe: [17], needs: 'one number' },
    { mines: [12, 13], safe: [], needs: 'one number' },
    { mines: [13], safe: [14], needs: 'one number' },
    { mines: [8, 18], safe: [9, 13], needs: 'one number' },
    { mines: [], safe: [17], needs: 'two numbers' },
    { mines: [], safe: [19], needs: 'the count' },
  ]);
  for (const { picture, ringed } of LESSON) {
    expect(ringed.filter((cell) => !isNumber(fromRows(picture.split(' '))[cell]))).toEqual([]);
  }
});

test.each(Object.entries(EXAMPLES))(
  'the example of %s is a possible position that starts with it',
  (pattern, puzzle) => {
    const { steps, safe, mines, pattern: grade } = solve(puzzle);
    expect([steps[0]?.pattern, grade]).toEqual([pattern, pattern]);
    const opinion = bruteForce(puzzle);
    expect([new Set(opinion.safe), new Set(opinion.mines)]).toEqual([new Set(safe), new Set(mines)]);
  },
);
