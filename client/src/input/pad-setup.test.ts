import { expect, test } from 'vitest';
import { Pad } from './gamepad.ts';
import { inStandardOrder, type PadState, USUAL_LAYOUT } from './pad-layout.ts';
import { createPadSetup, SETUP_STEPS, watchPad } from './pad-setup.ts';

/** Axes 2 and 5 are triggers, and 6 is a hat. */
const REST = [0.03, 0, -1, 0, 0, -1, 9 / 7];

function pad(axes: Record<number, number> = {}, button = -1): PadState {
  const buttons = Array.from({ length: 10 }, (_, index) => ({ pressed: index === button }));
  return { axes: REST.map((rest, axis) => axes[axis] ?? rest), buttons };
}

const STICKS = [pad({ 0: 1 }), pad({ 1: 1 }), pad({ 3: 1 }), pad({ 4: -1 })];
const BUTTONS = [2, 1, 3, 0, 9, 8, 4, 5].map((button) => pad({}, button));
const HAT = [-1, 1 / 7, 5 / 7, -3 / 7].map((value) => pad({ 6: value }));
const ANSWERS = [...STICKS, ...BUTTONS, pad({ 2: 1 }), pad({ 5: 1 }), ...HAT];

function setUp() {
  const setup = createPadSetup();
  // The button that woke the pad is still down, and its triggers read 0 until something has moved.
  const states = [pad({ 2: 0, 5: 0 }, 1), pad({ 2: 0, 5: 0 }), ...ANSWERS.flatMap((answer) => [answer, pad()])];
  states
    .flatMap((state) => Array<PadState>(10).fill(state))
    .forEach((state, frame) => void watchPad(setup, state, frame * 16));
  return setup;
}

const pressedOn = ({ buttons }: PadState) => buttons.flatMap(({ pressed }, button) => (pressed ? button : []));

test('a pad that is not set up does not turn the view with its resting trigger', () => {
  expect(inStandardOrder(pad({ 0: 1 }), USUAL_LAYOUT).axes).toEqual([1, 0, 0, 0]);
});

test('after its set-up, each control of an odd pad is the standard one that was asked for', () => {
  const { step, layout } = setUp();
  expect(step).toBe(SETUP_STEPS.length);
  SETUP_STEPS.forEach(({ ask, part, index }, at) => {
    const read = inStandardOrder(ANSWERS[at] as PadState, layout);
    if (part === 'axes') expect(read.axes[index], ask).toBe(1);
    else expect(pressedOn(read), ask).toEqual([index]);
  });
  expect(pressedOn(inStandardOrder(pad(), layout))).toEqual([]);
  expect(pressedOn(inStandardOrder(pad({ 6: 1 }), layout))).toEqual([Pad.Up, Pad.Left]);
  expect(inStandardOrder(pad({ 3: -0.5 }), layout).axes[2]).toBe(-0.5);
});
