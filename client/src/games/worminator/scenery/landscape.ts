import type { Colour } from '../art/colour.ts';
import { type Area, type Surface, widen } from '../art/surface.ts';
import { glowSprite } from '../sprites/effects.ts';
import { CHUNK_PIXELS, type Chunk, cellsOfChunk, paintChunk, SHADOW_SCALE } from './chunk.ts';
import type { Cell, Plan } from './plan.ts';
import { THEME_LOOKS } from './themes.ts';
import { movingTileSprite, TILE_FRAMES } from './tile-sprites.ts';

/** About 20 MB. The longest unseen goes first. */
const MOST_CHUNKS_KEPT = 200;
const TILE_FRAMES_PER_SECOND = { belt: 24, other: 7 };
const LAMP_RADIUS = { halo: 14, pool: 60, light: 84 };

interface Kept {
  chunk: Chunk;
  cells: Cell[];
  revision: unknown;
}

const isSame = (a: Cell, b?: Cell) =>
  a.tile === b?.tile && a.background === b.background && a.foreground === b.foreground && a.effect === b.effect;

/** A level's tiles, painted a chunk at a time as they come into view. It knows nothing of a match or of the screen. */
export class Landscape {
  private plan: Plan;
  private revision: unknown;
  private readonly kept = new Map<number, Kept>();

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Give a new `revision` whenever cells have changed. Only the chunks that look different are painted again. */
  revise(plan: Plan, revision: unknown): void {
    if (plan.theme !== this.plan.theme) this.kept.clear();
    this.plan = plan;
    this.revision = revision;
  }

  /** Paints at most one chunk just outside the view, so that scrolling never has many to paint at once. */
  prepareAround(view: Area): void {
    const missing = spotsIn(widen(view, CHUNK_PIXELS)).find(([x, y]) => !this.kept.has(keyOf(x, y)));
    if (missing) this.chunkAt(...missing);
  }

  drawBack(surface: Surface, view: Area, seconds: number): void {
    const chunks = this.chunksIn(view);
    for (const { back } of chunks) if (back) surface.draw(back, 0, 0);
    const paint = THEME_LOOKS[this.plan.theme].accent[2];
    for (const { x, y } of this.chunksIn(widen(view, LAMP_RADIUS.pool)).flatMap((chunk) => chunk.lamps)) {
      surface.draw(glowSprite(LAMP_RADIUS.pool), x, y, { paint, glows: true, opacity: 0.2 });
    }
    for (const { tile, x, y, joins } of chunks.flatMap((chunk) => chunk.moving)) {
      const frame =
        Math.floor(seconds * TILE_FRAMES_PER_SECOND[tile.startsWith('belt') ? 'belt' : 'other']) % TILE_FRAMES;
      const sprite = movingTileSprite(this.plan.theme, tile, joins, frame);
      if (sprite) surface.draw(sprite, x, y);
    }
  }

  /** `opacityAt` says how much of a false wall shows at a pixel. */
  drawFront(surface: Surface, view: Area, opacityAt: (x: number, y: number) => number): void {
    const chunks = this.chunksIn(view);
    for (const { front, veils } of chunks) {
      if (front) surface.draw(front, 0, 0);
      for (const veil of veils) surface.draw(veil, 0, 0, { opacity: opacityAt(veil.left + 8, veil.top + 8) });
    }
    const paint = THEME_LOOKS[this.plan.theme].accent[2];
    for (const { x, y } of chunks.flatMap((chunk) => chunk.lamps)) {
      surface.draw(glowSprite(LAMP_RADIUS.halo), x, y, { paint, glows: true, opacity: 0.3 });
    }
  }

  hasShadowIn(view: Area): boolean {
    return this.chunksIn(view).some((chunk) => chunk.shadow);
  }

  /** Onto a map of the light: dark zones in `darkness`, then the lamps. */
  drawLight(surface: Surface, view: Area, darkness: Colour): void {
    for (const { shadow } of this.chunksIn(view)) {
      if (shadow) surface.draw(shadow, 0, 0, { scaleX: SHADOW_SCALE, scaleY: SHADOW_SCALE, paint: darkness });
    }
    const reach = LAMP_RADIUS.light;
    for (const { lamps, moving } of this.chunksIn(widen(view, reach))) {
      for (const { x, y } of lamps) surface.draw(glowSprite(reach), x, y, { glows: true });
      for (const { tile, x, y } of moving) {
        if (tile !== 'water') surface.draw(glowSprite(20), x + 8, y + 8, { glows: true, opacity: 0.4 });
      }
    }
  }

  private chunksIn(view: Area): Chunk[] {
    return spotsIn(view).map(([x, y]) => this.chunkAt(x, y));
  }

  private chunkAt(x: number, y: number): Chunk {
    const key = keyOf(x, y);
    let kept = this.kept.get(key);
    if (!kept || kept.revision !== this.revision) {
      const cells = cellsOfChunk(this.plan, x, y);
      const unchanged = kept?.cells.every((cell, index) => isSame(cell, cells[index])) ? kept.chunk : null;
      kept = { chunk: unchanged ?? paintChunk(this.plan, cells, x, y), cells, revision: this.revision };
    }
    this.kept.delete(key);
    this.kept.set(key, kept);
    if (this.kept.size > MOST_CHUNKS_KEPT) this.kept.delete(this.kept.keys().next().value as number);
    return kept.chunk;
  }
}

const keyOf = (x: number, y: number) => y * 1024 + x;

function spotsIn({ left, top, width, height }: Area): [x: number, y: number][] {
  const spots: [number, number][] = [];
  for (let y = Math.floor(top / CHUNK_PIXELS); y * CHUNK_PIXELS < top + height; y++) {
    for (let x = Math.floor(left / CHUNK_PIXELS); x * CHUNK_PIXELS < left + width; x++) spots.push([x, y]);
  }
  return spots;
}
