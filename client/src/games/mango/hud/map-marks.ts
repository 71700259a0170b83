import { PALETTE } from '../../../palette.ts';
import { remember } from '../../../remember.ts';

/** Marks are drawn in a box of this size, as the seats' badges are. */
const MARK_SIDE = 16;
const RIM = 3;

/** A map's marks, each painted once: stroking a path in every frame costs far more than copying a picture. */
export class MapMarks {
  /** The outline's box is `pixels` across, in the middle of a picture that has room for its rim. */
  readonly pictureOf = remember((outline: string, pixels: number, colour: string) =>
    paint(outline, pixels / MARK_SIDE, colour),
  );
}

function paint(outline: string, scale: number, colour: string): ImageBitmap {
  const side = Math.ceil((MARK_SIDE + RIM) * scale) || 1; // Drawing an empty canvas throws.
  const pen = new OffscreenCanvas(side, side).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const margin = (side - MARK_SIDE * scale) / 2;
  const path = new Path2D(outline);
  pen.setTransform(scale, 0, 0, scale, margin, margin);
  Object.assign(pen, { fillStyle: colour, strokeStyle: PALETTE.ink, lineWidth: RIM, lineJoin: 'round' });
  pen.stroke(path);
  pen.fill(path);
  return pen.canvas.transferToImageBitmap();
}
