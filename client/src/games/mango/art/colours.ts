import { Color, LinearSRGBColorSpace } from 'three';
import type { Grid } from '#shared/games/mango/grid.ts';
import type { Spot } from '#shared/games/mango/maze.ts';
import type { Temperament } from '#shared/games/mango/state.ts';

export const BOX_BLUE = '#4fc3ff';
export const ICE = '#bfeaff';
export const HUT_GLOW = '#ff3d5a';
export const WHITE = '#ffffff';
export const BONE = '#fff3d6';
export const PALE = '#cdd6ff';

/** North-west, north-east, south-west, south-east. Each quarter of a maze has its own trim and mural. */
export const TRIMS = ['#f2685c', '#35c9a6', '#f5b92e', '#a57ff5'] as const;
export type Quarter = 0 | 1 | 2 | 3;

export function quarterOf({ width, height }: Pick<Grid, 'width' | 'height'>, { x, y }: Spot): Quarter {
  return (Number(x * 2 >= width) + 2 * Number(y * 2 >= height)) as Quarter;
}

export const SHMOLLUX_COLOURS: Record<Temperament, string> = {
  chaser: '#ff4545',
  ambusher: '#ff6fd0',
  flanker: '#7fe03c',
  shy: '#ff9a2e',
};

const GATE_COLOURS = ['#4fe8e0', '#c78bff', '#ffe066', '#ff8fa8', '#9dff8a'] as const;

export function colourOfGate(pair: number): string {
  return GATE_COLOURS[pair - 1] ?? GATE_COLOURS[0];
}

const parsed = new Map<string, Color>();

/** The scene's shaders light colours as they are written, so none is converted. The result is shared: copy it. */
export function rgb(hex: string): Readonly<Color> {
  const known = parsed.get(hex);
  if (known) return known;
  const colour = new Color().setStyle(hex, LinearSRGBColorSpace);
  parsed.set(hex, colour);
  return colour;
}
