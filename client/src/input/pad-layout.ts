// A browser gives most pads one standard layout. Any other has its buttons and axes in its maker's order, and a layout
// here says where each standard one is.

/** What is read of a pad, whether in the standard order or in its own. */
export interface PadState {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

/** One of a pad's own buttons, or one of its axes with the values that it has at rest and when pushed. */
export type PadSource = { button: number } | { axis: number; rest: number; pushed: number };

/** By the index of each standard button and axis. An axis's source is pushed to the right, or down. */
export interface PadLayout {
  buttons: Record<number, PadSource>;
  axes: Record<number, PadSource>;
}

/** Some pads give their direction pad as one axis, a hat: eight values clockwise from -1 for up, and more at rest. */
const HAT = { step: 2 / 7, ways: 8, leastRest: 1.1 } as const;
const STANDARD = { buttons: 16, axes: 4 } as const;
/** Nearly all pads begin with the left stick and the face buttons. What follows may be a trigger that rests at -1. */
export const USUAL_LAYOUT: PadLayout = {
  buttons: Object.fromEntries(Array.from({ length: STANDARD.buttons }, (_, button) => [button, { button }])),
  axes: Object.fromEntries([0, 1].map((axis) => [axis, { axis, rest: 0, pushed: 1 }])),
};

export const isHatAtRest = (value: number) => value > HAT.leastRest;

/** From 0 at rest to 1 when pushed. A stick that leans the other way gives as little as -1. */
export function readSource(source: PadSource | undefined, { axes, buttons }: PadState): number {
  if (!source) return 0;
  if ('button' in source) return buttons[source.button]?.pressed ? 1 : 0;
  const { axis, rest, pushed } = source;
  const value = axes[axis] ?? rest;
  if (!isHatAtRest(rest)) return (value - rest) / (pushed - rest);
  // Some browsers report 0 until a hat is first touched, which is none of its eight values.
  if (isHatAtRest(value) || value === 0) return 0;
  const stepsAway = Math.round(Math.abs(value - pushed) / HAT.step);
  return Math.min(stepsAway, HAT.ways - stepsAway) <= 1 ? 1 : 0;
}

export function inStandardOrder(pad: PadState, { axes, buttons }: PadLayout): PadState {
  return {
    axes: Array.from({ length: STANDARD.axes }, (_, axis) => readSource(axes[axis], pad)),
    buttons: Array.from({ length: STANDARD.buttons }, (_, button) => ({
      pressed: readSource(buttons[button], pad) > 0.5,
    })),
  };
}
