import type { ShotId } from './shots.ts';

/** One of a boss's attacks. bosses/assaults.ts says what each type does. */
export type Assault = { windUpTicks: number } & (
  | {
      type: 'volley';
      shot: ShotId;
      /** Of the muzzle, above the feet. */
      height: number;
      count: number;
      gapTicks: number;
      /** Straight ahead, at heroes, onto heroes, or in a ring. */
      pattern: 'level' | 'aimed' | 'lobbed' | 'ring';
      /** Shots fired at once, as their speeds across the path. */
      fan?: readonly number[];
    }
  | { type: 'charge'; speed: number }
  | { type: 'strafe'; shot: ShotId; speed: number; gapTicks: number }
  | { type: 'beam'; height: number; damage: number }
  | { type: 'call' | 'leap' | 'stamp' | 'burrow' | 'blink' }
);

type Round = readonly [Assault, ...Assault[]];

export interface BossPlan {
  /** For each stage, the attacks that lead up to an opening. The last of them is what leaves it helpless. */
  rounds: readonly [Round, Round, Round];
  /** Where, or when, its armour lets a little through. */
  weakness: 'back' | 'underside' | 'top' | 'windUp';
  /** It flies this far above the floor that it was placed on. */
  flightHeight?: number;
}
