// How a puzzle looks, in play and in the coach's stills.
import { Face, fromRows } from '#shared/games/minefield/faces.ts';
import { type Puzzle, solve } from '#shared/games/minefield/rush/puzzle.ts';
import type { Step } from '#shared/games/minefield/solver/patterns.ts';
import { Tile } from '../art/tiles.ts';

export interface Ring {
  cell: number;
  kind: 'clue' | 'proved' | 'wrong';
}

export interface Picture {
  tiles: number[];
  rings: Ring[];
}

export function withMarks(puzzle: Puzzle, marked: readonly number[]): Picture {
  const tiles = fromRows(puzzle.rows).map((face) => (face === Face.Pending ? Tile.Blank : face));
  for (const cell of marked) tiles[cell] = solve(puzzle).mines.includes(cell) ? Face.Flag : Tile.Safe;
  return { tiles, rings: [] };
}

/** The whole answer. It rings a step's numbers and what they prove, and the cell of a wrong mark. */
export function withAnswer(puzzle: Puzzle, step?: Step, wrong?: number): Picture {
  const { safe, mines } = solve(puzzle);
  const proved = step ? [...step.safe, ...step.mines].filter((cell) => cell !== wrong) : [];
  const rings = [
    ...(step?.clues ?? []).map(({ cell }): Ring => ({ cell, kind: 'clue' })),
    ...proved.map((cell): Ring => ({ cell, kind: 'proved' })),
  ];
  if (wrong !== undefined) rings.push({ cell: wrong, kind: 'wrong' });
  return { tiles: withMarks(puzzle, [...safe, ...mines]).tiles, rings };
}
