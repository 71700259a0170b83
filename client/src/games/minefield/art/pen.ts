export type Pen = CanvasRenderingContext2D;

/** On a new canvas that is kept in main memory: it is painted once, in many small strokes, and then read whole. */
export function createPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}
