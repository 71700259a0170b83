import type { Body } from '#shared/engine/rules.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { Point, Pose } from './pose.ts';

/** A correction fades to about a third in this time. */
const FADE_MS = 100;
/** Others are never drawn moving faster than this many times their top speed, however wrong the guess was. */
const CATCH_UP_SPEED = 1.9;

interface Drawn extends Point {
  warps: number;
  /** From where the rules have it to where it is drawn. */
  offsetX: number;
  offsetY: number;
}

/** Turns the jumps that a rollback causes into glides. */
export class Smoother {
  private drawn = new Map<number, Drawn>();
  private readonly ownId: number;

  constructor(ownId: number) {
    this.ownId = ownId;
  }

  /** `ticks` is how far the match's clock has moved in `elapsedMs`. `hasRolledBack` since the last frame. */
  place(
    poses: ReadonlyMap<number, Pose>,
    ticks: number,
    elapsedMs: number,
    hasRolledBack: boolean,
  ): Map<number, Point> {
    const kept = Math.exp(-elapsedMs / FADE_MS);
    const drawn = new Map<number, Drawn>();
    for (const [id, pose] of poses) {
      const last = this.drawn.get(id);
      const place = { x: pose.x, y: pose.y };
      if (last?.warps === pose.warps) {
        // After a rollback it carries on from where it was drawn, as it is now known to be moving.
        place.x += kept * (hasRolledBack ? last.x + pose.speedX * ticks - pose.x : last.offsetX);
        place.y += kept * (hasRolledBack ? last.y + pose.speedY * ticks - pose.y : last.offsetY);
        if (id !== this.ownId) limitStep(place, last, pose, elapsedMs / MS_PER_TICK);
      }
      drawn.set(id, {
        x: place.x,
        y: place.y,
        warps: pose.warps,
        offsetX: place.x - pose.x,
        offsetY: place.y - pose.y,
      });
    }
    this.drawn = drawn;
    return drawn;
  }
}

function limitStep(place: Point, from: Point, { topSpeedX, topSpeedY }: Body, ticks: number): void {
  const stepX = place.x - from.x;
  const stepY = place.y - from.y;
  const ticksAtTopSpeed = Math.hypot(stepX / (topSpeedX || 1), stepY / (topSpeedY || 1));
  if (ticksAtTopSpeed <= CATCH_UP_SPEED * ticks) return;
  const share = (CATCH_UP_SPEED * ticks) / ticksAtTopSpeed;
  place.x = from.x + stepX * share;
  place.y = from.y + stepY * share;
}
