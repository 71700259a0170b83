import { z } from 'zod';
import { LONGEST_LOADED_SIDE } from './levels.ts';
import type { Level } from './types.ts';

const Side = z.int().min(1).max(LONGEST_LOADED_SIDE);
const Cells = z.array(z.int().min(0)).max(LONGEST_LOADED_SIDE * LONGEST_LOADED_SIDE);

export const levelSchema: z.ZodType<Level> = z
  .object({ width: Side, height: Side, mines: Cells, spares: Cells, start: z.int().min(0).nullable() })
  .refine(({ width, height, mines }) => mines.length < width * height, 'A board needs at least one safe cell.')
  .refine(({ width, height, mines, spares, start }) => {
    const cells = [...mines, ...spares, ...(start === null ? [] : [start])];
    return new Set(cells).size === cells.length && cells.every((cell) => cell < width * height);
  }, 'The mines, the spares and the start must be different cells of the board.');
