// Paints a draft's cells with the game's own art. It needs no browser.
import type { Level } from '#shared/games/worminator/level/format.ts';
import { EFFECTS, FOREGROUNDS } from '#shared/games/worminator/tables/looks.ts';
import { TILE_IDS, TILES } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { type Block, type Cell, fitRows, symbolAt } from '../../../editor/model/draft.ts';
import { Bitmap } from '../art/bitmap.ts';
import { INK, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { times } from '../art/noise.ts';
import { drawMarkerTile, stageOf, untouchedPlan } from '../picture/level-picture.ts';
import { CHUNK_CELLS, CHUNK_PIXELS, cellsOfChunk, paintChunk, SHADOW_SCALE } from '../scenery/chunk.ts';
import type { Plan } from '../scenery/plan.ts';
import { movingTileSprite } from '../scenery/tile-sprites.ts';
import { BLANK, type LevelFacts } from './draft.ts';

const MARKER_TILES = new Map(TILE_IDS.filter((id) => TILES[id].isMarker).map((id) => [TILES[id].symbol, id]));
/** These only say how the foreground is drawn, so they show as a letter. */
const MARKED_EFFECTS: string[] = [EFFECTS.behind, EFFECTS.translucent];
const OPACITY = { falseWall: 0.55, darkness: 0.6 };

/** The layers that are to be seen, and how the game reads them. */
export interface Cells extends Block {
  plan: Plan;
}

export function cellsOf(block: Block, facts: LevelFacts, hiddenLayers: readonly string[] = []): Cells {
  const { width, height } = block;
  const shown = (id: string) => [...(hiddenLayers.includes(id) ? [] : (block.layers[id] ?? []))];
  const layers = {
    background: shown('background'),
    physics: shown('physics'),
    foreground: shown('foreground'),
    effects: shown('effects'),
  };
  const level: Level = { ...facts, width, height, start: { x: 0, y: 0 }, layers, objects: [], triggers: [] };
  return { width, height, layers, things: [], plan: untouchedPlan(stageOf(level)) };
}

function drawMarkers(sheet: Bitmap, cells: Cells, corner: Cell): void {
  for (const index of times(CHUNK_CELLS * CHUNK_CELLS)) {
    const cell = { x: corner.x + (index % CHUNK_CELLS), y: corner.y + Math.floor(index / CHUNK_CELLS) };
    const [x, y] = [cell.x * TILE_PIXELS, cell.y * TILE_PIXELS];
    const tile = MARKER_TILES.get(symbolAt(cells, 'physics', cell) ?? '');
    const effect = symbolAt(cells, 'effects', cell) ?? '';
    if (tile) drawMarkerTile(sheet, tile, x, y);
    if (MARKED_EFFECTS.includes(effect))
      sheet.draw(labelSprite(effect.toUpperCase(), WHITE, 1), x + 8, y + 11, { opacity: 0.7 });
  }
}

/** `corner` is the top left cell of a chunk. */
export function paintCells(cells: Cells, corner: Cell, showsMarkers: boolean): Bitmap {
  const { plan } = cells;
  const [column, row] = [corner.x / CHUNK_CELLS, corner.y / CHUNK_CELLS];
  const { back, front, veils, moving, shadow } = paintChunk(plan, cellsOfChunk(plan, column, row), column, row);
  const sheet =
    back ??
    new Bitmap({ left: column * CHUNK_PIXELS, top: row * CHUNK_PIXELS, width: CHUNK_PIXELS, height: CHUNK_PIXELS });
  for (const { tile, x, y, joins } of moving) {
    const sprite = movingTileSprite(plan.theme, tile, joins, 0);
    if (sprite) sheet.draw(sprite, x, y);
  }
  if (front) sheet.draw(front, 0, 0);
  for (const veil of veils) sheet.draw(veil, 0, 0, { opacity: showsMarkers ? OPACITY.falseWall : 1 });
  if (shadow)
    sheet.draw(shadow, 0, 0, { scaleX: SHADOW_SCALE, scaleY: SHADOW_SCALE, paint: INK, opacity: OPACITY.darkness });
  if (showsMarkers) drawMarkers(sheet, cells, corner);
  return sheet;
}

/** One cell, in surroundings that show it off. */
export function paintSwatch(layer: string, symbol: string, facts: LevelFacts): Bitmap {
  const size = { width: 5, height: 5 };
  const middle = 2;
  const drawn = (rows: string[]) => fitRows(rows, size, BLANK);
  const isOverGround =
    layer === 'effects' ||
    (layer === 'foreground' && [FOREGROUNDS.block, FOREGROUNDS.stripes].some((over) => over === symbol));
  const band = ['', '', symbol.repeat(size.width)];
  const alone = ['', '', `..${symbol}`];
  const isSlope = layer === 'physics' && Object.values(TILES).some((tile) => tile.symbol === symbol && tile.slope);
  const layers = {
    physics: drawn(isOverGround ? ['', '', '#####', '#####'] : []),
    [layer]: drawn(layer === 'background' ? alone : isSlope ? [...alone, '#####'] : band),
  };
  const sheet = paintCells(cellsOf({ ...size, layers, things: [] }, facts), { x: 0, y: 0 }, true);
  const swatch = new Bitmap({ left: 0, top: 0, width: TILE_PIXELS, height: TILE_PIXELS });
  swatch.draw(sheet, -middle * TILE_PIXELS, -middle * TILE_PIXELS);
  return swatch;
}
