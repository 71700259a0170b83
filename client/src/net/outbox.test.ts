import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { PULSE_MS, TICKS_PER_PULSE } from '#shared/protocol/party-link.ts';
import { Outbox } from './outbox.ts';

const CONFIRMED = { controls: [idleControls()] } as Match;

beforeAll(() => void vi.useFakeTimers());

/** Each message that the frames cause, with the tick at which it went. */
function send(frames: readonly Controls[], framesPerTick: number) {
  const messages: { tick: number; inputs: StampedInput[] }[] = [];
  let tick = 0;
  const sendInputs = (inputs: readonly StampedInput[]) => messages.push({ tick, inputs: structuredClone([...inputs]) });
  const outbox = new Outbox({ sendInputs, elapsedMs: () => 0, askAgain() {} }, 0);
  for (const [frame, controls] of frames.entries()) {
    tick = Math.floor(frame / framesPerTick);
    outbox.steer(tick, controls, CONFIRMED, tick * MS_PER_TICK);
  }
  return messages;
}

test('a button keeps the tick that it was pressed in, though it goes later', () => {
  const frames = [0, 1, 1, 1].map((held, tick) => ({ held, pressed: Number(tick === 1), aim: 0 }));
  expect(send(frames, 1)).toMatchObject([{ tick: TICKS_PER_PULSE, inputs: [{ at: 1, input: { pressed: 1 } }] }]);
});

test('a turn goes once its pulse has no more ticks to come, even if no frame follows', () => {
  const messages = send([{ held: 0, pressed: 0, aim: 1 }], 1);
  vi.advanceTimersByTime(PULSE_MS - 1);
  expect(messages).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(messages).toMatchObject([{ inputs: [{ at: 0, input: { aim: 1 } }] }]);
});

test.each([1, 2.4])('at %d frames a tick, a mouse that never rests makes one message for each pulse', (rate) => {
  const pulses = 20;
  const length = Math.ceil(pulses * TICKS_PER_PULSE * rate) + 1;
  const frames = Array.from({ length }, (_, frame) => ({ held: 0, pressed: Number(frame % 7 === 0), aim: frame + 1 }));
  expect(send(frames, rate)).toHaveLength(pulses);
});

test('no press is lost, and nothing waits past the ticks of its own pulse', () => {
  const hands = fc.record({ held: fc.nat(3), pressed: fc.nat(3), aim: fc.nat(2) });
  const property = fc.property(fc.array(hands, { maxLength: 60 }), fc.constantFrom(1, 2, 2.4), (frames, rate) => {
    const messages = send([...frames, ...Array.from({ length: 20 }, idleControls)], rate);
    const presses = (all: readonly Controls[]) => all.map(({ pressed }) => pressed).filter(Boolean);
    expect(presses(messages.flatMap(({ inputs }) => inputs.map(({ input }) => input as Controls)))).toEqual(
      presses(frames),
    );
    for (const { tick, inputs } of messages) {
      for (const { at } of inputs) expect(tick).toBeLessThanOrEqual(at - (at % TICKS_PER_PULSE) + TICKS_PER_PULSE);
    }
  });
  fc.assert(property, { seed: 1 });
});
