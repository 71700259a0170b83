// The rules that matter only when several seats work on one copy of the board.
import { Face, isOpenable } from './faces.ts';
import type { Grid, Size } from './grid.ts';
import { Action, isChord, OFF_BOARD } from './moves.ts';
import type { Copy, Part, Round, State } from './types.ts';

/** The owner of a covered cell, and of the opening that a board comes with. */
export const NOBODY = -1;

/** The team that a latecomer joins: of those still playing, the one with the fewest present. */
export function smallestTeam({ copies, sweepers }: State): number {
  const sizes = copies.map(({ status }, team) =>
    status === 'playing'
      ? sweepers.filter(({ copy, isPresent }) => copy === team && isPresent).length
      : Number.POSITIVE_INFINITY,
  );
  return sizes.indexOf(Math.min(...sizes));
}

export function gesture(part: Part, action: number, cell: number, now: number): void {
  part.cursor = cell;
  if (action === Action.Point) part.point = { cell, at: now };
}

/** A move takes its player's cursor with it, and makes them the owner of all that it opened or flagged. */
export function noteMove(
  { faces, owners }: Pick<Copy, 'faces' | 'owners'>,
  part: Part,
  seat: number,
  { cell, changed }: { cell: number; changed: readonly number[] },
  now: number,
): void {
  part.cursor = cell;
  if (changed.length > 0) part.helpedAt = now;
  for (const each of changed) owners[each] = isOpenable(faces[each]) ? NOBODY : seat;
}

/** Whether a move that did nothing found a teammate's work in its place. Such a click is not counted as wasted. */
export function wasForestalled(grid: Grid, { owners }: Copy, seat: number, action: number, cell: number): boolean {
  if (cell === OFF_BOARD) return false;
  const isTeammates = (each: number) => owners[each] !== NOBODY && owners[each] !== seat;
  return isChord(action) ? grid.around(cell).some(isTeammates) : isTeammates(cell);
}

/** Who answers for a chord that set off a mine: its own player if a wrong flag was theirs, or else a flag's owner. */
export function blameFor({ stage, state }: Round, { faces, owners }: Copy, seat: number, chorded: number): number {
  const isWrongFlag = (cell: number) => faces[cell] === Face.Flag && state.layout.under[cell] !== Face.Mine;
  const flaggers = stage.grid
    .around(chorded)
    .filter(isWrongFlag)
    .map((cell) => owners[cell]);
  return flaggers.includes(seat) ? seat : (flaggers[0] ?? seat);
}

/** A string for each row, as with faces: a seat's digit, or a dot for nobody. */
export function toOwnerRows({ width, height }: Size, owners: readonly number[]): string[] {
  const symbols = owners.map((seat) => (seat === NOBODY ? '.' : seat));
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(''));
}

export function fromOwnerRows(rows: readonly string[]): number[] {
  return [...rows.join('')].map((symbol) => (symbol === '.' ? NOBODY : Number(symbol)));
}
