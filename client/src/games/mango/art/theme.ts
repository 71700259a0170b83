import type { Direction } from '#shared/games/mango/grid.ts';
import type { Pixels } from './pixels.ts';
import type { Model } from './shapes.ts';

/** In squares: how far a lamp is from the middle of the floor, and how high it hangs on a wall of full height. */
export const LAMP = { offset: 0.41, height: 0.8 } as const;

/** A floor square, as a decorator sees it. */
export interface Site {
  /** The sides with a wall that is tall enough to hang something on. */
  walls: Direction[];
  /** One of those, by lot. A lamp is on it. */
  chosenWall: Direction | undefined;
  /** The way that it runs, if it has a wall on each side and none ahead or behind. */
  corridor: Direction | null;
  hasLamp: boolean;
  /** A dice roll below `sides`, the same each time for this square and `sides`. */
  roll(sides: number): number;
}

/** Stands a prop on the square, against the wall in a direction. It is tinted with the quarter's trim. */
export type Furnish = (prop: () => Model, wall: Direction) => void;

/** What a wall is topped with follows its height. */
export type Storey = 'low' | 'full' | 'tower';

/** One world's look. */
export interface Theme {
  ambient: string;
  /** The model hangs on the wall ahead. */
  lamp: { colour: string; model: () => Model };
  /** The far distance. */
  haze: string;
  sky: 'dusk' | 'roof' | 'vault';
  /** The water, coolant or lava that lies round the maze. */
  moat: { deep: string; bright: string };
  /** Specks that drift in the air: their colour, and how fast they rise, in squares a second. */
  motes: { colour: string; rise: number };
  muralFrame: string;
  paintWall(p: Pixels, trim: string): void;
  /** Up to three, each painted over some of the walls. */
  wallFeatures: readonly ((p: Pixels, trim: string) => void)[];
  paintTop(p: Pixels, storey: Storey): void;
  /** A corridor runs from the top of the texture to the bottom. */
  paintFloor(p: Pixels, isCorridor: boolean): void;
  decorate?(site: Site, furnish: Furnish): void;
  /** It crosses some corridors, from the top of one wall to the other. */
  span: () => Model;
  /** They stand on top of the walls. The first is small enough for a low one. */
  ornaments: readonly [() => Model, ...(() => Model)[]];
}
