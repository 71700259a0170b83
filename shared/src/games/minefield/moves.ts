import { countFaces, Face, isNumber, isOpenable, standsForMine } from './faces.ts';
import type { Grid } from './grid.ts';
import type { Variant } from './types.ts';

/** The value of each is a cell. */
export const Action = {
  Reveal: 0,
  Flag: 1,
  Chord: 2,
  /** A chord that began with the right button: the 1.5-click. It differs only in how clicks are counted. */
  FlagAndChord: 3,
  /** The rest are for teams. There `Flag` only places one, so that two players who flag a mine do not undo each other. */
  Unflag: 4,
  /** Shows teammates where the player's cursor is. */
  Hover: 5,
  /** Draws teammates' eyes to a cell. */
  Point: 6,
} as const;

/** The value of a click that missed the board. It opens nothing, but may count against efficiency. */
export const OFF_BOARD = 0xffff;

/** What a move works on. The server knows what is under every cell, and a prediction only what it was told. */
export interface Sheet {
  grid: Grid;
  faces: number[];
  /** The face that a cell takes when it is opened. */
  uncover(cell: number): number;
}

/** Opens cells, spreads from each zero among them, and returns all that it opened. Flagged cells stay shut. */
export function openCells({ grid, faces, uncover }: Sheet, cells: readonly number[]): number[] {
  const opened: number[] = [];
  const waiting = [...cells];
  for (const cell of waiting) {
    if (!isOpenable(faces[cell])) continue;
    faces[cell] = uncover(cell);
    if (faces[cell] === 0) waiting.push(...grid.around(cell));
    opened.push(cell);
  }
  return opened;
}

/** Whether a cell is a number with just that many flags around it. */
export function isSatisfied(grid: Grid, faces: readonly number[], cell: number): boolean {
  const face = faces[cell];
  return isNumber(face) && grid.around(cell).filter((other) => standsForMine(faces[other])).length === face;
}

function cycleMark(faces: number[], cell: number, variant: Variant, mineCount: number): void {
  switch (faces[cell]) {
    case Face.Covered:
      if (!variant.hasFlagPool || countFaces(faces, standsForMine) < mineCount) faces[cell] = Face.Flag;
      return;
    case Face.Flag:
      if (!variant.hasTeams) faces[cell] = variant.hasQuestionMarks ? Face.Question : Face.Covered;
      return;
    case Face.Question:
      faces[cell] = Face.Covered;
      return;
  }
}

/** Whether an action may change a cell. */
export function isMove({ hasTeams }: Variant, action: number): boolean {
  return action <= Action.FlagAndChord || (hasTeams && action === Action.Unflag);
}

/** Whether an action only shows teammates something, which a frozen player may do too. */
export function isGesture({ hasTeams }: Variant, action: number): boolean {
  return hasTeams && (action === Action.Hover || action === Action.Point);
}

export function isChord(action: number): boolean {
  return action === Action.Chord || action === Action.FlagAndChord;
}

/** Returns the cells that it opened. */
export function playMove(sheet: Sheet, variant: Variant, mineCount: number, action: number, cell: number): number[] {
  if (action === Action.Reveal) return openCells(sheet, [cell]);
  if (action === Action.Flag) cycleMark(sheet.faces, cell, variant, mineCount);
  if (action === Action.Unflag && sheet.faces[cell] === Face.Flag) sheet.faces[cell] = Face.Covered;
  return isChord(action) && isSatisfied(sheet.grid, sheet.faces, cell) ? openCells(sheet, sheet.grid.around(cell)) : [];
}

/** Until the clock starts, a board that has a start cell takes no flags, and any click on it opens that cell. */
export function targetOf(action: number, cell: number, waitingStart: number | null): number {
  if (waitingStart === null || cell === OFF_BOARD) return cell;
  return action === Action.Reveal ? waitingStart : OFF_BOARD;
}
