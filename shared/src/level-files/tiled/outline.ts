// The shapes that Tiled draws, as lists of points, and the cells of a grid that they cover.
import type { ObjectDocument } from './document.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export interface Outline {
  points: Point[];
  /** False for a polyline. */
  isClosed: boolean;
}

const ELLIPSE_POINTS = 16;
/** A line is sampled twice in each cell, but no more often than a line across the largest map needs. */
const MOST_SAMPLES = 1024;

function ownPointsOf({ polygon, polyline, ellipse }: ObjectDocument, { x, y, width, height }: Box): Point[] {
  const onEllipse = (_: unknown, step: number) => {
    const angle = (2 * Math.PI * step) / ELLIPSE_POINTS;
    return { x: x + (width * (1 + Math.cos(angle))) / 2, y: y + (height * (1 + Math.sin(angle))) / 2 };
  };
  if (ellipse) return Array.from({ length: ELLIPSE_POINTS }, onEllipse);
  const [right, bottom] = [x + width, y + height];
  return (
    polygon ??
    polyline ?? [
      { x, y },
      { x: right, y },
      { x: right, y: bottom },
      { x, y: bottom },
    ]
  );
}

/** In pixels. `box` is measured from the object's position, about which it is rotated. */
export function outlineOf(object: ObjectDocument, box: Box): Outline {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = ({ x, y }: Point) => ({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos });
  return { points: ownPointsOf(object, box).map(place), isClosed: !object.polyline };
}

export function boxAround(points: readonly Point[]): Box {
  const span = (axis: keyof Point) => {
    const least = points.reduce((found, point) => Math.min(found, point[axis]), Infinity);
    return [least, points.reduce((found, point) => Math.max(found, point[axis]), least) - least] as const;
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** The whole cells nearest to a box's edges, and at least one. */
export function snapToCells({ x, y, width, height }: Box): Box {
  const span = (from: number, length: number) => {
    const cells = Math.round(from + length) - Math.round(from);
    return cells > 0 ? ([Math.round(from), cells] as const) : ([Math.floor(from + length / 2), 1] as const);
  };
  const [[left, columns], [top, rows]] = [span(x, width), span(y, height)];
  return { x: left, y: top, width: columns, height: rows };
}

function* cellsAlong(from: Point, to: Point): Generator<Box> {
  const samples = Math.min(MOST_SAMPLES, Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)));
  for (let sample = 0; sample < samples; sample++) {
    const share = (sample + 0.5) / samples;
    // A line is the surface of the ground, so its cell is the one whose top edge is nearest.
    const [x, y] = [Math.floor(from.x + (to.x - from.x) * share), Math.round(from.y + (to.y - from.y) * share)];
    yield { x, y, width: 1, height: 1 };
  }
}

/** The cells whose middles are inside an outline, or along it if there are none, as runs within the first `rows`. */
export function cellsOf({ points, isClosed }: Outline, rows: number): Box[] {
  const edges = points.flatMap((from, index) => {
    const to = points[isClosed ? (index + 1) % points.length : index + 1];
    return to ? [[from, to] as const] : [];
  });
  const runs: Box[] = [];
  for (let y = 0; isClosed && y < rows; y++) {
    const middle = y + 0.5;
    const crossings = edges
      .filter(([from, to]) => from.y <= middle !== to.y <= middle)
      .map(([from, to]) => Math.round(from.x + ((to.x - from.x) * (middle - from.y)) / (to.y - from.y)))
      .sort((one, other) => one - other);
    for (let pair = 0; pair < crossings.length; pair += 2) {
      const [left = 0, right = 0] = crossings.slice(pair, pair + 2);
      if (right > left) runs.push({ x: left, y, width: right - left, height: 1 });
    }
  }
  return runs.length > 0 ? runs : edges.flatMap(([from, to]) => [...cellsAlong(from, to)]);
}
