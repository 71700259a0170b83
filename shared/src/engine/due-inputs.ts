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
  for (let index = first; ; index++) {
    const next = waiting[index];
    if (!next || next.at > tick) return index - first;
    if (next.input.kind !== 'controls') continue;
    if (pressed & next.input.pressed) return index - first;
    pressed |= next.input.pressed;
  }
}
