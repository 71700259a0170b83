import { clamp } from '#shared/engine/fixed.ts';
import { TILES, type TileId } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { BLUE, CYAN, mix, WHITE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { BEAM_CELLS, paintBeam } from './beams.ts';
import { DEPTH_CELLS, Relief } from './ground.ts';
import { type Cell, isGround, Join, joinsOf, type Plan } from './plan.ts';
import { propSprite } from './scenery-sprites.ts';
import { THEME_LOOKS } from './themes.ts';
import { frontSprite, isMovingTile, stillTileSprite, variantAt } from './tile-sprites.ts';
import { paintBackPiece, paintFitting, paintFurniture, paintRelic, paintWall } from './walls.ts';

export const CHUNK_CELLS = 8;
export const CHUNK_PIXELS = CHUNK_CELLS * TILE_PIXELS;
/** A chunk's look depends on cells this far outside it. */
export const MARGIN_CELLS = DEPTH_CELLS + 2;
const SPAN = CHUNK_CELLS + MARGIN_CELLS * 2;

/** No two stand side by side, which leaves about one floor cell in six with a prop. */
const PROP_CHANCE = 0.21;
/** A pixel of `shadow` covers this many of the level's. */
export const SHADOW_SCALE = 4;
const HAZE_STEPS = TILE_PIXELS / SHADOW_SCALE;
/** Most of water's colour lies behind the actors, so that they stay clear in it. */
const WATER = {
  behind: { opacity: 0.55 },
  before: { opacity: 0.13 },
  shallow: CYAN[2],
  deep: mix(BLUE[1], BLUE[0], 0.4),
  /** It darkens over this many cells under open air, in this many bands to a cell. */
  depthCells: 3,
  bands: 2,
};
const GLOW_OPACITY = 0.2;

/** A square of a level, painted. Its bitmaps are anchored at the level's top left. */
export interface Chunk {
  /** Behind the actors. */
  back: Bitmap | null;
  front: Bitmap | null;
  /** False walls, a cell each. */
  veils: Bitmap[];
  /** How dark each part is, as opacity. */
  shadow: Bitmap | null;
  moving: { tile: TileId; x: number; y: number; joins: number }[];
  lamps: { x: number; y: number }[];
}

export type Painting = Iterator<void, Chunk>;

/** The cells that a chunk's look depends on, row by row. */
export function cellsOfChunk(plan: Plan, chunkX: number, chunkY: number): Cell[] {
  const [left, top] = [chunkX * CHUNK_CELLS - MARGIN_CELLS, chunkY * CHUNK_CELLS - MARGIN_CELLS];
  return times(SPAN * SPAN).map((index) => plan.cellAt(left + (index % SPAN), top + Math.floor(index / SPAN)));
}

export function lampsOfChunk(plan: Plan, chunkX: number, chunkY: number): Chunk['lamps'] {
  const lamps = [];
  for (let row = chunkY * CHUNK_CELLS; row < (chunkY + 1) * CHUNK_CELLS; row++) {
    for (let column = chunkX * CHUNK_CELLS; column < (chunkX + 1) * CHUNK_CELLS; column++) {
      const isLamp = plan.cellAt(column, row).foreground === 'lamp';
      if (isLamp) lamps.push({ x: (column + 0.5) * TILE_PIXELS, y: (row + 0.5) * TILE_PIXELS });
    }
  }
  return lamps;
}

/** Paints a chunk in short steps, so that the work can be spread over frames. */
export function paintingOf({ theme }: Plan, cells: readonly Cell[], chunkX: number, chunkY: number): Painting {
  const [firstColumn, firstRow] = [chunkX * CHUNK_CELLS, chunkY * CHUNK_CELLS];
  const within = (offset: number) => clamp(offset + MARGIN_CELLS, 0, SPAN - 1);
  const cellAt = (column: number, row: number) =>
    cells[within(row - firstRow) * SPAN + within(column - firstColumn)] as Cell;
  const isHazy = cells.some(({ effect }) => effect === 'dark' || effect === 'glow');
  return new ChunkPainter({ theme, cellAt }, firstColumn, firstRow).paint(isHazy);
}

export function paintChunk(plan: Plan, cells: readonly Cell[], chunkX: number, chunkY: number): Chunk {
  const painting = paintingOf(plan, cells, chunkX, chunkY);
  let step = painting.next();
  while (!step.done) step = painting.next();
  return step.value;
}

class ChunkPainter {
  private readonly plan: Plan;
  private readonly relief: Relief;
  private readonly back: Bitmap;
  private readonly chunk: Chunk = { back: null, front: null, veils: [], shadow: null, moving: [], lamps: [] };

  constructor(plan: Plan, firstColumn: number, firstRow: number) {
    this.plan = plan;
    this.relief = new Relief(plan);
    const [left, top] = [firstColumn * TILE_PIXELS, firstRow * TILE_PIXELS];
    this.back = new Bitmap({ left, top, width: CHUNK_PIXELS, height: CHUNK_PIXELS });
  }

  *paint(isHazy: boolean): Painting {
    const { back, plan, relief } = this;
    this.eachCell(0, (_, column, row) => paintWall(back, plan, relief, column, row));
    yield;
    this.eachCell(2, (_, column, row) => paintFitting(back, plan, column, row));
    this.eachCell(1, (_, column, row) => paintFurniture(back, plan, column, row));
    this.eachCell(0, (_, column, row) => paintBackPiece(back, plan, column, row));
    yield;
    this.eachCell(BEAM_CELLS, (_, column, row) => paintBeam(back, plan, column, row));
    this.eachCell(3, this.paintProps);
    this.eachCell(0, this.paintDepths);
    yield;
    this.eachCell(0, this.paintLand);
    yield;
    this.eachCell(2, (_, column, row) => paintRelic(back, plan, column, row));
    this.eachCell(1, this.paintPieces);
    this.eachCell(0, this.paintLiquids);
    if (isHazy) this.eachCell(0, this.paintHaze);
    return {
      ...this.chunk,
      back: back.isBlank ? null : back,
      lamps: lampsOfChunk(plan, back.left / CHUNK_PIXELS, back.top / CHUNK_PIXELS),
    };
  }

  private get front(): Bitmap {
    this.chunk.front ??= new Bitmap(this.back);
    return this.chunk.front;
  }

  private get shadow(): Bitmap {
    const [left, top, size] = [
      this.back.left / SHADOW_SCALE,
      this.back.top / SHADOW_SCALE,
      CHUNK_PIXELS / SHADOW_SCALE,
    ];
    this.chunk.shadow ??= new Bitmap({ left, top, width: size, height: size });
    return this.chunk.shadow;
  }

  /** With a margin, for what reaches in from outside. */
  private eachCell(margin: number, paint: (cell: Cell, column: number, row: number) => void): void {
    const [firstColumn, firstRow] = [this.back.left / TILE_PIXELS, this.back.top / TILE_PIXELS];
    for (let row = firstRow - margin; row < firstRow + CHUNK_CELLS + margin; row++) {
      for (let column = firstColumn - margin; column < firstColumn + CHUNK_CELLS + margin; column++) {
        paint.call(this, this.plan.cellAt(column, row), column, row);
      }
    }
  }

  /** On flat floors with room above, and under flat ceilings. */
  private paintProps(_: Cell, column: number, row: number): void {
    if (hash(column, row, 1) >= PROP_CHANCE || hash(column - 1, row, 1) < PROP_CHANCE) return;
    const { theme, cellAt } = this.plan;
    const isClear = (cell: Cell) => cell.tile === 'empty' && cell.foreground === 'none' && cell.background !== 'tube';
    const isFlat = (down: number) =>
      isClear(cellAt(column, row - down)) &&
      [-1, 0, 1].every(
        (across) => isClear(cellAt(column + across, row)) && isGround(cellAt(column + across, row + down)),
      );
    const [x, y, variant] = [column * TILE_PIXELS, row * TILE_PIXELS, variantAt(column, row)];
    if (isFlat(1)) {
      const sprite = propSprite(theme, Math.floor(hash(column, row, 2) * THEME_LOOKS[theme].props.length), variant);
      this.back.draw(sprite, x + TILE_PIXELS / 2, y + TILE_PIXELS);
    }
    const hanging = isFlat(-1) && frontSprite(theme, 'hanging', 0, variant);
    if (hanging) this.back.draw(hanging, x, y, { opacity: 0.7 });
  }

  /** A ledge or a slope in a pool is under water too. */
  private isUnderWater(cell: Cell, column: number, row: number): boolean {
    const isSunken = !isGround(cell) && cell.tile !== 'empty' && this.plan.cellAt(column, row - 1).tile === 'water';
    return cell.tile === 'water' || cell.effect === 'tint' || isSunken;
  }

  private paintDepths(cell: Cell, column: number, row: number): void {
    if (!this.isUnderWater(cell, column, row)) return;
    const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS];
    const depth = times(WATER.depthCells).findIndex((up) => this.plan.cellAt(column, row - 1 - up).tile === 'empty');
    for (const band of times(WATER.bands)) {
      const share = depth < 0 ? 1 : (depth + band / WATER.bands) / WATER.depthCells;
      const height = TILE_PIXELS / WATER.bands;
      this.back.fill(mix(WATER.shallow, WATER.deep, share), x, y + band * height, TILE_PIXELS, height, WATER.behind);
    }
  }

  private paintLand(cell: Cell, column: number, row: number): void {
    if (!isGround(cell) && !TILES[cell.tile].slope) return;
    const isVeil = cell.foreground === 'falseWall' && cell.tile !== 'solid';
    const area = { left: column * TILE_PIXELS, top: row * TILE_PIXELS, width: TILE_PIXELS, height: TILE_PIXELS };
    const sheet = isVeil ? new Bitmap(area) : this.back;
    this.relief.paintLand(sheet, column, row);
    if (isVeil) this.chunk.veils.push(sheet);
  }

  private paintPieces({ tile, foreground, effect }: Cell, column: number, row: number): void {
    const { plan } = this;
    const [x, y, variant] = [column * TILE_PIXELS, row * TILE_PIXELS, variantAt(column, row)];
    if (tile !== 'empty' && tile !== 'solid') {
      const sprite = stillTileSprite(plan.theme, tile, joinsOf(plan, column, row, 'tile'), variant);
      if (sprite) this.back.draw(sprite, x, y);
    }
    if (foreground === 'none') return;
    const piece = frontSprite(plan.theme, foreground, joinsOf(plan, column, row, 'foreground'), variant);
    if (piece)
      (effect === 'behind' ? this.back : this.front).draw(piece, x, y, { opacity: effect === 'translucent' ? 0.5 : 1 });
  }

  /** Water that hangs in the air has a skin on its sides and underneath. */
  private paintSkin(column: number, row: number): void {
    const [x, y, far] = [column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS - 1];
    const isAir = (across: number, down: number) => {
      const other = this.plan.cellAt(column + across, row + down);
      return other.tile === 'empty' && other.effect !== 'tint' && !isGround(other);
    };
    for (const side of [-1, 1]) if (isAir(side, 0)) this.front.fill(BLUE[3], side < 0 ? x : x + far, y, 1, TILE_PIXELS);
    if (isAir(0, 1)) this.front.fill(BLUE[3], x, y + far, TILE_PIXELS, 1);
  }

  private paintLiquids(cell: Cell, column: number, row: number): void {
    const { tile } = cell;
    const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS];
    const above = this.plan.cellAt(column, row - 1).tile;
    if (isMovingTile(tile)) {
      // A liquid has a surface only under open air.
      const joins = joinsOf(this.plan, column, row, 'tile') | (above === 'empty' ? 0 : Join.Up);
      if (tile !== 'water' || !(joins & Join.Up)) this.chunk.moving.push({ tile, x, y, joins });
    }
    if (this.isUnderWater(cell, column, row)) this.front.fill(BLUE[2], x, y, TILE_PIXELS, TILE_PIXELS, WATER.before);
    if (tile === 'water') this.paintSkin(column, row);
  }

  /** Glows and darkness, which thin out in steps from the middle of one cell to the middle of the next. */
  private paintHaze(_: Cell, column: number, row: number): void {
    for (let part = 0; part < HAZE_STEPS ** 2; part++) {
      const across = column + ((part % HAZE_STEPS) + 0.5) / HAZE_STEPS;
      const down = row + (Math.floor(part / HAZE_STEPS) + 0.5) / HAZE_STEPS;
      const x = Math.floor(across * HAZE_STEPS);
      const y = Math.floor(down * HAZE_STEPS);
      const dark = this.shareOf('dark', across - 0.5, down - 0.5);
      const glow = this.shareOf('glow', across - 0.5, down - 0.5);
      if (dark) this.shadow.fill(WHITE, x, y, 1, 1, { opacity: dark });
      if (!glow) continue;
      const colour = THEME_LOOKS[this.plan.theme].accent[2];
      this.front.fill(colour, x * SHADOW_SCALE, y * SHADOW_SCALE, SHADOW_SCALE, SHADOW_SCALE, {
        opacity: glow * GLOW_OPACITY,
      });
    }
  }

  /** How much of a cell-sized square, whose top left may lie between cells, has an effect. */
  private shareOf(effect: Cell['effect'], left: number, top: number): number {
    let share = 0;
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(left) + (corner & 1);
      const row = Math.floor(top) + (corner >> 1);
      if (this.plan.cellAt(column, row).effect === effect)
        share += (1 - Math.abs(left - column)) * (1 - Math.abs(top - row));
    }
    return share;
  }
}
