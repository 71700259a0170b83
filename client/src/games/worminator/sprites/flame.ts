import { around } from '../art/circle.ts';
import { FIRE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Surface } from '../art/surface.ts';
import { discSprite } from './effects.ts';

/** A tongue of flame from a nozzle, `length` pixels long and to the left if that is below zero. `pitch` tilts it down by eighths of a turn. */
export function drawFlame(
  surface: Surface,
  x: number,
  y: number,
  length: number,
  girth: number,
  seconds: number,
  pitch = 0,
): void {
  const [ahead, down] = around(pitch / 8, 1);
  const licks = Math.ceil(Math.abs(length) / 5);
  for (const [layer, paint] of [FIRE[1], FIRE[2], FIRE[3]].entries()) {
    for (const lick of times(licks)) {
      const along = ((lick / licks + seconds * 3) % 1) * (1 - layer * 0.14);
      const radius = Math.round(2 + Math.sin(along ** 1.4 * 2.5) * girth * (1 - layer * 0.33));
      const flicker = (hash(lick, Math.floor(seconds * 3 + lick / licks)) - 0.6) * along * girth;
      surface.draw(
        discSprite(radius),
        x + along * length * ahead + flicker * down,
        y + along * Math.abs(length) * down + flicker * ahead,
        { paint },
      );
    }
  }
}
