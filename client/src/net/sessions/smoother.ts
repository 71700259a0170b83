import type { Body } from '#shared/engine/rules.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { Point } from './pose.ts';

/** A correction fades to about a third in this time. A player's own moves the camera, so it is the gentler. */
const FADE_MS = { own: 100, other: 50 } as const;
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
  private readonly ownIds: readonly number[];

  constructor(ownIds: readonly number[]) {
    this.ownIds = ownIds;
  }

  /** A rollback has moved bodies from where they were `guessed` to be, at one tick, to where they are `known` to be. */
  correct(guessed: readonly Body[], known: readonly Body[]): void {
    const guesses = new Map(guessed.map((body) => [body.id, body]));
    for (const { id, x, y, warps } of known) {
      const [guess, drawn] = [guesses.get(id), this.drawn.get(id)];
      if (!drawn || guess?.warps !== warps) continue;
      drawn.offsetX += guess.x - x;
      drawn.offsetY += guess.y - y;
    }
  }

  /** Where to draw each body, `elapsedMs` after the last frame. */
  place(poses: ReadonlyMap<number, Body>, elapsedMs: number): Map<number, Point> {
    const drawn = new Map<number, Drawn>();
    for (const [id, pose] of poses) {
      const last = this.drawn.get(id);
      const place = { x: pose.x, y: pose.y };
      if (last?.warps === pose.warps) {
        const isOwn = this.ownIds.includes(id);
        const kept = Math.exp(-elapsedMs / (isOwn ? FADE_MS.own : FADE_MS.other));
        place.x += kept * last.offsetX;
        place.y += kept * last.offsetY;
        if (!isOwn) limitStep(place, last, pose, elapsedMs / MS_PER_TICK);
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
