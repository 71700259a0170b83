// The positions that the player has got wrong, kept until they have solved them at the first try.
import { useMemo } from 'react';
import { puzzleSchema } from '#shared/games/minefield/rush/level-schema.ts';
import { keyOf, lengthOf, type Puzzle, solve } from '#shared/games/minefield/rush/puzzle.ts';
import { openCollection } from '../../../personal/collection.ts';
import type { Practice } from '../../contract.ts';
import { studyOf } from './lesson.ts';

export const MISSED_LEVEL = 'missed';
export const MOST_KEPT = 40;
const MOST_AT_A_TIME = 10;
const ID = 'minefield';

const missed = openCollection<unknown>('missed');

/** Oldest first. Any program can write a player's items, so whatever is not a puzzle is passed over. */
function puzzlesIn(stored: unknown): Puzzle[] {
  return Array.isArray(stored) ? stored.flatMap((each) => puzzleSchema.safeParse(each).data ?? []) : [];
}

const allBut = (puzzle: Puzzle, stored: unknown) => puzzlesIn(stored).filter((each) => keyOf(each) !== keyOf(puzzle));

export function keepMissed(puzzle: Puzzle): void {
  missed.update(ID, (stored) => [...allBut(puzzle, stored), puzzle].slice(-MOST_KEPT));
}

export function forgetMissed(puzzle: Puzzle): void {
  missed.update(ID, (stored) => allBut(puzzle, stored));
}

/** Newest first. */
export function useMissed(): Puzzle[] {
  const stored = missed.useAll((all) => all[ID]);
  return useMemo(
    () =>
      puzzlesIn(stored)
        .filter((puzzle) => lengthOf(solve(puzzle)) > 0)
        .reverse(),
    [stored],
  );
}

export function practiceOf(puzzles: readonly Puzzle[]): Practice {
  return studyOf(MISSED_LEVEL, puzzles.slice(0, MOST_AT_A_TIME));
}
