import type { Body } from '#shared/engine/rules.ts';

/** Where each body is, a fraction of the way from one tick to the next. */
export function poseBetween(before: readonly Body[], after: readonly Body[], fraction: number): Map<number, Body> {
  const earlier = new Map(before.map((body) => [body.id, body]));
  const pose = new Map<number, Body>();
  for (const body of after) {
    const from = earlier.get(body.id);
    if (from?.warps !== body.warps) pose.set(body.id, body);
    else pose.set(body.id, { ...body, x: mix(from.x, body.x, fraction), y: mix(from.y, body.y, fraction) });
  }
  return pose;
}

function mix(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
