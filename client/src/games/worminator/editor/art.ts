import { clamp } from '#shared/engine/fixed.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Art } from '../../../editor/kit.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { drawBackdrop } from '../scenery/backdrop.ts';
import { CHUNK_CELLS, MARGIN_CELLS } from '../scenery/chunk.ts';
import { CanvasSurface, canvasOf } from './canvas-surface.ts';
import { paintCells, paintSwatch } from './cells.ts';
import { type LevelFacts, START } from './draft.ts';
import { drawThing } from './things.ts';

/** As much as a player sees. */
const SCREEN = { left: 0, top: 0, width: 640, height: 360 };
const SKY_PIXELS = 270;
const PICTURE_CELLS = 40;

const backdropOf = remember((id: ThemeId) => {
  const picture = new Bitmap(SCREEN);
  drawBackdrop(picture, id, SCREEN, SKY_PIXELS);
  return canvasOf(picture);
});

export const art: Art<LevelFacts> = {
  cellPixels: TILE_PIXELS,
  chunkCells: CHUNK_CELLS,
  reachCells: MARGIN_CELLS,
  overhangPixels: 1,
  styleOf: ({ theme }) => theme,
  backdropOf: ({ backdrop }) => backdropOf(backdrop),
  swatchOf: (layer, symbol, facts) => canvasOf(paintSwatch(layer, symbol, facts)),
  drawThing: (pen, thing, { theme }, showsMarkers) => drawThing(new CanvasSurface(pen), thing, theme, showsMarkers),

  paintChunk(pen, draft, corner, options) {
    const sheet = paintCells(draft, corner, options);
    pen.drawImage(canvasOf(sheet), sheet.left, sheet.top);
  },

  /** What a player sees first. */
  frameOf(draft) {
    const { x = 0, y = 0 } = draft.things.find(({ kind }) => kind === START) ?? {};
    const height = Math.min(PICTURE_CELLS / 2, draft.height, Math.floor(draft.width / 2));
    const width = height * 2;
    return {
      x: clamp(x - Math.round(width / 4), 0, draft.width - width),
      y: clamp(y - Math.round(height * 0.6), 0, draft.height - height),
      width,
      height,
    };
  },
};
