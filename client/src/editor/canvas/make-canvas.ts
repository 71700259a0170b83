/**
 * A canvas that is not on the page, with its pen. A small one is best kept in memory. A large one that keeps changing
 * must be on the graphics card, or all of it would be sent there again for each frame.
 */
export function makeCanvas(
  width: number,
  height: number,
  home: 'memory' | 'card' = 'memory',
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: home === 'memory' }) as CanvasRenderingContext2D;
}
