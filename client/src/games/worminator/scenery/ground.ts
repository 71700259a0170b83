import { clamp } from '#shared/engine/fixed.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { isSolid, TILES } from '#shared/games/worminator/tables/tiles.ts';
import { SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { type Bitmap, remember } from '../art/bitmap.ts';
import { brightnessOf, GOLD, INK, IRON, mix, mixRamp } from '../art/colour.ts';
import { hash } from '../art/noise.ts';
import { LIP_DEPTH } from './lips.ts';
import { PATTERN_SIZE, WARNING } from './patterns.ts';
import { type Cell, isGround, type Plan } from './plan.ts';
import { type Finish, THEME_LOOKS } from './themes.ts';

/** Ground looks this many cells away for open air. */
export const DEPTH_CELLS = 3;
/** How far ground has sunk into the dark, at each step inwards. */
const DEPTH_SHADES = [0, 0.34, 0.62, 0.82];
const PIXELS_PER_SHADE = 12;
/** Every wall is dimmed to one brightness, out of 255, so that actors stand out: in the open, and in shadow. */
const WALL_BRIGHTNESS = [58, 40];
const SHADOW_PIXELS = 6;

type FinishId = 'ground' | 'block' | 'stripes' | 'wall' | 'panel';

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
  const steps = shares.map((share) => ramps.flatMap((ramp) => mixRamp(ramp, gloom, clamp(share, 0, 0.9))));
  return { ...pattern(), steps };
});

const texelAt = (x: number, y: number) => (y & (PATTERN_SIZE - 1)) * PATTERN_SIZE + (x & (PATTERN_SIZE - 1));

/** Which pixels round one cell are land, and how far each cell near it is from open air. */
export class Relief {
  private readonly plan: Plan;
  private readonly depths = new Map<number, number>();
  /** For each column of pixels in the cell and one to each side, then each of the three rows of cells: where land starts. */
  private readonly tops = new Uint8Array((TILE_PIXELS + SHADOW_PIXELS + 2) * 3);
  private left = 0;
  private top = 0;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Paints one cell's wall, if it has one that shows. */
  paintWall(sheet: Bitmap, column: number, row: number, id: 'wall' | 'panel'): void {
    this.moveTo(column, row);
    const { shades, steps } = dyed(this.plan.theme, id);
    for (let y = this.top; y < this.top + TILE_PIXELS; y++) {
      for (let x = this.left; x < this.left + TILE_PIXELS; x++) {
        const isShaded = this.isLand(x, y - SHADOW_PIXELS) || this.isLand(x - SHADOW_PIXELS, y);
        sheet.set(x, y, steps[Number(isShaded)]?.[shades[texelAt(x, y)] ?? 0] ?? 0);
      }
    }
  }

  /** Paints one cell's land: outlined, lit from the top left, with a lip on its floors, and darker with depth. */
  paintLand(sheet: Bitmap, column: number, row: number): void {
    this.moveTo(column, row);
    const { theme } = this.plan;
    const { foreground } = this.plan.cellAt(column, row);
    const id = foreground === 'block' || foreground === 'stripes' ? foreground : 'ground';
    const { shades, reachX, reachY, steps } = dyed(theme, id);
    const [, edge] = finishOf(theme, id);
    const isCovered = isSolid(TILES[this.plan.cellAt(column, row - 1).tile]);
    const hasLip = id === 'ground' && !isCovered;
    for (let x = this.left; x < this.left + TILE_PIXELS; x++) {
      let depth = 0;
      while (depth <= LIP_DEPTH && this.isLand(x, this.top - 1 - depth)) depth++;
      for (let y = this.top; y < this.top + TILE_PIXELS; y++) {
        if (!this.isLand(x, y)) continue;
        const isRim = !this.isLand(x - 1, y) || !this.isLand(x + 1, y) || !this.isLand(x, y + 1) || depth === 0;
        let colour = isRim ? INK : hasLip && depth <= LIP_DEPTH ? THEME_LOOKS[theme].lip(x, depth - 1) : 0;
        if (!colour && (depth === 1 || !this.isLand(x - 2, y))) colour = edge[3];
        if (!colour && (!this.isLand(x + 2, y) || !this.isLand(x, y + 2))) colour = edge[1];
        if (!colour) {
          const texel = texelAt(x, y);
          const step = this.stepAt(x + (reachX[texel] ?? 0), y + (reachY[texel] ?? 0));
          colour = steps[step]?.[shades[texel] ?? 0] ?? 0;
        }
        sheet.set(x, y, colour);
        depth++;
      }
    }
  }

  private moveTo(column: number, row: number): void {
    this.left = column * TILE_PIXELS;
    this.top = row * TILE_PIXELS;
    for (let index = 0; index < this.tops.length; index++) {
      const x = this.left - SHADOW_PIXELS + Math.floor(index / 3);
      this.tops[index] = landTop(this.plan.cellAt(x >> 4, row - 1 + (index % 3)), x & 15);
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
    const key = (row + 8) * 1024 + column + 8;
    let depth = this.depths.get(key);
    if (depth !== undefined) return depth;
    depth = DEPTH_CELLS + 1;
    for (let down = -DEPTH_CELLS; down <= DEPTH_CELLS; down++) {
      for (let across = -DEPTH_CELLS; across <= DEPTH_CELLS; across++) {
        if (!isGround(this.plan.cellAt(column + across, row + down))) depth = Math.min(depth, Math.hypot(across, down));
      }
    }
    this.depths.set(key, depth);
    return depth;
  }
}

/** How far down a cell its land starts, `across` pixels in: from 0 for full ground to 16 for none. */
function landTop(cell: Cell, across: number): number {
  if (isGround(cell)) return 0;
  const { slope } = TILES[cell.tile];
  if (!slope) return TILE_PIXELS;
  return TILE_PIXELS - Math.ceil((slope[0] + ((slope[1] - slope[0]) * (across + 0.5)) / TILE_PIXELS) / SUBPIXELS);
}
