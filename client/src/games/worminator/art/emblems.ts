import { around } from './circle.ts';
import { GOLD, INK, IRON } from './colour.ts';
import { times } from './lists.ts';
import type { Pen } from './pen.ts';

// Marks that sprites and scenery share.

export function hazardBand(pen: Pen, left: number, top: number, width: number, height: number): void {
  pen.box(GOLD, left, top, width, height);
  for (const row of times(height)) {
    for (const column of times(width)) if ((column + row) % 8 < 4) pen.dot(IRON[0], left + column, top + row);
  }
}

/** `tilt` is in radians. */
export function star(pen: Pen, x: number, y: number, radius: number, tilt = 0): void {
  const corners = times(10).flatMap((corner) => {
    const angle = tilt + (corner * Math.PI) / 5;
    const reach = corner % 2 ? radius * 0.48 : radius;
    return [x + Math.sin(angle) * reach, y - Math.cos(angle) * reach];
  });
  pen.shape(GOLD, ...corners);
}

/** The sign for radiation, with one blade pointing down. */
export function trefoil(pen: Pen, x: number, y: number, radius: number): void {
  pen.ball(GOLD[2], x, y, radius);
  for (const blade of times(3)) {
    const corner = (side: number) => around(1 / 4 + blade / 3 + side * 0.0875, radius * 0.95, x, y);
    pen.shape(INK, x, y, ...corner(-1), ...corner(1));
  }
}
