import { TICKS_PER_SECOND } from '../../engine/time.ts';

// Each function rounds once, at load, to whole subpixels, ticks or thousandths of a bar.

export const SUBPIXELS = 256;
export const TILE_PIXELS = 16;
export const TILE = TILE_PIXELS * SUBPIXELS;
const TILE_SHIFT = 12;

export const px = (pixels: number) => Math.round(pixels * SUBPIXELS);
export const pxPerSecond = (speed: number) => Math.round((speed * SUBPIXELS) / TICKS_PER_SECOND);
export const pxPerSecondSquared = (gain: number) =>
  Math.round((gain * SUBPIXELS) / (TICKS_PER_SECOND * TICKS_PER_SECOND));

/** Heroes and enemies share one scale of health. */
export const BAR = 1000;
export const bars = (count: number) => Math.round(count * BAR);

/** The column or row that a coordinate lies in. */
export const cellOf = (coordinate: number) => coordinate >> TILE_SHIFT;
/** The line of the grid that it is nearest to. */
export const nearestLine = (coordinate: number) => cellOf(coordinate + TILE / 2);

/** -1 is left or up, 1 is right or down. */
export type Direction = -1 | 1;

/** In eighths of a turn from level: -2 is straight up, and 2 straight down. */
export type Pitch = -2 | -1 | 0 | 1 | 2;

export function opposite(direction: Direction): Direction {
  return direction === 1 ? -1 : 1;
}
