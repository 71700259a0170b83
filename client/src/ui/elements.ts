// For the parts of a page that are drawn or moved outside React.

export type Pen = CanvasRenderingContext2D;

/** A canvas that is not on the page, with its pen. It is kept in memory, where small ones are quickest to paint. */
export function makeCanvas(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}

export function addDiv(parent: Element, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}
