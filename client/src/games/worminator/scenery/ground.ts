import { clamp } from '#shared/engine/fixed.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { isSolid, TILES } from '#shared/games/worminator/tables/tiles.ts';
import { SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { remember } from '../../../remember.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { brightnessOf, type Colour, GOLD, INK, IRON, mix, mixRamp, type Ramp } from '../art/colour.ts';
import { hash } from '../art/noise.ts';
import { LIP_DEPTH, type Lip } from './lips.ts';
import { PATTERN_SIZE, WARNING } from './patterns.ts';
import { type Cell, isGround, type Plan } from './plan.ts';
import { type Finish, THEME_LOOKS } from './themes.ts';

/** Ground looks this many cells away for open air. */
export const DEPTH_CELLS = 3;
/** How far ground has sunk into the dark, at each step inwards. */
const DEPTH_SHADES = [0, 0.36, 0.68, 0.9];
const PIXELS_PER_SHADE = 12;
/** Out of 255. Every wall is dimmed to these, so that actors stand out: three to mottle it, and one for shadow. */
const WALL_BRIGHTNESS = [70, 63, 56, 41];
const MOTTLE_PIXELS = 56;
const SHADOW_PIXELS = 6;

const FINISH_IDS = ['ground', 'block', 'stripes', 'wall', 'panel'] as const;
type FinishId = (typeof FINISH_IDS)[number];
/** A finish has two ramps of four. */
const FINISH_COLOURS = 8;

function finishOf(theme: ThemeId, id: FinishId): Finish {
  return id === 'stripes' ? [WARNING, GOLD, IRON] : THEME_LOOKS[theme][id];
}

/** The colour that a theme's walls, and all that is fixed to them, fade towards. */
export const gloomOf = remember((theme: ThemeId, id: FinishId) => mix(finishOf(theme, id)[1][0], INK, 0.62));

/** A finish's weave, with its eight colours at each step into the dark. */
const dyed = remember((theme: ThemeId, id: FinishId) => {
  const [pattern, first, second] = finishOf(theme, id);
  const isWall = id === 'wall' || id === 'panel';
  // Walls lose most of their contrast, so that nothing on them looks solid.
  const ramps = [first, second].map((ramp) => (isWall ? mixRamp(ramp, first[1], 0.42) : ramp));
  const gloom = gloomOf(theme, id);
  const own = brightnessOf(mix(first[2], first[1], 0.42));
  const shares = isWall ? WALL_BRIGHTNESS.map((wanted) => (own - wanted) / (own - brightnessOf(gloom))) : DEPTH_SHADES;
  const colours = shares.flatMap((share) => ramps.flatMap((ramp) => mixRamp(ramp, gloom, clamp(share, 0, 0.9))));
  return { ...pattern(), palette: Uint32Array.from(colours) };
});

/** Weaves a theme's finishes, one at each step. */
export function* finishesOf(theme: ThemeId): Iterable<unknown> {
  for (const id of FINISH_IDS) yield dyed(theme, id);
}

/** A wall's own colour, with no pattern. */
export const plasterOf = (theme: ThemeId, id: FinishId) => dyed(theme, id).palette[2] ?? INK;

const texelAt = (x: number, y: number) => (y & (PATTERN_SIZE - 1)) * PATTERN_SIZE + (x & (PATTERN_SIZE - 1));

/** A triangle wave, from -1 to 1. */
function ripple(along: number): number {
  const turns = along / (MOTTLE_PIXELS * 4);
  return Math.abs((turns - Math.floor(turns)) * 4 - 2) - 1;
}

/** Broad patches, from 0 to 2, that keep a large wall from looking flat. */
function mottleAt(x: number, y: number): number {
  const level = ripple(x + ripple(y * 1.3) * 40) + ripple(y * 1.7 + ripple(x * 0.6) * 70);
  return level < -0.4 ? 0 : level < 0.4 ? 1 : 2;
}

/** Paints the walls and the land of one chunk, pixel by pixel, from the shape of the ground round each cell. */
export class Relief {
  private readonly plan: Plan;
  /** By the low four bits of column and row, as no more are near one chunk. Below zero until it is known. */
  private readonly depths = new Float32Array(256).fill(-1);
  /** Where land starts in each column of pixels near the cell in hand: in the row above, its own and the one below. */
  private readonly tops = new Uint8Array((TILE_PIXELS + SHADOW_PIXELS + 2) * 3);
  private left = 0;
  private top = 0;
  /** The piece of a pattern that was last shaded, and its shade: most pixels are of the same piece as the last. */
  private readonly piece = { x: Number.NaN, y: Number.NaN, step: 0 };

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Paints one cell's wall, if it has one that shows. */
  paintWall(sheet: Bitmap, column: number, row: number, id: 'wall' | 'panel'): void {
    this.moveTo(column, row);
    const { shades, reachX, reachY, palette } = dyed(this.plan.theme, id);
    const { left, top, piece } = this;
    const isNearLand = this.tops.some((start) => start < TILE_PIXELS);
    for (let y = top; y < top + TILE_PIXELS; y++) {
      const rowStart = sheet.indexOf(left, y) - left;
      for (let x = left; x < left + TILE_PIXELS; x++) {
        const texel = texelAt(x, y);
        if (this.entersPiece(x + (reachX[texel] ?? 0), y + (reachY[texel] ?? 0)))
          piece.step = mottleAt(piece.x, piece.y);
        const isShaded = isNearLand && (this.isLand(x, y - SHADOW_PIXELS) || this.isLand(x - SHADOW_PIXELS, y));
        const step = isShaded ? WALL_BRIGHTNESS.length - 1 : piece.step;
        sheet.pixels[rowStart + x] = palette[step * FINISH_COLOURS + (shades[texel] ?? 0)] ?? 0;
      }
    }
  }

  /** Paints one cell's land: outlined, lit from the top left, with a lip on its floors, and darker with depth. */
  paintLand(sheet: Bitmap, column: number, row: number): void {
    this.moveTo(column, row);
    const { theme } = this.plan;
    const { foreground } = this.plan.cellAt(column, row);
    const id = foreground === 'block' || foreground === 'stripes' ? foreground : 'ground';
    const { shades, reachX, reachY, palette } = dyed(theme, id);
    const [, edge] = finishOf(theme, id);
    const isCovered = isSolid(TILES[this.plan.cellAt(column, row - 1).tile]);
    const lip = id === 'ground' && !isCovered ? THEME_LOOKS[theme].lip : null;
    const { left, top, piece } = this;
    const isBuried = this.tops.every((start) => start === 0);
    for (let x = left; x < left + TILE_PIXELS; x++) {
      let depth = 0;
      while (!isBuried && depth <= LIP_DEPTH && this.isLand(x, top - 1 - depth)) depth++;
      for (let y = top, index = sheet.indexOf(x, top); y < top + TILE_PIXELS; y++, index += sheet.width) {
        if (!isBuried && !this.isLand(x, y)) continue;
        const texel = texelAt(x, y);
        if (this.entersPiece(x + (reachX[texel] ?? 0), y + (reachY[texel] ?? 0)))
          piece.step = this.stepAt(piece.x, piece.y);
        const onEdge = isBuried ? 0 : this.edgeColourAt(x, y, depth++, lip, edge);
        sheet.pixels[index] = onEdge || (palette[piece.step * FINISH_COLOURS + (shades[texel] ?? 0)] ?? 0);
      }
    }
  }

  private entersPiece(x: number, y: number): boolean {
    const { piece } = this;
    if (x === piece.x && y === piece.y) return false;
    piece.x = x;
    piece.y = y;
    return true;
  }

  /** The outline, the lip, or the light or shade just inside the outline. Further in, 0. */
  private edgeColourAt(x: number, y: number, depth: number, lip: Lip | null, ramp: Ramp): Colour {
    if (depth === 0 || !this.isLand(x - 1, y) || !this.isLand(x + 1, y) || !this.isLand(x, y + 1)) return INK;
    const onLip = lip && depth <= LIP_DEPTH && lip(x, depth - 1);
    if (onLip) return onLip;
    if (depth === 1 || !this.isLand(x - 2, y)) return ramp[3];
    return this.isLand(x + 2, y) && this.isLand(x, y + 2) ? 0 : ramp[1];
  }

  private moveTo(column: number, row: number): void {
    this.left = column * TILE_PIXELS;
    this.top = row * TILE_PIXELS;
    this.piece.x = Number.NaN;
    for (let down = 0; down < 3; down++) {
      let cell = this.plan.cellAt(column - 1, row - 1 + down);
      for (let index = down, x = this.left - SHADOW_PIXELS; index < this.tops.length; index += 3, x++) {
        if ((x & 15) === 0) cell = this.plan.cellAt(x >> 4, row - 1 + down);
        this.tops[index] = landTop(cell, x & 15);
      }
    }
  }

  private isLand(x: number, y: number): boolean {
    const index = (x - this.left + SHADOW_PIXELS) * 3 + ((y - this.top + TILE_PIXELS) >> 4);
    return (y & 15) >= (this.tops[index] ?? 0);
  }

  /** Which of `DEPTH_SHADES` a piece takes, by how deep its middle lies. */
  private stepAt(x: number, y: number): number {
    const column = (x - 8) >> 4;
    const row = (y - 8) >> 4;
    const across = ((x - 8) & 15) / TILE_PIXELS;
    const down = ((y - 8) & 15) / TILE_PIXELS;
    const above = this.depthOf(column, row) * (1 - across) + this.depthOf(column + 1, row) * across;
    const below = this.depthOf(column, row + 1) * (1 - across) + this.depthOf(column + 1, row + 1) * across;
    const pixels = (above * (1 - down) + below * down) * TILE_PIXELS - 15 + hash(x, y) * 7;
    return Math.max(0, Math.min(DEPTH_SHADES.length - 1, Math.floor(pixels / PIXELS_PER_SHADE)));
  }

  /** In cells, from this one to the nearest that is not ground. */
  private depthOf(column: number, row: number): number {
    const key = (row & 15) * 16 + (column & 15);
    const known = this.depths[key] ?? -1;
    return known < 0 ? this.measureDepth(column, row, key) : known;
  }

  private measureDepth(column: number, row: number, key: number): number {
    let depth = DEPTH_CELLS + 1;
    for (let down = -DEPTH_CELLS; down <= DEPTH_CELLS; down++) {
      for (let across = -DEPTH_CELLS; across <= DEPTH_CELLS; across++) {
        if (!isGround(this.plan.cellAt(column + across, row + down)))
          depth = Math.min(depth, Math.sqrt(across * across + down * down));
      }
    }
    this.depths[key] = depth;
    return depth;
  }
}

/** How far down a cell its land starts, `across` pixels in: from 0 for full ground to 16 for none. */
function landTop(cell: Cell, across: number): number {
  if (isGround(cell)) return 0;
  if (cell.tile === 'empty') return TILE_PIXELS;
  const { slope } = TILES[cell.tile];
  if (!slope) return TILE_PIXELS;
  return TILE_PIXELS - Math.ceil((slope[0] + ((slope[1] - slope[0]) * (across + 0.5)) / TILE_PIXELS) / SUBPIXELS);
}
