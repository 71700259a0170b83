import { TILES, type TileId } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { BLUE, INK, mix, WHITE } from '../art/colour.ts';
import { hash, times } from '../art/noise.ts';
import type { Area } from '../art/surface.ts';
import { DEPTH_CELLS, Relief } from './ground.ts';
import { type Cell, isGround, type Plan } from './plan.ts';
import { THEME_LOOKS } from './themes.ts';
import {
  backSprite,
  fittingSprite,
  frontSprite,
  Join,
  movingTileSprite,
  propSprite,
  stillTileSprite,
  VARIANTS,
} from './tile-sprites.ts';

export const CHUNK_CELLS = 8;
export const CHUNK_PIXELS = CHUNK_CELLS * TILE_PIXELS;
/** A chunk's look depends on cells this far outside it. */
const MARGIN_CELLS = DEPTH_CELLS + 2;
const SPAN = CHUNK_CELLS + MARGIN_CELLS * 2;

const PROP_CHANCE = 1 / 6;
const HANGING_CHANCE = 1 / 7;
/** Each block of cells this size has one spot for a fitting, so that none overlap. */
const FITTING_GRID = { columns: 7, rows: 5 };
/** A pixel of `shadow` covers this many of the level's. */
export const SHADOW_SCALE = 4;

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

/** The cells that a chunk's look depends on, row by row. */
export function cellsOfChunk(plan: Plan, chunkX: number, chunkY: number): Cell[] {
  return times(SPAN * SPAN).map((index) =>
    plan.cellAt(
      chunkX * CHUNK_CELLS - MARGIN_CELLS + (index % SPAN),
      chunkY * CHUNK_CELLS - MARGIN_CELLS + Math.floor(index / SPAN),
    ),
  );
}

export function paintChunk({ theme }: Plan, cells: readonly Cell[], chunkX: number, chunkY: number): Chunk {
  const [firstColumn, firstRow] = [chunkX * CHUNK_CELLS, chunkY * CHUNK_CELLS];
  const within = (offset: number) => Math.max(0, Math.min(SPAN - 1, offset + MARGIN_CELLS));
  const cellAt = (column: number, row: number) =>
    cells[within(row - firstRow) * SPAN + within(column - firstColumn)] as Cell;
  return new ChunkPainter({ theme, cellAt }, firstColumn, firstRow).paint();
}

class ChunkPainter {
  private readonly plan: Plan;
  private readonly relief: Relief;
  private readonly area: Area;
  private readonly back: Bitmap;
  private readonly front: Bitmap;
  private readonly chunk: Chunk = { back: null, front: null, veils: [], shadow: null, moving: [], lamps: [] };

  constructor(plan: Plan, firstColumn: number, firstRow: number) {
    this.plan = plan;
    this.relief = new Relief(plan);
    this.area = {
      left: firstColumn * TILE_PIXELS,
      top: firstRow * TILE_PIXELS,
      width: CHUNK_PIXELS,
      height: CHUNK_PIXELS,
    };
    this.back = new Bitmap(this.area);
    this.front = new Bitmap(this.area);
  }

  paint(): Chunk {
    this.eachCell(0, this.paintWall);
    this.eachCell(2, this.paintFitting);
    this.eachCell(0, this.paintBackPiece);
    this.eachCell(3, this.paintProps);
    this.eachCell(0, this.paintLand);
    this.eachCell(1, this.paintPieces);
    this.eachCell(0, this.paintEffects);
    const unlessBlank = (sheet: Bitmap) => (sheet.pixels.some(Boolean) ? sheet : null);
    return { ...this.chunk, back: unlessBlank(this.back), front: unlessBlank(this.front) };
  }

  /** With a margin, for what reaches in from outside. */
  private eachCell(margin: number, paint: (cell: Cell, column: number, row: number) => void): void {
    const [firstColumn, firstRow] = [this.area.left / TILE_PIXELS, this.area.top / TILE_PIXELS];
    for (let row = firstRow - margin; row < firstRow + CHUNK_CELLS + margin; row++) {
      for (let column = firstColumn - margin; column < firstColumn + CHUNK_CELLS + margin; column++) {
        paint.call(this, this.plan.cellAt(column, row), column, row);
      }
    }
  }

