import type { Body } from '#shared/engine/rules.ts';

export interface Point {
  x: number;
  y: number;
}

/** A body between two ticks. Its speed is over that tick. */
export interface Pose extends Body {
  speedX: number;
  speedY: number;
}

/** Where each body is, a fraction of the way from one tick to the next. */
export function poseBetween(before: readonly Body[], after: readonly Body[], fraction: number): Map<number, Pose> {
  const earlier = new Map(before.map((body) => [body.id, body]));
  const poses = new Map<number, Pose>();
  for (const body of after) {
    const last = earlier.get(body.id);
    const from = last?.warps === body.warps ? last : body;
    const speedX = body.x - from.x;
    const speedY = body.y - from.y;
    poses.set(body.id, { ...body, x: from.x + speedX * fraction, y: from.y + speedY * fraction, speedX, speedY });
  }
  return poses;
}
