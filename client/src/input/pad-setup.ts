// Learns a pad's layout by asking for each control in turn.
import { Axis, Pad } from './gamepad.ts';
import { isHatAtRest, type PadLayout, type PadSource, type PadState, readSource } from './pad-layout.ts';

/** The most needed come first, so that someone who stops early can still play. */
export const SETUP_STEPS = [
  { ask: 'Push the left stick to the right', part: 'axes', index: Axis.LeftX },
  { ask: 'Push the left stick down', part: 'axes', index: Axis.LeftY },
  { ask: 'Push the right stick to the right', part: 'axes', index: Axis.RightX },
  { ask: 'Push the right stick down', part: 'axes', index: Axis.RightY },
  { ask: 'Press the bottom one of the four buttons', part: 'buttons', index: Pad.A },
  { ask: 'Press the right one of the four buttons', part: 'buttons', index: Pad.B },
  { ask: 'Press the left one of the four buttons', part: 'buttons', index: Pad.X },
  { ask: 'Press the top one of the four buttons', part: 'buttons', index: Pad.Y },
  { ask: 'Press Start', part: 'buttons', index: Pad.Start },
  { ask: 'Press Select, or Back', part: 'buttons', index: Pad.Back },
  { ask: 'Press the left shoulder button', part: 'buttons', index: Pad.LB },
  { ask: 'Press the right shoulder button', part: 'buttons', index: Pad.RB },
  { ask: 'Pull the left trigger', part: 'buttons', index: Pad.LT },
  { ask: 'Pull the right trigger', part: 'buttons', index: Pad.RT },
  { ask: 'Press up on the direction pad', part: 'buttons', index: Pad.Up },
  { ask: 'Press down on the direction pad', part: 'buttons', index: Pad.Down },
  { ask: 'Press left on the direction pad', part: 'buttons', index: Pad.Left },
  { ask: 'Press right on the direction pad', part: 'buttons', index: Pad.Right },
] as const;

/** How far an axis must move from its rest to count as pushed. */
const PUSH = 0.6;
/** Nothing is judged until the pad has been still for this long, since a trigger sweeps its whole axis as it moves. */
const STILL_MS = 100;
const JITTER = 0.1;

export interface PadSetup {
  step: number;
  layout: PadLayout;
  /** The pad with nothing pressed. Null until it has first been seen so. */
  rest: PadState | null;
  /** The control that answers this step. It is recorded when it is let go, since only then is its rest certain. */
  held: PadSource | null;
  last: { pad: PadState; sinceMs: number } | null;
}

export function createPadSetup(): PadSetup {
  return { step: 0, layout: { axes: {}, buttons: {} }, rest: null, held: null, last: null };
}

export function skipStep(setup: PadSetup): void {
  setup.step++;
  setup.held = null;
}

function findPushed(pad: PadState, rest: PadState, wantsAxis: boolean): PadSource | null {
  const button = pad.buttons.findIndex(({ pressed }) => pressed);
  if (button >= 0 && !wantsAxis) return { button };
  const moves = pad.axes.map((pushed, axis) => ({ axis, rest: rest.axes[axis] ?? 0, pushed }));
  const isPush = ({ rest: from, pushed }: (typeof moves)[number]) =>
    !isHatAtRest(pushed) && (isHatAtRest(from) || (Math.abs(pushed - from) > PUSH && Math.abs(pushed) > PUSH));
  const move = moves.find(isPush);
  return move ? { ...move, pushed: isHatAtRest(move.rest) ? move.pushed : Math.sign(move.pushed) } : null;
}

function isStill(setup: PadSetup, pad: PadState, nowMs: number): boolean {
  const { last } = setup;
  if (last && pad.axes.every((value, axis) => Math.abs(value - (last.pad.axes[axis] ?? 0)) < JITTER)) {
    return nowMs - last.sinceMs >= STILL_MS;
  }
  setup.last = { pad, sinceMs: nowMs };
  return false;
}

/** Call it every frame, with a copy of the pad's own state. */
export function watchPad(setup: PadSetup, pad: PadState, nowMs: number): void {
  const step = SETUP_STEPS[setup.step];
  const { rest, held } = setup;
  if (!isStill(setup, pad, nowMs) || !step) return;
  if (rest && !held) {
    setup.held = findPushed(pad, rest, step.part === 'axes');
  } else if (readSource(held ?? undefined, pad) < 0.5 && !pad.buttons.some(({ pressed }) => pressed)) {
    setup.rest = pad;
    if (!held) return;
    const source = 'axis' in held ? { ...held, rest: restOf(pad.axes[held.axis] ?? 0) } : held;
    setup.layout[step.part][step.index] = source;
    skipStep(setup);
  }
}

/** A stick rests at 0 and a trigger at one end, give or take some wear. */
function restOf(value: number): number {
  return isHatAtRest(value) ? value : Math.round(value) + 0;
}
