import { clamp } from '#shared/engine/fixed.ts';
import type { Layer } from '#shared/games/worminator/level/format.ts';
import type { Stage } from '#shared/games/worminator/stage.ts';
import {
  BACKGROUNDS,
  type BackgroundId,
  EFFECTS,
  type EffectId,
  FOREGROUNDS,
  type ForegroundId,
  type ThemeId,
} from '#shared/games/worminator/tables/looks.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { TILE_IDS, TILES, type TileId } from '#shared/games/worminator/tables/tiles.ts';
import { isWater, type Terrain, tileIdAt } from '#shared/games/worminator/terrain.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';

/** All four layers of one place. */
export interface Cell {
  tile: TileId;
  background: BackgroundId;
  foreground: ForegroundId;
  effect: EffectId;
}

/** What there is to paint. An editor can make one from its draft, and leave out the layers that it hides. */
export interface Plan {
  theme: ThemeId;
  cellAt(column: number, row: number): Cell;
}

function reader<Id extends string>(symbols: Record<Id | 'none', string>) {
  const ids = new Map(idsOf(symbols).map((id) => [symbols[id], id]));
  return (layer: Layer, column: number, row: number) => ids.get(layer[row]?.charAt(column) ?? '') ?? 'none';
}

const readBackground = reader<BackgroundId>(BACKGROUNDS);
const readForeground = reader<ForegroundId>(FOREGROUNDS);
const readEffect = reader<EffectId>(EFFECTS);

function readCell(terrain: Terrain, column: number, row: number): Cell {
  const { layers } = terrain.stage.level;
  const tile = tileIdAt(terrain, column, row);
  return {
    tile: TILES[tile].isMarker ? (isWater(terrain, column, row) ? 'water' : 'empty') : tile,
    background: readBackground(layers.background, column, row),
    foreground: readForeground(layers.foreground, column, row),
    effect: readEffect(layers.effects, column, row),
  };
}

/** For each stage, row by row: the cells that nothing can change, once they have been read. */
const LASTING_CELLS = new WeakMap<Stage, (Cell | undefined)[]>();

/** A track may be flooded by a patch beside it. */
function canChange({ covers, breakableBits, tiles }: Stage, index: number): boolean {
  return covers[index] !== 0 || breakableBits.has(index) || TILES[TILE_IDS[tiles[index] ?? 0] ?? 'empty'].isMarker;
}

/** A level as it stands now. Its edges carry on outwards, so that no border is drawn round it. */
export function planOf(terrain: Terrain): Plan {
  const { stage } = terrain;
  const { width, height, theme } = stage.level;
  const lasting = LASTING_CELLS.get(stage) ?? new Array<Cell | undefined>(width * height);
  LASTING_CELLS.set(stage, lasting);
  return {
    theme,
    cellAt(anyColumn, anyRow) {
      const column = clamp(anyColumn, 0, width - 1);
      const row = clamp(anyRow, 0, height - 1);
      const index = row * width + column;
      const known = lasting[index];
      if (known) return known;
      const cell = readCell(terrain, column, row);
      if (!canChange(stage, index)) lasting[index] = cell;
      return cell;
    },
  };
}

/** The cell that a pixel lies in. */
export function cellUnder(plan: Plan, x: number, y: number): Cell {
  return plan.cellAt(Math.floor(x / TILE_PIXELS), Math.floor(y / TILE_PIXELS));
}

/** Whether the cell is painted, edge to edge, as part of the land. */
export function isGround({ tile, foreground }: Cell): boolean {
  return tile === 'solid' || tile === 'filler' || foreground === 'falseWall';
}

/** Whether rain and snow fall here. */
export function isOpenAir(cell: Cell): boolean {
  return cell.background === 'none' && cell.tile === 'empty' && !isGround(cell);
}

/** Bits for the sides on which a cell has a neighbour of its own kind. */
export const Join = { Left: 1, Right: 2, Up: 4, Down: 8 } as const;

export function joinsWhere(isJoined: (across: number, down: number) => boolean): number {
  const join = (across: number, down: number, bit: number) => (isJoined(across, down) ? bit : 0);
  return join(-1, 0, Join.Left) | join(1, 0, Join.Right) | join(0, -1, Join.Up) | join(0, 1, Join.Down);
}

export function joinsOf({ cellAt }: Plan, column: number, row: number, layer: keyof Cell): number {
  const own = cellAt(column, row)[layer];
  return joinsWhere((across, down) => cellAt(column + across, row + down)[layer] === own);
}
