import { makeCanvas } from '../../../ui/elements.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { type Colour, cssOf } from '../art/colour.ts';
import { placeSprite, type Style, type Surface } from '../art/surface.ts';

/** By the colour that each is painted over with. */
const copies = new WeakMap<Bitmap, Map<Colour | undefined, HTMLCanvasElement>>();

export function canvasOf({ bytes, width, height }: Bitmap, paint?: Colour): HTMLCanvasElement {
  const pen = makeCanvas(width, height);
  pen.putImageData(new ImageData(bytes, width, height), 0, 0);
  if (paint === undefined) return pen.canvas;
  Object.assign(pen, { globalCompositeOperation: 'source-in', fillStyle: cssOf(paint) });
  pen.fillRect(0, 0, width, height);
  return pen.canvas;
}

function keptCanvasOf(sprite: Bitmap, paint: Colour | undefined): HTMLCanvasElement {
  const byPaint = copies.get(sprite) ?? new Map();
  copies.set(sprite, byPaint);
  if (!byPaint.has(paint)) byPaint.set(paint, canvasOf(sprite, paint));
  return byPaint.get(paint);
}

/** Lets whatever draws the game draw on a 2D canvas. */
export class CanvasSurface implements Surface {
  private readonly pen: CanvasRenderingContext2D;
  private readonly opacity: number;

  constructor(pen: CanvasRenderingContext2D) {
    this.pen = pen;
    this.opacity = pen.globalAlpha;
  }

  draw(sprite: Bitmap, x: number, y: number, style: Style = {}): void {
    if (sprite.pixels.length === 0) return;
    const { pen } = this;
    const { left, top, width, height } = placeSprite(sprite, x, y, style);
    const mirror = Math.sign(style.scaleX ?? 1);
    pen.scale(mirror, 1);
    this.inStyle(style, () =>
      pen.drawImage(keptCanvasOf(sprite, style.paint), mirror < 0 ? -left - width : left, top, width, height),
    );
    pen.scale(mirror, 1);
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, style: Style = {}): void {
    this.pen.fillStyle = cssOf(colour);
    this.inStyle(style, () => this.pen.fillRect(x, y, width, height));
  }

  private inStyle({ opacity = 1, glows }: Style, draw: () => void): void {
    const { pen } = this;
    pen.globalAlpha = this.opacity * opacity;
    if (glows) pen.globalCompositeOperation = 'lighter';
    draw();
    if (glows) pen.globalCompositeOperation = 'source-over';
    pen.globalAlpha = this.opacity;
  }
}
