import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { SNOW } from '../art/colour.ts';
import { isGround, type Plan } from './plan.ts';
import { THEME_LOOKS } from './themes.ts';

/** No beam is longer. */
export const BEAM_CELLS = 5;
const BEAM_STEPS = 4;

/** A beam's width at its source, how far each edge moves to the right for each pixel down, and its first strength. */
interface Beam {
  width: number;
  leanLeft: number;
  leanRight: number;
  opacity: number;
}

const FROM_WINDOW: Beam = { width: TILE_PIXELS - 1, leanLeft: 0.5, leanRight: 0.5, opacity: 0.1 };
const FROM_LAMP: Beam = { width: 10, leanLeft: -0.5, leanRight: 0.5, opacity: 0.17 };

/** The light that falls from a window's sill or from a lamp onto the wall, as far as the floor. */
export function paintBeam(sheet: Bitmap, { theme, cellAt }: Plan, column: number, row: number): void {
  const { foreground, background } = cellAt(column, row);
  const isLamp = foreground === 'lamp';
  if (!isLamp && (background !== 'window' || cellAt(column, row + 1).background === 'window')) return;
  let cells = 0;
  while (cells < BEAM_CELLS && !isGround(cellAt(column, row + cells + 1))) cells++;

  const { width, leanLeft, leanRight, opacity } = isLamp ? FROM_LAMP : FROM_WINDOW;
  const colour = isLamp ? THEME_LOOKS[theme].accent[3] : SNOW[2];
  const left = (column + 0.5) * TILE_PIXELS - width / 2;
  const top = (row + 1) * TILE_PIXELS - (isLamp ? 6 : 0);
  const length = Math.min(BEAM_CELLS * TILE_PIXELS, (row + 1 + cells) * TILE_PIXELS - top);
  const style = { glows: true, opacity };
  for (let down = 0; down < length; down++) {
    style.opacity = opacity * (1 - Math.floor((down / (BEAM_CELLS * TILE_PIXELS)) * BEAM_STEPS) / BEAM_STEPS);
    sheet.fill(colour, left + down * leanLeft, top + down, width + down * (leanRight - leanLeft), 1, style);
  }
}
