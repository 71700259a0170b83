// Pictures of a draft that stand apart from the editor's canvas.

import { makeCanvas } from '../../ui/elements.ts';
import type { EditorKit } from '../kit.ts';
import { boxOf } from '../model/blocks.ts';
import {
  type Block,
  type Box,
  boundsOf,
  type Draft,
  fitRows,
  overlaps,
  type Size,
  type Thing,
} from '../model/draft.ts';
import { chunksIn } from './terrain.ts';

/** Sprites stick out of their boxes. */
const OVERHANG_CELLS = 2;

/** The pen's units are the art's pixels, from the level's top left. */
export function drawThings(pen: CanvasRenderingContext2D, kit: EditorKit, draft: Draft, view: Box, markers: boolean) {
  const margin = OVERHANG_CELLS;
  const near = {
    x: view.x - margin,
    y: view.y - margin,
    width: view.width + margin * 2,
    height: view.height + margin * 2,
  };
  for (const thing of draft.things) {
    if (overlaps(near, boxOf(kit, thing))) kit.art.drawThing(pen, thing, draft.facts, markers);
  }
}

/** Fills the area from the pen's origin, and keeps the backdrop's shape. */
export function drawBackdrop(pen: CanvasRenderingContext2D, backdrop: HTMLCanvasElement, { width, height }: Size) {
  const scale = Math.max(width / backdrop.width, height / backdrop.height);
  pen.drawImage(backdrop, 0, height - backdrop.height * scale, backdrop.width * scale, backdrop.height * scale);
}

function paintBox(pen: CanvasRenderingContext2D, kit: EditorKit, draft: Draft, box: Box, showsMarkers: boolean): void {
  const { cellPixels, chunkCells } = kit.art;
  pen.translate(-box.x * cellPixels, -box.y * cellPixels);
  for (const corner of chunksIn(box, draft, chunkCells)) {
    kit.art.paintChunk(pen, draft, corner, { hiddenLayers: [], showsMarkers });
  }
  drawThings(pen, kit, draft, box, showsMarkers);
}

/** A level as players see it, for its card and its page. */
export function portraitOf(kit: EditorKit, draft: Draft): HTMLCanvasElement {
  const frame = kit.art.frameOf(draft);
  const pen = makeCanvas(frame.width * kit.art.cellPixels, frame.height * kit.art.cellPixels);
  pen.imageSmoothingEnabled = false;
  const backdrop = kit.art.backdropOf?.(draft.facts);
  if (backdrop) drawBackdrop(pen, backdrop, pen.canvas);
  paintBox(pen, kit, draft, frame, false);
  return pen.canvas;
}

/** A block by itself, in a draft's style. */
export function pictureOfBlock(kit: EditorKit, block: Block, { facts }: Draft): HTMLCanvasElement {
  // With a blank border, so that its edges are drawn as edges.
  const size = { width: block.width + 2, height: block.height + 2 };
  const layers = kit.layers.map(({ id, blank }) => {
    const rows = ['', ...(block.layers[id] ?? []).map((row) => blank + row)];
    return [id, fitRows(rows, size, blank)];
  });
  const things = block.things.map((thing) => ({ ...thing, x: thing.x + 1, y: thing.y + 1 }));
  const pen = makeCanvas(block.width * kit.art.cellPixels, block.height * kit.art.cellPixels);
  const draft = { ...size, layers: Object.fromEntries(layers), things, facts };
  paintBox(pen, kit, draft, { ...boundsOf(block), x: 1, y: 1 }, true);
  return pen.canvas;
}

/** A thing by itself, for the palette. */
export function pictureOfThing(kit: EditorKit, thing: Thing, { facts }: Draft): HTMLCanvasElement {
  const { width, height } = kit.sizeOf(thing);
  const { cellPixels, overhangPixels } = kit.art;
  const pen = makeCanvas(width * cellPixels + overhangPixels * 2, height * cellPixels + overhangPixels * 2);
  pen.translate(overhangPixels, overhangPixels * 2);
  kit.art.drawThing(pen, { ...thing, x: 0, y: 0 }, facts, true);
  return pen.canvas;
}
