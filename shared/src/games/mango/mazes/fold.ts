// A maze with symmetry is drawn once, in part, and unfolded.
import { Grid, turned } from '../grid.ts';
import { FACINGS, type Maze, type Spot } from '../maze.ts';

/** `mirror` and `halfTurn` unfold the west half of a maze, and `pinwheel` its north-west quarter. */
export type Fold = 'mirror' | 'halfTurn' | 'pinwheel';

/** Puts a spot of the drawn part where one of its copies has it. */
type Copy = (spot: Spot, last: number) => Spot;

const same: Copy = ({ x, y }) => ({ x, y });
const halfTurn: Copy = ({ x, y }, last) => ({ x: last - x, y: last - y });

/** Opposite quarters come first, so that two players start as far apart as can be. */
const PINWHEEL_TURNS = [0, 2, 1, 3];
const COPIES: Record<Fold, Copy[]> = {
  mirror: [same, ({ x, y }, last) => ({ x: last - x, y })],
  halfTurn: [same, halfTurn],
  pinwheel: [same, halfTurn, ({ x, y }, last) => ({ x: last - y, y: x }), ({ x, y }, last) => ({ x: y, y: last - x })],
};

export function sideOf(rows: readonly string[], fold: Fold | undefined): number {
  return (rows[0]?.length ?? 0) * (fold ? 2 : 1);
}

export function copyAll<Thing extends Spot>(
  things: Thing[],
  fold: Fold,
  side: number,
  adjust?: (thing: Thing, copy: number) => Partial<Thing>,
): Thing[] {
  return things.flatMap((thing) =>
    COPIES[fold].map((place, copy) => ({ ...thing, ...place(thing, side - 1), ...adjust?.(thing, copy) })),
  );
}

export function unfoldRows(rows: readonly string[], fold: Fold): string[] {
  const side = sideOf(rows, fold);
  const drawn = rows.flatMap((row, y) => [...row].map((tile, x) => ({ x, y, tile })));
  const tiles = Array<string>(side * side);
  for (const { x, y, tile } of copyAll(drawn, fold, side)) tiles[y * side + x] = tile;
  return Array.from({ length: side }, (_, y) => tiles.slice(y * side, (y + 1) * side).join(''));
}

/**
 * A gate that is drawn alone leads to its copy across the maze, and a pair that is drawn whole is copied as the next
 * pair. Only a pinwheel copies its starts. Its post stands on the floor nearest to the middle.
 */
export function unfold(part: Maze, fold: Fold): Maze {
  const side = sideOf(part.rows, fold);
  const rows = unfoldRows(part.rows, fold);
  const isWhole = (pair: number) => part.gates.filter((gate) => gate.pair === pair).length === 2;
  const gates = copyAll(part.gates, fold, side, ({ pair }, copy) => ({
    pair: pair + (isWhole(pair) ? copy : copy >> 1),
  }));
  const maze = { ...part, rows, gates, huts: copyAll(part.huts, fold, side), items: copyAll(part.items, fold, side) };
  if (fold !== 'pinwheel') return maze;

  const grid = new Grid(rows);
  const starts = copyAll(part.starts, fold, side, ({ facing }, copy) => ({
    facing: FACINGS[turned(FACINGS.indexOf(facing), PINWHEEL_TURNS[copy] ?? 0)],
  }));
  return { ...maze, starts, post: grid.spotOf(grid.floorNear({ x: side / 2, y: side / 2 })) };
}
