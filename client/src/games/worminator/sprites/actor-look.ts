import type { Phase } from '#shared/games/worminator/state.ts';
import type { Ramp } from '../art/colour.ts';
import type { Pen } from '../art/pen.ts';
import { WALK_FRAMES } from './worm-parts.ts';

export interface Act {
  phase: Phase;
  /** Of `WALK_FRAMES`. */
  frame: number;
  /** A boss's stage. */
  stage: number;
}

export interface ActorLook {
  /** The anchor is between the feet. */
  draw(pen: Pen, act: Act): void;
  /** What it bursts into. */
  gibs: readonly [Ramp, ...Ramp[]];
  /** It looks the same in every frame and phase. */
  isStill?: boolean;
}

/** How far a gun is pulled back: a little to take aim, and more as it fires. */
export function kickOf({ phase, frame }: Act): number {
  return phase === 'windUp' ? -2 : phase === 'attack' && frame < 2 ? -3 : 0;
}

/** From -1 to 1 and back as the frames go round, `lag` frames out of step. */
export function swayOf({ frame }: Act, lag: number): number {
  return Math.sin(((frame + lag) / WALK_FRAMES) * 2 * Math.PI);
}

export function isOnTheMove({ phase }: Act): boolean {
  return phase === 'move' || phase === 'charge' || phase === 'flee';
}

/** A sway that stops unless the actor is on the move. */
export function strideOf(act: Act, lag = 0): number {
  return isOnTheMove(act) ? swayOf(act, lag) : 0;
}
