/** Seats in one match. The input codec packs a seat into three bits. */
export const MAX_SEATS = 8;

/** Button bits run from 1 to `1 << 29`. */
export const BUTTON_LIMIT = 2 ** 30;

/** What one seat's hands are doing. It holds from tick to tick until the next one arrives. */
export interface Controls {
  /** Bits of the buttons that are down. Each game names its own. */
  held: number;
  /** Bits of the buttons that went down for this tick, even if they are already up again. */
  pressed: number;
  /** An absolute angle, from 0 up to `FULL_TURN`. Zero in a game that has no aiming. */
  aim: number;
}

export interface ControlsInput extends Controls {
  kind: 'controls';
}

/** A single deed, such as opening cell 31. Any whole numbers may arrive: rules ignore those that mean nothing. */
export interface ActionInput {
  kind: 'action';
  action: number;
  value: number;
}

/** What a player, or a bot, may send. */
export type PlayerInput = ControlsInput | ActionInput;

/** What only the authority writes. The seat of a time-out means nothing. */
export type AuthorityInput = { kind: 'join' } | { kind: 'leave' } | { kind: 'timeOut' };

/** Nothing else changes a match. */
export type Input = PlayerInput | AuthorityInput;

export interface TimedInput {
  /** On the match's clock. In a ticking game the input counts for the step from `at` to `at + 1`. */
  at: number;
  seat: number;
  input: Input;
}

export function idleControls(): Controls {
  return { held: 0, pressed: 0, aim: 0 };
}

export function changesButtons(current: Controls, next: Controls): boolean {
  return next.pressed !== 0 || next.held !== current.held;
}

/** Whether `next` would do anything to a seat whose controls are `current`. */
export function changesControls(current: Controls, next: Controls): boolean {
  return changesButtons(current, next) || next.aim !== current.aim;
}
