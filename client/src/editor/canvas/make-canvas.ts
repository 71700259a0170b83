/** A canvas that is not on the page, with its pen. It is kept in memory, where small ones are quickest to paint. */
export function makeCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
