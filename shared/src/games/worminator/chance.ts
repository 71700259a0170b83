import { toInteger } from '../../engine/fixed.ts';
import { hashPlain } from '../../engine/hash.ts';
import type { State } from './state.ts';

// Chance is a hash of the seed, the time and who asks, not a shared stream. A teammate's mispredicted shot then
// changes no roll but its own, and enemies stay where the client has drawn them.

/** 2³² over the golden ratio: it scatters one step's time far from the next. */
const TIME_SPREAD = 0x9e3779b1;
/** No salt is this large, so each attempt has rolls of its own. */
const SALTS = 64;

/** A whole number from 0 up to, but not including, `limit`. `salt` tells apart one asker's rolls in one step. */
export function roll({ seed, time, restarts }: State, asker: number, limit: number, salt = 0): number {
  return toInteger(hashPlain(asker ^ Math.imul(time, TIME_SPREAD), (seed + restarts * SALTS + salt) | 0) % limit);
}

export function rollBetween(state: State, asker: number, [least, most]: readonly [number, number], salt = 0): number {
  return least + roll(state, asker, most - least + 1, salt);
}
