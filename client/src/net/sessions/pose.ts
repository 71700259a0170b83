import type { Body } from '#shared/engine/rules.ts';

export interface Point {
  x: number;
  y: number;
}

/** Where each body is, a fraction of the way from one tick to the next. */
export function poseBetween(before: readonly Body[], after: readonly Body[], fraction: number): Map<number, Body> {
  const earlier = new Map(before.map((body) => [body.id, body]));
  const poses = new Map<number, Body>();
  for (const body of after) {
    const last = earlier.get(body.id);
    const from = last?.warps === body.warps ? last : body;
    const [x, y] = [from.x + (body.x - from.x) * fraction, from.y + (body.y - from.y) * fraction];
    poses.set(body.id, { ...body, x, y });
  }
  return poses;
}
