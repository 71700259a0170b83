import { clamp } from '#shared/engine/fixed.ts';
import { PALETTE } from '../../palette.ts';
import { boxOf, THINGS } from '../model/blocks.ts';
import { type Block, type Box, boundsOf, type Cell } from '../model/draft.ts';
import type { Editor } from '../model/editor.ts';
import { brushBox, centredOn, thingStandingIn } from '../model/strokes.ts';
import type { Camera } from './camera.ts';
import { Overlays } from './overlays.ts';
import { drawBackdrop, drawThings, pictureOfBlock } from './portrait.ts';
import { Terrain } from './terrain.ts';

/** For painting terrain in each frame. A machine whose frames are slow anyway gets more, or it would never catch up. */
const PAINT_MS = { least: 6, most: 24, shareOfGap: 0.5 };
/** A larger block is shown by its outline alone, as painting it would take a noticeable time. */
const MOST_PREVIEWED_CELLS = 48 * 48;
const PREVIEW_OPACITY = 0.75;
const SURROUND = '#0d0b16';

/** Draws the open draft, whenever it or the camera has changed. */
export class Board {
  readonly terrain: Terrain;
  /** Set this to draw more once each frame is done. */
  onFrame: () => void = () => {};
  /** The tool's preview shows only while the pointer is over the board. */
  isHovered = false;
  private pen: CanvasRenderingContext2D | null = null;
  private frame = 0;
  private isBehind = false;
  private drawnAt = 0;
  private preview: { block: Block; style: string; picture: HTMLCanvasElement } | null = null;
  private readonly editor: Editor;
  private readonly camera: Camera;

  constructor(editor: Editor, camera: Camera) {
    this.editor = editor;
    this.camera = camera;
    this.terrain = new Terrain(editor.kit);
  }

  /** Returns a function that detaches it. What has been painted is kept for the next time. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.pen = canvas.getContext('2d', { alpha: false });
    const stops = [this.editor.store.subscribe(this.invalidate), this.camera.store.subscribe(this.invalidate)];
    this.invalidate();
    return () => {
      for (const stop of stops) stop();
      cancelAnimationFrame(this.frame);
      this.frame = 0;
    };
  }

  readonly invalidate = (): void => {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.pen && this.camera.state.screen.width > 0) this.draw(this.pen);
    });
  };

  private draw(pen: CanvasRenderingContext2D): void {
    const { editor, camera, terrain } = this;
    const { draft, settled, hiddenLayers, cursor } = editor.state;
    const { zoom, screen } = camera.state;
    const { view } = camera;
    terrain.update(draft, hiddenLayers);
    // In mid-stroke, keeping up with the pointer matters more than catching up with the terrain.
    const gapMs = this.isBehind && draft === settled ? performance.now() - this.drawnAt : 0;
    const budgetMs = clamp(gapMs * PAINT_MS.shareOfGap, PAINT_MS.least, PAINT_MS.most);
    this.isBehind = !terrain.catchUp(view, cursor ?? camera.state, budgetMs);
    if (this.isBehind) this.invalidate();

    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(screen.width * ratio), Math.round(screen.height * ratio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    const [left, top] = [Math.round(-view.x * zoom * ratio), Math.round(-view.y * zoom * ratio)];
    const setScale = (scale: number) => pen.setTransform(scale, 0, 0, scale, left, top);

    pen.resetTransform();
    pen.imageSmoothingEnabled = false;
    this.drawSurround(pen, { x: left, y: top, width: draft.width * zoom * ratio, height: draft.height * zoom * ratio });
    setScale(1);
    terrain.draw(pen, view, zoom * ratio);
    const artScale = (zoom * ratio) / editor.kit.art.cellPixels;
    setScale(artScale);
    pen.imageSmoothingEnabled = artScale < 1;
    if (!hiddenLayers.includes(THINGS)) drawThings(pen, editor.kit, draft, view, true);
    const aim = this.isHovered && cursor ? this.drawPreview(pen, cursor) : null;
    setScale(ratio);
    this.drawOverlays(new Overlays(pen, zoom, view), aim);
    this.onFrame();
    this.drawnAt = performance.now();
  }

  /** `level` is in the canvas's pixels. */
  private drawSurround(pen: CanvasRenderingContext2D, level: Box): void {
    const { width, height } = pen.canvas;
    const backdrop = this.editor.kit.art.backdropOf?.(this.editor.state.draft.facts);
    if (backdrop) drawBackdrop(pen, backdrop, pen.canvas);
    pen.fillStyle = SURROUND;
    if (!backdrop) pen.fillRect(0, 0, width, height);
    pen.fillRect(0, 0, width, Math.max(0, level.y));
    pen.fillRect(0, 0, Math.max(0, level.x), height);
    pen.fillRect(0, level.y + level.height, width, height);
    pen.fillRect(level.x + level.width, 0, width, height);
  }

  /** Shows what a press would lay, and answers with the cells that it would touch. */
  private drawPreview(pen: CanvasRenderingContext2D, cursor: Cell): Box | null {
    const { editor } = this;
    const { kit, state } = editor;
    const { tool, layer, block, draft } = state;
    if (tool === 'pan' || state.isLinking) return null;
    const isIdle = draft === state.settled;
    let box: Box =
      tool === 'brush' || tool === 'eraser' ? brushBox(editor, cursor) : { ...cursor, width: 1, height: 1 };
    pen.globalAlpha = PREVIEW_OPACITY;
    if (tool === 'stamp' && block) {
      box = centredOn(cursor, block);
      const picture = isIdle && this.pictureOfStamp(block);
      if (picture) pen.drawImage(picture, box.x * kit.art.cellPixels, box.y * kit.art.cellPixels);
    } else if (tool === 'brush' && layer === THINGS) {
      const thing = thingStandingIn(editor, cursor);
      box = boxOf(kit, thing);
      if (isIdle) drawThings(pen, kit, { ...draft, things: [thing] }, box, true);
    }
    pen.globalAlpha = 1;
    return box;
  }

  private pictureOfStamp(block: Block): HTMLCanvasElement | null {
    const { kit, state } = this.editor;
    if (block.width * block.height > MOST_PREVIEWED_CELLS) return null;
    const style = kit.art.styleOf(state.draft.facts);
    if (this.preview?.block !== block || this.preview.style !== style) {
      this.preview = { block, style, picture: pictureOfBlock(kit, block, state.draft) };
    }
    return this.preview.picture;
  }

  private drawOverlays(overlays: Overlays, aim: Box | null): void {
    const { editor } = this;
    const { draft, showsGrid, selectedBox, hiddenLayers, problems, cursor, tool } = editor.state;
    if (showsGrid) overlays.grid(draft);
    overlays.outline(boundsOf(draft), PALETTE.border);
    if (!hiddenLayers.includes(THINGS)) overlays.links(editor);
    if (aim) overlays.outline(aim, tool === 'eraser' ? PALETTE.danger : PALETTE.text);
    if (selectedBox) overlays.outline(selectedBox, PALETTE.action, true);
    if (editor.selectedThing) overlays.outline(boxOf(editor.kit, editor.selectedThing), PALETTE.action);
    overlays.problems(problems, cursor);
  }
}
