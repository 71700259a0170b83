import { z } from 'zod';
import { LONGEST_PUZZLE_SIDE, type Puzzle } from './puzzle.ts';
import type { RushLevel } from './types.ts';

const MOST_PUZZLES = 100;

const Row = z
  .string()
  .max(LONGEST_PUZZLE_SIDE)
  .regex(/^[0-8#F_]+$/, 'A row holds the digits 0 to 8 and the signs # F _.');

export const puzzleSchema: z.ZodType<Puzzle> = z
  .object({
    rows: z.array(Row).min(1).max(LONGEST_PUZZLE_SIDE),
    minesLeft: z
      .int()
      .min(0)
      .max(LONGEST_PUZZLE_SIDE * LONGEST_PUZZLE_SIDE)
      .nullable(),
  })
  .refine(
    ({ rows }) => rows.every(({ length }) => length === rows[0]?.length),
    "A puzzle's rows must be of one length.",
  );

export const rushLevelSchema: z.ZodType<RushLevel> = z.object({
  puzzles: z.array(puzzleSchema).min(1).max(MOST_PUZZLES),
  isTimed: z.boolean(),
});
