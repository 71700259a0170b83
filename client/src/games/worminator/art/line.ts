import type { Point } from '../../contract.ts';
import type { Colour } from './colour.ts';
import type { Style, Surface } from './surface.ts';

/** A straight line at any angle, as one rectangle for each of its steps. */
export function drawLine(surface: Surface, colour: Colour, from: Point, to: Point, thickness = 1, style?: Style): void {
  const [across, down] = [Math.round(to.x - from.x), Math.round(to.y - from.y)];
  const isSteep = Math.abs(down) > Math.abs(across);
  const [long, short] = isSteep ? [down, across] : [across, down];
  const steps = Math.abs(short) + 1;
  const half = Math.floor(thickness / 2);
  for (let step = 0; step < steps; step++) {
    const [start, end] = [Math.round((long * step) / steps), Math.round((long * (step + 1)) / steps)];
    const [along, length, aside] = [Math.min(start, end), Math.abs(end - start), step * Math.sign(short) - half];
    if (length === 0) continue;
    if (isSteep) surface.fill(colour, from.x + aside, from.y + along, thickness, length, style);
    else surface.fill(colour, from.x + along, from.y + aside, length, thickness, style);
  }
}
