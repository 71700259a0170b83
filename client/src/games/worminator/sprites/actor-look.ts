import type { Phase } from '#shared/games/worminator/state.ts';
import type { Ramp } from '../art/colour.ts';
import type { Pen } from '../art/pen.ts';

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

/** A step of a stride, from -1 to 1. It is 0 unless the actor is on the move. */
export function strideOf({ phase, frame }: Act, lag = 0): number {
  return phase === 'move' || phase === 'charge' ? Math.sin(((frame + lag) / 3) * Math.PI) : 0;
}