  private joinsOf(column: number, row: number, isAlike: (other: Cell) => boolean): number {
    const join = (across: number, down: number, bit: number) =>
      isAlike(this.plan.cellAt(column + across, row + down)) ? bit : 0;
    return join(-1, 0, Join.Left) | join(1, 0, Join.Right) | join(0, -1, Join.Up) | join(0, 1, Join.Down);
  }

  /** A pipe or a pillar has no wall of its own: it takes the one that lies to both sides of it. */
  private wallBehind({ background, foreground }: Cell, column: number, row: number): 'wall' | 'panel' | null {
    if (background === 'wall' || background === 'panel') return background;
    if (background === 'none' || background === 'window') return foreground === 'falseWall' ? 'wall' : null;
    const beyond = (across: number, down: number) => {
      const others = [1, 2, 3].map((step) => this.plan.cellAt(column + across * step, row + down * step));
      return others.find((other) => ['none', 'wall', 'panel'].includes(other.background) && !isGround(other))
        ?.background;
    };
    const sides = [beyond(-1, 0), beyond(1, 0), beyond(0, -1), beyond(0, 1)];
    return sides.includes('none') ? null : sides.includes('panel') ? 'panel' : 'wall';
  }

  private paintWall(cell: Cell, column: number, row: number): void {
    const wall = cell.tile === 'solid' ? null : this.wallBehind(cell, column, row);
    if (!wall) return;
    this.relief.paintWall(this.back, column, row, wall);
    const joins = this.joinsOf(column, row, (other) => other.background !== 'none' || isGround(other));
    const [x, y, edge] = [
      column * TILE_PIXELS,
      row * TILE_PIXELS,
      mix(THEME_LOOKS[this.plan.theme][wall][1][0], INK, 0.4),
    ];
    if (!(joins & Join.Left)) this.back.fill(edge, x, y, 2, TILE_PIXELS);
    if (!(joins & Join.Right)) this.back.fill(edge, x + TILE_PIXELS - 2, y, 2, TILE_PIXELS);
    if (!(joins & Join.Up)) this.back.fill(edge, x, y, TILE_PIXELS, 2);
    if (!(joins & Join.Down)) this.back.fill(edge, x, y + TILE_PIXELS - 2, TILE_PIXELS, 2);
  }

  private paintFitting(_: Cell, column: number, row: number): void {
    const luck = (salt: number) =>
      hash(Math.floor(column / FITTING_GRID.columns), Math.floor(row / FITTING_GRID.rows), salt);
    const isSpot =
      column % FITTING_GRID.columns === Math.floor(luck(1) * 4) && row % FITTING_GRID.rows === Math.floor(luck(2) * 3);
    if (!isSpot || luck(3) < 0.3) return;
    const around = times(9).map((index) => this.plan.cellAt(column - 1 + (index % 3), row - 1 + Math.floor(index / 3)));
    const isBare = ({ background, tile, foreground }: Cell) =>
      (background === 'wall' || background === 'panel') &&
      (tile === 'empty' || tile === 'water') &&
      foreground === 'none';
    if (!around.every(isBare)) return;
    const { theme } = this.plan;
    const sprite = fittingSprite(
      theme,
      Math.floor(luck(4) * THEME_LOOKS[theme].fittings.length),
      Math.floor(luck(5) * VARIANTS),
    );
    this.back.draw(sprite, (column + 0.5) * TILE_PIXELS, (row + 0.5) * TILE_PIXELS);
  }

  private paintBackPiece({ background }: Cell, column: number, row: number): void {
    const joins = this.joinsOf(column, row, (other) => other.background === background);
    const sprite = backSprite(this.plan.theme, background, joins, variantAt(column, row));
    if (background === 'window') {
      this.back.fill(BLUE[3], column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, { opacity: 0.1 });
    }
    if (sprite) this.back.draw(sprite, column * TILE_PIXELS, row * TILE_PIXELS);
  }

