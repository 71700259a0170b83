import type { ItemId } from '../items.ts';
import { FACINGS, ITEM_DEFAULTS, MAZE_DEFAULTS, type Maze, Tile } from '../maze.ts';
import { type Fold, unfold } from './fold.ts';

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
export const START_ARROWS = '>v<^';
const HUT = 'H';
const POST = '!';

/** Where the default plays badly. Freeze and Low speed pay by the second. */
const SECONDS: Partial<Record<ItemId, number>> = { freeze: 3, lowSpeed: 6, frozen: 7, invertKeys: 7, stopTime: 20 };
const SHOCKWAVE_RANGE = 8;

/** A maze as a picture: tiles, an arrow for a start, `H` a hut, `!` the post, digits for gates, and item letters. */
export interface Sketch extends Pick<Maze, 'name' | 'world' | 'clockSeconds' | 'pace'> {
  picture: string;
  shmolluxesPerHut: number;
  gumSeconds?: number;
  lives?: number;
  fold?: Fold;
}

export interface Design extends Sketch {
  id: string;
  briefing: string;
}

export function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

export function drawMaze(sketch: Sketch): Maze {
  const {
    picture,
    shmolluxesPerHut,
    gumSeconds = ITEM_DEFAULTS.seconds,
    lives = MAZE_DEFAULTS.lives,
    fold,
    ...facts
  } = sketch;
  const drawn = rowsOf(picture);
  const rows = drawn.map((row) => row.replace(/[^#=o]/g, Tile.Floor));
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
  return fold ? unfold(maze, fold) : maze;
}
