import { type Direction, Grid, turned } from '../grid.ts';
import type { ItemId } from '../items.ts';
import { FACINGS, ITEM_DEFAULTS, type Maze, type Spot, Tile } from '../maze.ts';

/** Capitals help and small letters harm. */
const ITEM_LETTERS: Record<string, ItemId> = {
  G: 'shmixGum',
  L: 'life',
  S: 'shield',
  A: 'armaggedon',
  W: 'shockwave',
  T: 'stopTime',
  U: 'ultraPoints',
  F: 'frozen',
  Q: 'highSpeed',
  K: 'luck',
  n: 'night',
  b: 'loseBonus',
  i: 'invertKeys',
  c: 'ceiling',
  d: 'deepFog',
  m: 'malusMap',
  e: 'negativeBoxes',
  f: 'freeze',
  l: 'lowSpeed',
  '?': 'random',
};
const START_ARROWS = '>v<^';
const HUT = 'H';
const POST = '!';

/** Where the default plays badly. Freeze and Low speed pay by the second. */
const SECONDS: Partial<Record<ItemId, number>> = { freeze: 3, lowSpeed: 6, frozen: 7, invertKeys: 7, stopTime: 20 };
const SHOCKWAVE_RANGE = 8;

/** A maze as a picture: tiles, an arrow for a start, `H` a hut, `!` the post, digits for gates, and item letters. */
export interface Sketch extends Pick<Maze, 'name' | 'world' | 'clockSeconds' | 'pace'> {
  picture: string;
  shmolluxesPerHut: number;
  lives?: number;
  gumSeconds?: number;
}

export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

export function drawMaze({ picture, shmolluxesPerHut, lives = 3, gumSeconds = 10, ...facts }: Sketch): Maze {
  const drawn = rowsOf(picture);
  const rows = drawn.map((row) => row.replace(/[^#o]/g, Tile.Floor));
  const things = { starts: [], huts: [], items: [], gates: [], post: null };
  const maze: Maze = { game: 'mango', version: 1, ...facts, rows, ...things, lives };
  for (const [y, row] of drawn.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const item = ITEM_LETTERS[letter];
      const facing = FACINGS[START_ARROWS.indexOf(letter)];
      if (item) {
        const seconds = item === 'shmixGum' ? gumSeconds : (SECONDS[item] ?? ITEM_DEFAULTS.seconds);
        maze.items.push({ x, y, item, seconds, range: item === 'shockwave' ? SHOCKWAVE_RANGE : ITEM_DEFAULTS.range });
      } else if (facing) maze.starts.push({ x, y, facing });
      else if (letter === HUT) maze.huts.push({ x, y, shmolluxes: shmolluxesPerHut });
      else if (letter === POST) maze.post = { x, y };
      else if (/\d/.test(letter)) maze.gates.push({ x, y, pair: Number(letter) });
    }
  }
  return maze;
}

/** Opposite quarters come first, so that two players start as far apart as can be. */
const QUARTER_TURNS = [0, 2, 1, 3];

/** A spot after some quarter turns, clockwise, about the middle of a maze. */
export function turnSpot({ x, y }: Spot, side: number, quarters: number): Spot {
  return quarters === 0 ? { x, y } : turnSpot({ x: side - 1 - y, y: x }, side, quarters - 1);
}

/**
 * Makes an arena from its north-west quarter, turned four times about the middle, so that every quarter is the same
 * to play in. A gate leads to the opposite quarter. The post stands on the floor nearest to the middle.
 */
export function spinArena(sketch: Sketch): Maze {
  const quarter = drawMaze(sketch);
  const half = quarter.rows.length;
  const side = half * 2;
  const spin = <Thing extends Spot>(things: Thing[], adjust = (_: Thing, _quarters: number): Partial<Thing> => ({})) =>
    things.flatMap((thing) =>
      QUARTER_TURNS.map((quarters) => ({ ...thing, ...turnSpot(thing, side, quarters), ...adjust(thing, quarters) })),
    );
  const tiles = Array.from({ length: side }, () => Array<string>(side));
  for (const { x, y, tile } of spin(quarter.rows.flatMap((row, y) => [...row].map((tile, x) => ({ x, y, tile }))))) {
    (tiles[y] as string[])[x] = tile;
  }
  const rows = tiles.map((row) => row.join(''));
  const grid = new Grid(rows);
  const turnFacing = (facing: Direction, quarters: number) => FACINGS[turned(facing, quarters)];
  return {
    ...quarter,
    rows,
    starts: spin(quarter.starts, ({ facing }, quarters) => ({
      facing: turnFacing(FACINGS.indexOf(facing) as Direction, quarters),
    })),
    huts: spin(quarter.huts),
    items: spin(quarter.items),
    gates: spin(quarter.gates, ({ pair }, quarters) => ({ pair: pair * 2 - (quarters % 2) })),
    post: grid.spotOf(grid.floorNear({ x: half, y: half })),
  };
}
