import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { type Colour, WHITE } from '../art/colour.ts';
import { type Area, type Surface, widen } from '../art/surface.ts';
import { glowSprite } from '../sprites/effects.ts';
import {
  CHUNK_PIXELS,
  type Chunk,
  cellsOfChunk,
  lampsOfChunk,
  type Painting,
  paintChunk,
  paintingOf,
  SHADOW_SCALE,
} from './chunk.ts';
import type { Cell, Plan } from './plan.ts';
import { THEME_LOOKS } from './themes.ts';
import { movingTileSprite, TILE_FRAMES } from './tile-sprites.ts';

/** About 20 MB. The longest unseen goes first. */
const MOST_CHUNKS_KEPT = 200;
const TILE_FRAMES_PER_SECOND = { belt: 24, other: 7 };
/** A lamp's glow round its bulb, on the wall behind it, and in the dark. */
const LAMP = {
  halo: { radius: 14, opacity: 0.3 },
  pool: { radius: 44, opacity: 0.18 },
  light: { radius: 84, opacity: 1 },
};
/** Lava, acid and machinery, in the dark. */
const TILE_GLOW = { radius: 20, opacity: 0.4 };

interface Kept {
  chunk: Chunk;
  cells: Cell[];
  revision: unknown;
  /** When it was last asked for, counted in askings. */
  seenAt: number;
}

/** A chunk that is being painted ahead of need. */
interface UnderWay {
  key: number;
  cells: Cell[];
  painting: Painting;
}

const isSame = (a: Cell, b?: Cell) =>
  a === b ||
  (a.tile === b?.tile && a.background === b.background && a.foreground === b.foreground && a.effect === b.effect);

/** No level is nearly this many chunks wide. */
const KEYS_PER_ROW = 1024;
const keyOf = (x: number, y: number) => y * KEYS_PER_ROW + x;
const chunkOf = (pixel: number) => Math.floor(pixel / CHUNK_PIXELS);

/** A level's tiles, painted a chunk at a time as they come into view. It knows nothing of a match or of the screen. */
export class Landscape {
  private plan: Plan;
  private revision: unknown;
  private readonly kept = new Map<number, Kept>();
  private underWay: UnderWay | null = null;
  private askings = 0;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  /** Give a new `revision` whenever cells have changed. Only the chunks that look different are painted again. */
  revise(plan: Plan, revision: unknown): void {
    if (plan.theme !== this.plan.theme) this.kept.clear();
    if (plan.theme !== this.plan.theme || revision !== this.revision) this.underWay = null;
    this.plan = plan;
    this.revision = revision;
  }

  /** Takes one short step towards having every chunk within `margin` of the view. False once it has them all. */
  prepare(view: Area, margin: number): boolean {
    this.underWay ??= this.beginNearestMissing(widen(view, margin));
    if (!this.underWay) return false;
    const { key, cells, painting } = this.underWay;
    const step = painting.next();
    if (!step.done) return true;
    if (!this.kept.has(key)) this.keep(key, step.value, cells);
    this.underWay = null;
    return true;
  }

  drawBack(surface: Surface, view: Area, seconds: number): void {
    const { theme } = this.plan;
    const chunks = this.chunksIn(view);
    for (const { back } of chunks) if (back) surface.draw(back, 0, 0);
    this.drawLamps(surface, view, LAMP.pool, THEME_LOOKS[theme].accent[2]);
    for (const { moving } of chunks) {
      for (const { tile, x, y, joins } of moving) {
        const frame = Math.floor(seconds * TILE_FRAMES_PER_SECOND[TILES[tile].belt ? 'belt' : 'other']) % TILE_FRAMES;
        const sprite = movingTileSprite(theme, tile, joins, frame);
        if (sprite) surface.draw(sprite, x, y);
      }
    }
  }

  /** `opacityAt` says how much of a false wall shows at a pixel. */
  drawFront(surface: Surface, view: Area, opacityAt: (x: number, y: number) => number): void {
    for (const { front, veils } of this.chunksIn(view)) {
      if (front) surface.draw(front, 0, 0);
      for (const veil of veils) surface.draw(veil, 0, 0, { opacity: opacityAt(veil.left + 8, veil.top + 8) });
    }
    this.drawLamps(surface, view, LAMP.halo, THEME_LOOKS[this.plan.theme].accent[2]);
  }

