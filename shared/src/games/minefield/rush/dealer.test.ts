import { expect, test } from 'vitest';
import { createRandom } from '../../../engine/random.ts';
import type { Pattern } from '../solver/patterns.ts';
import { bruteForce, type Opinion } from '../testing/brute-force.ts';
import { dealPuzzles, LADDER } from './dealer.ts';
import { rushLevelSchema } from './level-schema.ts';
import { keyOf, solve } from './puzzle.ts';

const CHECKED = 10_000;

const NEEDS: Record<Pattern, Opinion['needs']> = {
  single: 'one number',
  oneOne: 'two numbers',
  oneTwo: 'two numbers',
  oneTwoOne: 'two numbers',
  overlap: 'two numbers',
  reduction: 'two numbers',
  chain: 'more numbers',
  count: 'the count',
};

const deal = (seed: string) => dealPuzzles(createRandom(seed));
const inOrder = (cells: readonly number[]) => cells.toSorted((a, b) => a - b);

test('brute force agrees with the answer and the grade of 10,000 dealt puzzles', { timeout: 200_000 }, () => {
  let checked = 0;
  for (let seed = 0; checked < CHECKED; seed++) {
    for (const [index, puzzle] of deal(`seed ${seed}`).entries()) {
      const { safe, mines } = solve(puzzle);
      const needs = NEEDS[LADDER[index] as Pattern];
      expect(bruteForce(puzzle), keyOf(puzzle)).toEqual({ safe: inOrder(safe), mines: inOrder(mines), needs });
      checked++;
    }
  }
});

test('a seed deals the same rising sequence each time, with no puzzle twice, and another seed deals another', () => {
  const puzzles = deal('a');
  expect(deal('a')).toEqual(puzzles);
  expect(rushLevelSchema.parse({ puzzles, isTimed: true }).puzzles).toEqual(puzzles);
  const grades = [...new Set(puzzles.map((puzzle) => solve(puzzle).pattern))];
  expect(grades).toEqual(['single', 'oneOne', 'oneTwo', 'oneTwoOne', 'reduction', 'count', 'chain']);
  const keys = new Set(puzzles.map(keyOf));
  expect(keys.size).toBe(LADDER.length);
  expect(deal('b').filter((puzzle) => keys.has(keyOf(puzzle))).length).toBeLessThan(LADDER.length / 20);
});
