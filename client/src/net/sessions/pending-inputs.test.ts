import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { LONGEST_HOLD_MS, STILL_AFTER_MS } from '#shared/protocol/party-link.ts';
import { InputLead } from '../link/input-lead.ts';
import { PendingInputs } from './pending-inputs.ts';

const CONFIRMED = { controls: [idleControls()] } as Match;

beforeAll(() => void vi.useFakeTimers());

/** Each message that the frames cause, with the time at which it went. The last frame is followed by silence. */
function send(frames: readonly Controls[], framesPerTick: number, holdMs: number) {
  const messages: { atMs: number; inputs: StampedInput[] }[] = [];
  const startedAt = Date.now();
  const nowMs = () => Date.now() - startedAt;
  const sendInputs = (inputs: readonly StampedInput[]) => messages.push({ atMs: nowMs(), inputs: [...inputs] });
  const lead = Object.assign(new InputLead(), { holdMs });
  const pending = new PendingInputs({ sendInputs, lead, elapsedMs: () => 0, askAgain() {} }, [0]);
  const frameTimes = frames.map((_, frame) => Math.ceil((frame / framesPerTick) * MS_PER_TICK));
  for (const [frame, controls] of frames.entries()) {
    vi.advanceTimersByTime((frameTimes[frame] ?? 0) - nowMs());
    pending.steer(Math.floor(nowMs() / MS_PER_TICK), [controls], CONFIRMED, nowMs());
  }
  vi.runAllTimers();
  return { messages, frameTimes };
}

const turning = (length: number) => Array.from({ length }, (_, frame) => ({ held: 0, pressed: 0, aim: frame + 1 }));

test.each([1, 2.4])('at %d frames a tick, a mouse that never rests makes one message a tick', (rate) => {
  expect(send(turning(60 * rate), rate, 0).messages).toHaveLength(60);
});

test('for a server under load, turns go together, and the last goes though no frame follows', () => {
  const { messages } = send(turning(60), 1, LONGEST_HOLD_MS);
  expect(messages).toHaveLength(20);
  expect(messages.flatMap(({ inputs }) => inputs)).toHaveLength(60);
});

test.each([0.5, 1, 2.4])('at %d frames a tick, a held button makes signs of life', (rate) => {
  const frames = Array.from({ length: 300 * rate }, () => ({ held: 1, pressed: 0, aim: 0 }));
  const times = send(frames, rate, 0).messages.map(({ atMs }) => atMs);
  expect(times.length).toBeGreaterThan(10);
  for (const [index, atMs] of times.entries())
    expect(atMs - (times[index - 1] ?? 0)).toBeLessThan(STILL_AFTER_MS - 500);
});

test('every press leaves in its own frame, whatever the load', () => {
  const hands = fc.record({ held: fc.nat(3), pressed: fc.nat(3), aim: fc.nat(2) });
  const rates = fc.constantFrom(1, 2, 2.4);
  const property = fc.property(
    fc.array(hands, { maxLength: 60 }),
    rates,
    fc.nat(LONGEST_HOLD_MS),
    (frames, rate, holdMs) => {
      const { messages, frameTimes } = send(frames, rate, holdMs);
      const sent = messages.flatMap(({ atMs, inputs }) =>
        inputs.map(({ input }) => [atMs, (input as Controls).pressed]),
      );
      const made = frames.map(({ pressed }, frame) => [frameTimes[frame], pressed]);
      expect(sent.filter(([, pressed]) => pressed)).toEqual(made.filter(([, pressed]) => pressed));
    },
  );
  fc.assert(property, { seed: 1 });
});
