import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { PULSE_MS, STILL_AFTER_MS, TICKS_PER_PULSE } from '#shared/protocol/party-link.ts';
import { PendingInputs } from './pending-inputs.ts';

const CONFIRMED = { controls: [idleControls()] } as Match;

/** How long after its pulse's last tick a message may go. */
const LATE_MS = 3;

beforeAll(() => void vi.useFakeTimers());

/** Each message that the frames cause, with the time at which it went. The last frame is followed by silence. */
function send(frames: readonly Controls[], framesPerTick: number) {
  const messages: { atMs: number; inputs: StampedInput[] }[] = [];
  const startedAt = Date.now();
  const nowMs = () => Date.now() - startedAt;
  const sendInputs = (inputs: readonly StampedInput[]) =>
    messages.push({ atMs: nowMs(), inputs: structuredClone([...inputs]) });
  const pending = new PendingInputs({ sendInputs, elapsedMs: () => 0, askAgain() {} }, 0);
  for (const [frame, controls] of frames.entries()) {
    vi.advanceTimersByTime(Math.ceil((frame / framesPerTick) * MS_PER_TICK) - nowMs());
    pending.steer(nowMs() / MS_PER_TICK, controls, CONFIRMED, nowMs());
  }
  vi.runAllTimers();
  return messages;
}

test('a button keeps the tick that it was pressed in, though it goes later', () => {
  const frames = [0, 1, 1, 1].map((held, tick) => ({ held, pressed: Number(tick === 1), aim: 0 }));
  expect(send(frames, 1)).toMatchObject([{ atMs: PULSE_MS + 2, inputs: [{ at: 1, input: { pressed: 1 } }] }]);
});

test('a turn goes once its pulse has no more ticks to come, even if no frame follows', () => {
  const messages = send([{ held: 0, pressed: 0, aim: 1 }], 1);
  expect(messages).toMatchObject([{ atMs: PULSE_MS + 2, inputs: [{ at: 0, input: { aim: 1 } }] }]);
});

test.each([1, 2.4])('at %d frames a tick, a mouse that never rests makes one message for each pulse', (rate) => {
  const pulses = 20;
  const length = Math.floor(pulses * TICKS_PER_PULSE * rate);
  const frames = Array.from({ length }, (_, frame) => ({ held: 0, pressed: Number(frame % 7 === 0), aim: frame + 1 }));
  expect(send(frames, rate)).toHaveLength(pulses);
});

test.each([0.5, 1, 2.4])('at %d frames a tick, a held button makes signs of life, in step with the pulses', (rate) => {
  const frames = Array.from({ length: 300 * rate }, () => ({ held: 1, pressed: 0, aim: 0 }));
  const times = send(frames, rate).map(({ atMs }) => atMs);
  expect(times.length).toBeGreaterThan(10);
  for (const [index, atMs] of times.entries()) {
    expect(atMs % PULSE_MS).toBeLessThanOrEqual(LATE_MS);
    expect(atMs - (times[index - 1] ?? 0)).toBeLessThan(STILL_AFTER_MS - 500);
  }
});

test('no press is lost, and nothing waits past the ticks of its own pulse', () => {
  const hands = fc.record({ held: fc.nat(3), pressed: fc.nat(3), aim: fc.nat(2) });
  const property = fc.property(fc.array(hands, { maxLength: 60 }), fc.constantFrom(1, 2, 2.4), (frames, rate) => {
    const messages = send(frames, rate);
    const presses = (all: readonly Controls[]) => all.map(({ pressed }) => pressed).filter(Boolean);
    expect(presses(messages.flatMap(({ inputs }) => inputs.map(({ input }) => input as Controls)))).toEqual(
      presses(frames),
    );
    for (const { atMs, inputs } of messages) {
      for (const { at } of inputs)
        expect(atMs).toBeLessThanOrEqual((Math.floor(at / TICKS_PER_PULSE) + 1) * PULSE_MS + LATE_MS);
    }
  });
  fc.assert(property, { seed: 1 });
});
