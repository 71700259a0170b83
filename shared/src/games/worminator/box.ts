/** In subpixels. The right and bottom edges are just outside it. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The box of a body whose feet are at a point. */
export function standingBox({ x, y }: Point, { width, height }: Size): Box {
  return { left: x - (width >> 1), top: y - height, right: x + (width >> 1), bottom: y };
}

export function squareAround(x: number, y: number, size: number): Box {
  const half = size >> 1;
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether a body whose feet are at a point is standing, swimming or flying in a box. */
export function holdsFeet({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x < right && y > top && y <= bottom;
}

export function isWithin(a: Point, b: Point, reach: Size): boolean {
  return Math.abs(a.x - b.x) <= reach.width && Math.abs(a.y - b.y) <= reach.height;
}

export function boxAround(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}
