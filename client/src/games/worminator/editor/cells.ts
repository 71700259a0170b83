// Paints a draft's cells with the game's own art. It needs no browser.
import type { Level } from '#shared/games/worminator/level/format.ts';
import { EFFECTS, FOREGROUNDS } from '#shared/games/worminator/tables/looks.ts';
import { TILE_IDS, TILES } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { PaintOptions } from '../../../editor/kit.ts';
import { copyBlock } from '../../../editor/model/blocks.ts';
import {
  type Block,
  type Box,
  boundsOf,
  type Cell,
  fitRows,
  intersection,
  symbolAt,
} from '../../../editor/model/draft.ts';
import { Bitmap } from '../art/bitmap.ts';
import { INK, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { stageOf, untouchedPlan } from '../picture/level-picture.ts';
import { drawMarkerTile } from '../picture/markers.ts';
import { CHUNK_CELLS, CHUNK_PIXELS, cellsOfChunk, MARGIN_CELLS, paintChunk, SHADOW_SCALE } from '../scenery/chunk.ts';
import type { Plan } from '../scenery/plan.ts';
import { movingTileSprite } from '../scenery/tile-sprites.ts';
import { BLANK, type LevelDraft, type LevelFacts } from './draft.ts';

const MARKER_TILES = new Map(TILE_IDS.filter((id) => TILES[id].isMarker).map((id) => [TILES[id].symbol, id]));
/** These only say how the foreground is drawn, so they show as a letter. */
const MARKED_EFFECTS: string[] = [EFFECTS.behind, EFFECTS.translucent];
const NO_LAYERS: Level['layers'] = { background: [], foreground: [], physics: [], effects: [] };
const OPACITY = { falseWall: 0.55, darkness: 0.6 };

/** How the game reads the cells that a chunk's look depends on. No others are read, so a level's size costs nothing. */
function planAround(draft: LevelDraft, corner: Cell): Plan {
  // Whether a track is under water depends on one cell more.
  const reach = MARGIN_CELLS + 1;
  const side = CHUNK_CELLS + reach * 2;
  const around = { x: corner.x - reach, y: corner.y - reach, width: side, height: side };
  const box = intersection(around, boundsOf(draft)) as Box;
  const { width, height, layers } = copyBlock(draft, box, Object.keys(draft.layers));
  const excerpt = { ...draft.facts, width, height, start: corner, layers: { ...NO_LAYERS, ...layers }, objects: [] };
  const { theme, cellAt } = untouchedPlan(stageOf(excerpt));
  return { theme, cellAt: (column, row) => cellAt(column - box.x, row - box.y) };
}

function drawMarkers(sheet: Bitmap, cells: Block, corner: Cell): void {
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
export function paintCells(draft: LevelDraft, corner: Cell, { hiddenLayers, showsMarkers }: PaintOptions): Bitmap {
  const shown = Object.entries(draft.layers).filter(([id]) => !hiddenLayers.includes(id));
  const cells = { ...draft, layers: Object.fromEntries(shown) };
  const plan = planAround(cells, corner);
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
  const sheet = paintCells(
    { ...size, layers, things: [], facts },
    { x: 0, y: 0 },
    { hiddenLayers: [], showsMarkers: true },
  );
  const swatch = new Bitmap({ left: 0, top: 0, width: TILE_PIXELS, height: TILE_PIXELS });
  swatch.draw(sheet, -middle * TILE_PIXELS, -middle * TILE_PIXELS);
  return swatch;
}
