import fc from 'fast-check';
import { Face, isNumber } from '../faces.ts';
import { createGrid, type Grid } from '../grid.ts';
import { layOut } from '../layout.ts';

/** Every layout that fits the count, if any, and the numbers, by trying them all. It shares nothing with the solver. */
export function everyLayout(
  grid: Grid,
  faces: readonly number[],
  mineCount: number | null,
  numbers = [...faces.keys()].filter((cell) => isNumber(faces[cell])),
): number[][] {
  const shut = [...faces.keys()].filter((cell) => !isNumber(faces[cell]));
  const subsets = shut.reduce<number[][]>(
    (sets, cell) => sets.concat(sets.filter(({ length }) => length !== mineCount).map((set) => [...set, cell])),
    [[]],
  );
  const fits = (mines: number[]) =>
    numbers.every((cell) => grid.around(cell).filter((other) => mines.includes(other)).length === faces[cell]);
  return subsets.filter((mines) => (mineCount ?? mines.length) === mines.length && fits(mines));
}

/** A small board with some of its safe cells open, whether or not play could have led there. */
export const smallPosition = fc
  .record({ width: fc.integer({ min: 2, max: 5 }), height: fc.integer({ min: 2, max: 4 }) })
  .chain((size) => {
    const cells = [...new Array(size.width * size.height).keys()];
    return fc.record({
      size: fc.constant(size),
      shut: fc.shuffledSubarray(cells, {
        minLength: Math.min(cells.length - 1, 7),
        maxLength: Math.min(cells.length, 13),
      }),
      mineCount: fc.integer({ min: 1, max: Math.min(cells.length - 2, 6) }),
    });
  })
  .map(({ size, shut, mineCount }) => {
    const grid = createGrid(size);
    const mines = shut.slice(0, mineCount);
    const faces = layOut(grid, mines).under.map((face, cell) => (shut.includes(cell) ? Face.Covered : face));
    return { grid, mines, shut, faces };
  });
