import { makeCanvas } from '../../ui/elements.ts';
import type { EditorKit, PaintOptions } from '../kit.ts';
import { type Box, boundsOf, type Cell, type Draft, intersection } from '../model/draft.ts';

/**
 * A draft's layers as pictures. The overview, a pixel to a cell, is always up to date. It stands in for each chunk
 * until there has been time to paint that, so no edit and no zoom ever holds up a frame.
 */
export class Terrain {
  overview = makeCanvas(1, 1);
  /** Both by chunk, row by row. On one large canvas, each change would cost a copy of all of it. */
  private pictures: (HTMLCanvasElement | undefined)[] = [];
  private isStale = new Uint8Array();
  private shown: { draft: Draft; style: string } | null = null;
  private options: PaintOptions = { hiddenLayers: [], showsMarkers: true };
  private readonly colours: Map<string, string | undefined>[];
  private readonly kit: EditorKit;

  constructor(kit: EditorKit) {
    this.kit = kit;
    this.colours = kit.layers.map(
      ({ shelves }) => new Map(shelves.flatMap(({ entries }) => entries.map(({ symbol, colour }) => [symbol, colour]))),
    );
  }

  private get chunksAcross(): number {
    return Math.ceil(this.overview.canvas.width / this.kit.art.chunkCells);
  }

  update(draft: Draft, hiddenLayers: readonly string[]): void {
    const { art, layers } = this.kit;
    const style = [art.styleOf(draft.facts), ...layers.map(({ id }) => hiddenLayers.includes(id))].join();
    const before = this.shown;
    this.shown = { draft, style };
    this.options = { ...this.options, hiddenLayers };
    if (before?.draft.width !== draft.width || before.draft.height !== draft.height || before.style !== style) {
      this.startOver(draft);
    } else if (before.draft.layers !== draft.layers) {
      for (let y = 0; y < draft.height; y++) this.updateRow(before.draft, draft, y);
    }
  }

  /** Paints the stale chunks in view, nearest to `focus` first, for about `budgetMs`. False if some are left. */
  catchUp(view: Box, focus: Cell, budgetMs: number): boolean {
    const { chunkCells, cellPixels } = this.kit.art;
    const draft = this.shown?.draft;
    const distanceTo = ({ x, y }: Cell) => Math.hypot(x + chunkCells / 2 - focus.x, y + chunkCells / 2 - focus.y);
    const due = this.chunksIn(view)
      .filter(({ index }) => this.isStale[index])
      .sort((one, other) => distanceTo(one) - distanceTo(other));
    const until = performance.now() + budgetMs;
    for (const { x, y, index } of due) {
      if (!draft || performance.now() > until) return false;
      const pen = makeCanvas(chunkCells * cellPixels, chunkCells * cellPixels);
      pen.translate(-x * cellPixels, -y * cellPixels);
      this.kit.art.paintChunk(pen, draft, { x, y }, this.options);
      this.pictures[index] = pen.canvas;
      this.isStale[index] = 0;
    }
    return true;
  }

  /** The pen's units are whole pixels from the level's top left, and `zoom` of them make a cell. */
  draw(pen: CanvasRenderingContext2D, view: Box, zoom: number): void {
    const { chunkCells, cellPixels } = this.kit.art;
    const sketch = this.overview.canvas;
    for (const { x, y, index } of this.chunksIn(view)) {
      const [width, height] = [Math.min(chunkCells, sketch.width - x), Math.min(chunkCells, sketch.height - y)];
      // Neighbours meet on a whole pixel, or a seam would show.
      const [left, top] = [Math.round(x * zoom), Math.round(y * zoom)];
      const area = [left, top, Math.round((x + width) * zoom) - left, Math.round((y + height) * zoom) - top] as const;
      const picture = this.pictures[index];
      pen.imageSmoothingEnabled = picture !== undefined && zoom < cellPixels;
      if (picture) pen.drawImage(picture, 0, 0, width * cellPixels, height * cellPixels, ...area);
      else pen.drawImage(sketch, x, y, width, height, ...area);
    }
  }

  private startOver(draft: Draft): void {
    const { chunkCells } = this.kit.art;
    const { width, height } = draft;
    this.overview = makeCanvas(width, height);
    for (let y = 0; y < height; y++) this.sketchRow(draft, y);
    this.pictures = [];
    this.isStale = new Uint8Array(this.chunksAcross * Math.ceil(height / chunkCells)).fill(1);
  }

  private updateRow(before: Draft, draft: Draft, y: number): void {
    const { reachCells } = this.kit.art;
    const changed = this.kit.layers.filter(({ id }) => before.layers[id]?.[y] !== draft.layers[id]?.[y]);
    for (const { id } of changed) {
      const [old, row] = [before.layers[id]?.[y] ?? '', [...(draft.layers[id]?.[y] ?? '')]];
      const differs = (symbol: string, x: number) => symbol !== old[x];
      const [first, last] = [row.findIndex(differs), row.findLastIndex(differs)];
      const reach = { x: first - reachCells, y: y - reachCells, height: reachCells * 2 + 1 };
      for (const { index } of this.chunksIn({ ...reach, width: last - first + reach.height })) this.isStale[index] = 1;
    }
    if (changed.length > 0) this.sketchRow(draft, y);
  }

  private sketchRow(draft: Draft, y: number): void {
    const { overview } = this;
    overview.clearRect(0, y, draft.width, 1);
    this.kit.layers.forEach(({ id }, index) => {
      if (this.options.hiddenLayers.includes(id)) return;
      for (const run of (draft.layers[id]?.[y] ?? '').matchAll(/(.)\1*/g)) {
        const colour = this.colours[index]?.get(run[1] ?? '');
        if (!colour) continue;
        overview.fillStyle = colour;
        overview.fillRect(run.index, y, run[0].length, 1);
      }
    });
  }

  private chunksIn(box: Box): (Cell & { index: number })[] {
    return chunksIn(box, this.overview.canvas, this.kit.art.chunkCells).map((corner) => ({
      ...corner,
      index: (corner.y * this.chunksAcross + corner.x) / this.kit.art.chunkCells,
    }));
  }
}

/** The top left cells of the chunks of a level that a box touches. */
export function chunksIn(box: Box, level: Pick<Box, 'width' | 'height'>, chunkCells: number): Cell[] {
  const area = intersection(box, boundsOf(level));
  if (!area) return [];
  const snap = (place: number) => Math.floor(place / chunkCells) * chunkCells;
  const corners: Cell[] = [];
  for (let y = snap(area.y); y < area.y + area.height; y += chunkCells) {
    for (let x = snap(area.x); x < area.x + area.width; x += chunkCells) corners.push({ x, y });
  }
  return corners;
}
