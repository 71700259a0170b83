/** A canvas that is not on the page, with its pen. */
export function makeCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept in memory, not on the graphics card: these are painted in many small pieces.
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
