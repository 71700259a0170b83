import { doorTicks } from './marks.ts';
import type { Placed, Stage } from './stage.ts';
import type { State } from './state.ts';
import { DOOR_OPENING_TICKS } from './tables/fixtures.ts';
import { TILE_IDS, TILES, type Tile, type TileId } from './tables/tiles.ts';

/** As much of a world as decides what each cell is. */
export interface Terrain {
  readonly stage: Stage;
  readonly state: Pick<State, 'marks' | 'broken' | 'time'>;
}

/** Bits in each number of `broken`: few enough to stay a small integer in every engine. */
export const BROKEN_BITS = 30;

/** A door lets heroes by before it has slid all the way. */
const DOOR_PASSABLE_TICKS = DOOR_OPENING_TICKS / 2;

const TILES_BY_CODE = TILE_IDS.map((id) => TILES[id]);
const IDS_BY_TILE = new Map(TILE_IDS.map((id) => [TILES[id], id]));

export function isBroken({ broken }: Terrain['state'], bit: number): boolean {
  return (((broken[Math.floor(bit / BROKEN_BITS)] ?? 0) >> (bit % BROKEN_BITS)) & 1) === 1;
}

function groundTile({ stage, state }: Terrain, cell: number): Tile {
  const tile = TILES_BY_CODE[stage.tiles[cell] as number] as Tile;
  return tile === TILES.breakable && isBroken(state, stage.breakableBits.get(cell) ?? 0) ? TILES.empty : tile;
}

function coveredTile(terrain: Terrain, cell: number, cover: Placed, shutDoor: Tile | null): Tile {
  if (cover.kind === 'patch') {
    const isLaid = (terrain.state.marks[cover.index] ?? 0) > 0;
    return isLaid ? TILES[cover.object.tile ?? 'solid'] : groundTile(terrain, cell);
  }
  return shutDoor && doorTicks(terrain.state, cover.index) < DOOR_PASSABLE_TICKS ? shutDoor : groundTile(terrain, cell);
}

/** What a cell is now. A level is walled at its sides and top, and has a bottomless pit below. */
export function tileAt(terrain: Terrain, column: number, row: number, shutDoor: Tile | null = TILES.solid): Tile {
  const { width, height, covers, placed } = terrain.stage;
  if (column < 0 || column >= width || row < 0) return TILES.solid;
  if (row >= height) return TILES.empty;
  const cell = row * width + column;
  const cover = covers[cell] as number;
  return cover === 0 ? groundTile(terrain, cell) : coveredTile(terrain, cell, placed[cover - 1] as Placed, shutDoor);
}

/** What to draw in a cell: doors are left out, as they are drawn whole. */
export function tileIdAt(terrain: Terrain, column: number, row: number): TileId {
  return IDS_BY_TILE.get(tileAt(terrain, column, row, null)) ?? 'empty';
}

/** A track or a fence that runs through water is under water too. */
export function isWater(terrain: Terrain, column: number, row: number): boolean {
  const tile = tileAt(terrain, column, row);
  if (!tile.isMarker) return tile === TILES.water;
  return (
    tileAt(terrain, column, row - 1) === TILES.water ||
    tileAt(terrain, column - 1, row) === TILES.water ||
    tileAt(terrain, column + 1, row) === TILES.water
  );
}
