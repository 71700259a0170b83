import type { Direction } from '#shared/games/mango/grid.ts';
import type { Pixels } from './pixels.ts';
import type { Model } from './shapes.ts';

/** In squares, from the middle of the floor to a lamp on its wall. */
export const WALL_LAMP_OFFSET = 0.41;

/** A floor square, as a decorator sees it. */
export interface Site {
  walls: Direction[];
  /** One of those, by lot. A lamp with no ceiling to hang from is on it. */
  chosenWall: Direction | undefined;
  /** The way that it runs, if it has a wall on each side and none ahead or behind. */
  corridor: Direction | null;
  hasLamp: boolean;
  /** A dice roll below `sides`, the same each time for this square and `sides`. */
  roll(sides: number): number;
}

/** Stands a prop on the square, facing a direction. It is tinted with the quarter's trim. */
export type Furnish = (prop: () => Model, facing: Direction) => void;

/** One world's look. */
export interface Theme {
  ambient: string;
  lamp: { colour: string; height: number };
  /** The far distance. */
  haze: string;
  /** Specks that drift in the air: their colour, and how fast they rise, in squares a second. */
  motes: { colour: string; rise: number };
  muralFrame: string;
  paintWall(p: Pixels, trim: string): void;
  /** Up to three, each painted over some of the walls. */
  wallFeatures: readonly ((p: Pixels, trim: string) => void)[];
  /** A corridor runs from the top of the texture to the bottom. */
  paintFloor(p: Pixels, isCorridor: boolean): void;
  /** Without one, the maze is open to the sky. */
  paintCeiling?(p: Pixels, hasLamp: boolean): void;
  decorate(site: Site, furnish: Furnish): void;
}
