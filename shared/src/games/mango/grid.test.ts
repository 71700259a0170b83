import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, Grid, NOWHERE, UNREACHABLE } from './grid.ts';

test('a way leads to a goal exactly when one step along it is one step nearer', () => {
  const row = fc.stringMatching(/^[#...]{6}$/);
  fc.assert(
    fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), (rows) => {
      const grid = new Grid(rows);
      const isSound = (from: number, goal: number) =>
        grid.distance(from, goal) === UNREACHABLE ||
        DIRECTIONS.every((way) => {
          const next = grid.next(from, way);
          const isNearer = next !== NOWHERE && grid.distance(next, goal) === grid.distance(goal, from) - 1;
          return grid.leadsTo(from, way, goal) === isNearer;
        });
      return grid.floors.every((from) => grid.floors.every((goal) => isSound(from, goal)));
    }),
    { seed: 1 },
  );
});

test.each([
  { where: 'in a corridor', square: 4, heading: 1, way: 1 },
  { where: 'at a bend', square: 7, heading: 1, way: 0 },
  { where: 'in a dead end', square: 8, heading: 0, way: 2 },
  { where: 'at a fork', square: 1, heading: 3, way: null },
] as const)('the only way $where is $way', ({ square, heading, way }) => {
  expect(new Grid(['...', '#.#', '#..']).onlyWay(square, heading)).toBe(way);
});
