// A handicap is help for one seat: the percentage of the job that is done for it. Each game's rules say how.
import { scale } from './fixed.ts';
import type { Setup } from './rules.ts';

export const MOST_HANDICAP = 90;

/** Part of the work is done already; or points count for more; or less damage is taken. */
export type HandicapKind = 'headStart' | 'points' | 'armour';

export function hasHandicaps({ seats }: Pick<Setup, 'seats'>): boolean {
  return seats.some(({ handicap }) => handicap);
}

/** With a handicap of 50, a seat needs to earn only half as much, so each point counts twice. */
export function boosted(points: number, handicap = 0): number {
  return scale(points, 100, 100 - handicap);
}

/** What a handicap leaves of an amount, such as a hit's damage. */
export function lessened(amount: number, handicap = 0): number {
  return scale(amount, 100 - handicap, 100);
}
