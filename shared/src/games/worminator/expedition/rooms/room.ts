// A room is a drawing in the levels' usual symbols, with letters for the slots that the generator fills:
//   e  an enemy on foot       f  one in the air       n  a perch for a sniper or a turret
//   b  supplies               $  a treat              o  a barrel
//   Z  an arena's middle      P  a vault's relic
// It is entered on the floor of its first column and left on the floor of its last. A vault has only the way in.
// Rooms are also used mirrored, and a team may have to turn back, so each must be passable both ways. No
// wall that must be shot away stands on the path: only a short cut or a prize lies behind one.
import type { Cell } from '../../level/format.ts';

export type Rows = readonly string[];

export const ROOM_KINDS = ['passages', 'arenas', 'vaults'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/** By kind, and then by name. No two rooms of any set have the same name. */
export type RoomSet = Record<RoomKind, Record<string, Rows>>;

const MIRROR_IMAGES = new Map(
  ['/\\', '(]', ')[', '<>'].flatMap(([one = '', other = '']) => [
    [one, other],
    [other, one],
  ]),
);

export function isRock(symbol = '#'): boolean {
  return '#X^,<>'.includes(symbol);
}

export function isAir(symbol = '#'): boolean {
  return '.efnb$oZP'.includes(symbol);
}

export function mirrored(rows: Rows): Rows {
  const imageOf = (symbol: string) => MIRROR_IMAGES.get(symbol) ?? symbol;
  return rows.map((row) => [...row].reverse().map(imageOf).join(''));
}

/** The row of the floor at one of a room's ends: column 0 or -1. */
export function floorRowOf(rows: Rows, column: number): number {
  return rows.findLastIndex((row) => !isRock(row.at(column))) + 1;
}

/** How many rows one end of a room lies above the other. */
export function climbOf(rows: Rows): number {
  return Math.abs(floorRowOf(rows, 0) - floorRowOf(rows, -1));
}

export function slotsOf(rows: Rows, letters: string): (Cell & { letter: string })[] {
  return rows.flatMap((row, y) => [...row].flatMap((letter, x) => (letters.includes(letter) ? { x, y, letter } : [])));
}
