import type { Point } from '../../contract.ts';

/** A finger may wander this far, in CSS pixels, and still be a tap. */
const SLOP = 10;

export interface Gestures {
  tap(at: Point): void;
  longPress(at: Point): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

/** Tells taps, long presses, pans and pinches apart. From first touch to last lift, only one of them acts on a cell. */
export class Fingers {
  /** A lone finger that has not moved, and so may yet be a tap or a long press. */
  resting: { at: Point; sinceMs: number } | null = null;
  /** Where a finger still lies after its long press. */
  heldAt: Point | null = null;
  private readonly gestures: Gestures;
  private readonly places = new Map<number, Point>();

  constructor(gestures: Gestures) {
    this.gestures = gestures;
  }

  down(id: number, at: Point, nowMs: number): void {
    this.resting = this.places.size === 0 ? { at, sinceMs: nowMs } : null;
    this.heldAt = null;
    this.places.set(id, at);
  }

  move(id: number, to: Point): void {
    const from = this.places.get(id);
    const isStill = this.resting !== null || this.heldAt !== null;
    if (!from || (isStill && distance(from, to) <= SLOP)) return;
    this.resting = null;
    this.heldAt = null;
    this.places.set(id, to);
    const share = 1 / this.places.size;
    this.gestures.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share });
    const other = [...this.places].find(([otherId]) => otherId !== id)?.[1];
    if (!other || distance(from, other) === 0) return;
    this.gestures.zoom(distance(to, other) / distance(from, other), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
  }

  /** Call it often while a finger is down, and just before `up`. */
  wait(nowMs: number, longPressMs: number): void {
    if (!this.resting || nowMs - this.resting.sinceMs < longPressMs) return;
    const { at } = this.resting;
    this.resting = null;
    this.heldAt = at;
    this.gestures.longPress(at);
  }

  up(id: number): void {
    if (this.resting && this.places.has(id)) this.gestures.tap(this.resting.at);
    this.cancel(id);
  }

  cancel(id: number): void {
    if (!this.places.delete(id)) return;
    this.resting = null;
    this.heldAt = null;
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
