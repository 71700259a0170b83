import type { PlayerInput } from './input.ts';

/** An input on its way to the match, with the tick that its player meant it for. */
export interface StampedInput {
  at: number;
  input: PlayerInput;
}

/**
 * How many of one seat's waiting inputs, from `first` on, count for this tick. Late ones all count at once, so no
 * backlog forms, except that a second press of one button waits for the next tick, so no tap is lost. The server
 * and the client's prediction both go by this.
 */
export function countDue(waiting: readonly StampedInput[], tick: number, first = 0): number {
  let pressed = 0;
  let index = first;
  for (; index < waiting.length; index++) {
    const { at, input } = waiting[index] as StampedInput;
    const presses = input.kind === 'controls' ? input.pressed : 0;
    if (at > tick || pressed & presses) break;
    pressed |= presses;
  }
  return index - first;
}