  /** On flat floors with room above, and under flat ceilings. */
  private paintProps(_: Cell, column: number, row: number): void {
    const { theme, cellAt } = this.plan;
    const isClear = (cell: Cell) => cell.tile === 'empty' && cell.foreground === 'none';
    const isFlat = (down: number) =>
      [-1, 0, 1].every(
        (across) => isClear(cellAt(column + across, row)) && isGround(cellAt(column + across, row + down)),
      ) && isClear(cellAt(column, row - down));
    const isLucky = (chance: number) => hash(column, row, 1) < chance * 1.2 && hash(column - 1, row, 1) >= chance * 1.2;
    const [x, y, variant] = [column * TILE_PIXELS, row * TILE_PIXELS, variantAt(column, row)];
    if (isLucky(PROP_CHANCE) && isFlat(1)) {
      const sprite = propSprite(theme, Math.floor(hash(column, row, 2) * THEME_LOOKS[theme].props.length), variant);
      this.back.draw(sprite, x + TILE_PIXELS / 2, y + TILE_PIXELS, { scaleX: variant % 2 ? -1 : 1 });
    } else if (isLucky(HANGING_CHANCE) && isFlat(-1)) {
      const sprite = frontSprite(theme, 'hanging', 0, variant);
      if (sprite) this.back.draw(sprite, x, y, { opacity: 0.7 });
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
    const { theme } = this.plan;
    const [x, y, variant] = [column * TILE_PIXELS, row * TILE_PIXELS, variantAt(column, row)];
    const still = stillTileSprite(
      theme,
      tile,
      this.joinsOf(column, row, (other) => other.tile === tile),
      variant,
    );
    if (still) this.back.draw(still, x, y);
    const piece = frontSprite(
      theme,
      foreground,
      this.joinsOf(column, row, (other) => other.foreground === foreground),
      variant,
    );
    const sheet = effect === 'behind' ? this.back : this.front;
    if (piece) sheet.draw(piece, x, y, { opacity: effect === 'translucent' ? 0.5 : 1 });
  }

  private paintEffects(cell: Cell, column: number, row: number): void {
    const { tile, foreground, effect } = cell;
    const { theme, cellAt } = this.plan;
    const [x, y] = [column * TILE_PIXELS, row * TILE_PIXELS];
    const joins = this.joinsOf(
      column,
      row,
      (other) => other.tile === tile || (other.tile !== 'empty' && !TILES[other.tile].canDropThrough),
    );
    const isDeepWater = tile === 'water' && joins & Join.Up;
    if (!isDeepWater && movingTileSprite(theme, tile, joins, 0)) this.chunk.moving.push({ tile, x, y, joins });
    if (foreground === 'lamp') this.chunk.lamps.push({ x: x + TILE_PIXELS / 2, y: y + TILE_PIXELS / 2 });

    const isSunken = !isGround(cell) && tile !== 'empty' && cellAt(column, row - 1).tile === 'water';
    if (tile === 'water' || effect === 'tint' || isSunken)
      this.front.fill(BLUE[2], x, y, TILE_PIXELS, TILE_PIXELS, { opacity: 0.36 });
    this.paintHaze(column, row);
  }

  /** Glows and darkness, which thin out in steps over the cell at their edge. */
  private paintHaze(column: number, row: number): void {
    const { theme, cellAt } = this.plan;
    const near = times(9).map((index) => cellAt(column - 1 + (index % 3), row - 1 + Math.floor(index / 3)).effect);
    if (!near.includes('dark') && !near.includes('glow')) return;
    for (const part of times((TILE_PIXELS / SHADOW_SCALE) ** 2)) {
      const x = column * TILE_PIXELS + (part % 4) * SHADOW_SCALE;
      const y = row * TILE_PIXELS + (part >> 2) * SHADOW_SCALE;
      const shareOf = (effect: Cell['effect']) =>
        times(16).filter(
          (probe) => cellAt((x - 6 + (probe % 4) * 4 + 2) >> 4, (y - 6 + (probe >> 2) * 4 + 2) >> 4).effect === effect,
        ).length / 16;
      const [glow, dark] = [shareOf('glow'), shareOf('dark')];
      if (glow)
        this.front.fill(THEME_LOOKS[theme].accent[2], x, y, SHADOW_SCALE, SHADOW_SCALE, { opacity: glow * 0.2 });
      if (dark) this.shadow().fill(WHITE, x / SHADOW_SCALE, y / SHADOW_SCALE, 1, 1, { opacity: dark });
    }
  }

  private shadow(): Bitmap {
    const { left, top } = this.area;
    const size = CHUNK_PIXELS / SHADOW_SCALE;
    this.chunk.shadow ??= new Bitmap({ left: left / SHADOW_SCALE, top: top / SHADOW_SCALE, width: size, height: size });
    return this.chunk.shadow;
  }
}

function variantAt(column: number, row: number): number {
  return Math.floor(hash(column, row) * VARIANTS);
}