  hasShadowIn(view: Area): boolean {
    return this.chunksIn(view).some((chunk) => chunk.shadow);
  }

  /** Onto a map of the light: dark zones in `darkness`, then the lamps. */
  drawLight(surface: Surface, view: Area, darkness: Colour): void {
    const chunks = this.chunksIn(view);
    for (const { shadow } of chunks) {
      if (shadow) surface.draw(shadow, 0, 0, { scaleX: SHADOW_SCALE, scaleY: SHADOW_SCALE, paint: darkness });
    }
    this.drawLamps(surface, view, LAMP.light, WHITE);
    const [glow, style] = [glowSprite(TILE_GLOW.radius), { glows: true, opacity: TILE_GLOW.opacity }];
    for (const { moving } of chunks) {
      for (const { tile, x, y } of moving) if (tile !== 'water') surface.draw(glow, x + 8, y + 8, style);
    }
  }

  /** The plan says where the lamps just out of view are, so that no chunk has to be painted for its light alone. */
  private drawLamps(surface: Surface, view: Area, { radius, opacity }: typeof LAMP.pool, paint: Colour): void {
    const [glow, style] = [glowSprite(radius), { paint, glows: true, opacity }];
    const { left, top, width, height } = widen(view, radius);
    for (let y = chunkOf(top); y <= chunkOf(top + height - 1); y++) {
      for (let x = chunkOf(left); x <= chunkOf(left + width - 1); x++) {
        const lamps = this.kept.get(keyOf(x, y))?.chunk.lamps ?? lampsOfChunk(this.plan, x, y);
        for (const lamp of lamps) surface.draw(glow, lamp.x, lamp.y, style);
      }
    }
  }

  private beginNearestMissing({ left, top, width, height }: Area): UnderWay | null {
    let nearest: { x: number; y: number; distance: number } | null = null;
    for (let y = chunkOf(top); y <= chunkOf(top + height - 1); y++) {
      for (let x = chunkOf(left); x <= chunkOf(left + width - 1); x++) {
        if (this.kept.has(keyOf(x, y))) continue;
        const distance = Math.max(
          Math.abs((x + 0.5) * CHUNK_PIXELS - left - width / 2) - width / 2,
          Math.abs((y + 0.5) * CHUNK_PIXELS - top - height / 2) - height / 2,
        );
        if (!nearest || distance < nearest.distance) nearest = { x, y, distance };
      }
    }
    if (!nearest) return null;
    const { x, y } = nearest;
    const cells = cellsOfChunk(this.plan, x, y);
    return { key: keyOf(x, y), cells, painting: paintingOf(this.plan, cells, x, y) };
  }

  private chunksIn({ left, top, width, height }: Area): Chunk[] {
    const chunks: Chunk[] = [];
    for (let y = chunkOf(top); y <= chunkOf(top + height - 1); y++) {
      for (let x = chunkOf(left); x <= chunkOf(left + width - 1); x++) chunks.push(this.chunkAt(x, y));
    }
    return chunks;
  }

  private chunkAt(x: number, y: number): Chunk {
    const kept = this.kept.get(keyOf(x, y));
    if (kept && kept.revision === this.revision) {
      kept.seenAt = this.askings++;
      return kept.chunk;
    }
    const cells = cellsOfChunk(this.plan, x, y);
    const isUnchanged = kept?.cells.every((cell, index) => isSame(cell, cells[index]));
    return this.keep(keyOf(x, y), kept && isUnchanged ? kept.chunk : paintChunk(this.plan, cells, x, y), cells);
  }

  private keep(key: number, chunk: Chunk, cells: Cell[]): Chunk {
    this.kept.set(key, { chunk, cells, revision: this.revision, seenAt: this.askings++ });
    if (this.kept.size > MOST_CHUNKS_KEPT) {
      const [longestUnseen] = [...this.kept].reduce((a, b) => (a[1].seenAt < b[1].seenAt ? a : b));
      this.kept.delete(longestUnseen);
    }
    return chunk;
  }
}
