import type { ItemId } from './items.ts';

export const WORLDS = ['caribbean', 'industrial', 'mines'] as const;
export type WorldId = (typeof WORLDS)[number];

/** In the order of the engine's angles: a quarter turn apart, clockwise on the map. */
export const FACINGS = ['east', 'south', 'west', 'north'] as const;
export type Facing = (typeof FACINGS)[number];

/** The letters of a maze's rows. A closed manhole is floor with scenery on it, and a low wall can be seen over. */
export const Tile = { Wall: '#', LowWall: '=', Floor: '.', ClosedManhole: 'o' } as const;

/** No maze within these can stall a server. */
export const MAZE_LIMITS = {
  nameLength: 40,
  /** A row of boxes is kept as the bits of one number, so this cannot pass 30. */
  side: { least: 5, most: 28 },
  starts: 8,
  huts: 16,
  shmolluxesPerHut: 50,
  shmolluxes: 64,
  items: 128,
  itemSeconds: 100,
  shockwaveRange: 50,
  gatePairs: 5,
  lives: 5,
  clockSeconds: 600,
  pace: { least: 40, most: 100 },
} as const;

export const MAZE_DEFAULTS = { lives: 3, pace: 70, shmolluxesPerHut: 5 } as const;
export const ITEM_DEFAULTS = { seconds: 10, range: 5 } as const;

/** A square, counted from the north-west corner. */
export interface Spot {
  x: number;
  y: number;
}

export interface PlacedItem extends Spot {
  item: ItemId;
  /** How long its effect lasts. Luck and Random pass it on. */
  seconds: number;
  /** How far a Shockwave reaches, in thirds of a square. */
  range: number;
}

/** A level, as files, the editor and replays hold it. A box lies on every floor square that has nothing else. */
export interface Maze {
  game: 'mango';
  version: 1;
  name: string;
  world: WorldId;
  /** North to south, a `Tile` for each square. All that lies outside is wall. */
  rows: string[];
  /** A match of n players uses the first n, and goes round again if there are too few. */
  starts: (Spot & { facing: Facing })[];
  huts: (Spot & { shmolluxes: number })[];
  items: PlacedItem[];
  /** The two gates of a teleport share a `pair`, from 1. */
  gates: (Spot & { pair: number })[];
  /** Without one, the last box ends the match. */
  post: Spot | null;
  lives: number;
  /** 0 is no limit. */
  clockSeconds: number;
  /** The Shmolluxes' speed, as a percentage of a player's. */
  pace: number;
}
