import { isOpenable } from '#shared/games/minefield/faces.ts';
import type { Grid } from '#shared/games/minefield/grid.ts';
import type { Point } from '../../contract.ts';
import type { Viewport } from '../scene/viewport.ts';

/** In CSS pixels: a finger is trusted to land within a cell of this size. */
export const FINGER = 36;

/**
 * Whether a touch could have been meant for another covered cell. That is so if it is within half a finger of such a
 * cell's middle. A miss must then be as wide to open a stray cell as it would be if cells were a finger across.
 * It goes only by what the board shows, so it hints at nothing.
 */
export function isInDoubt(viewport: Viewport, grid: Grid, faces: readonly number[], at: Point): boolean {
  const point = viewport.fromCss(at);
  const cell = viewport.cellAt(point);
  const reach = viewport.fromCss({ x: FINGER / 2, y: 0 }).x;
  const isWithinReach = (other: number) => {
    const { x, y } = viewport.middleOf(other);
    return Math.abs(x - point.x) < reach && Math.abs(y - point.y) < reach;
  };
  return cell !== null && grid.around(cell).some((other) => isOpenable(faces[other]) && isWithinReach(other));
}
