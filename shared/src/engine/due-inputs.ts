import type { PlayerInput } from './input.ts';

/** An input on its way to the match, with the tick that its player meant it for. */
export interface StampedInput {
  at: number;
  input: PlayerInput;
  /** Which of its client's seats it is for, counting from 0. Left out, it is for the first. */
  seat?: number;
}

/**
 * How many of one client's waiting inputs, from `first` on, count for this tick. Late ones all count at once, so no
 * backlog forms, except that a second press of one seat's button waits for the next tick, so no tap is lost. The
 * server and the client's prediction both go by this.
 */
export function countDue(waiting: readonly StampedInput[], tick: number, first = 0): number {
  const pressed: number[] = [];
  let index = first;
  for (; index < waiting.length; index++) {
    const { at, input, seat = 0 } = waiting[index] as StampedInput;
    const presses = input.kind === 'controls' ? input.pressed : 0;
    const before = pressed[seat] ?? 0;
    if (at > tick || before & presses) break;
    pressed[seat] = before | presses;
  }
  return index - first;
}
