import { expect, test } from 'vitest';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { LONGEST_HOLD_MS } from '#shared/protocol/party-link.ts';
import { Pacing } from './pacing.ts';

function after(seconds: number, busyShare: number, pacing = new Pacing()): Pacing {
  for (let ms = 0; ms < seconds * 1000; ms += 20) pacing.noteLoad(busyShare, 20);
  return pacing;
}

test('an idle process steps every tick and holds nothing, also after a moment of hard work', () => {
  const pacing = after(0.3, 1, after(10, 0.05));
  expect([pacing.holdMs, pacing.pulseMs, pacing.mayHold(pacing.nextPulseAt)]).toEqual([0, MS_PER_TICK, false]);
});

test('the hold grows with the load in small steps, up to three ticks, and goes when the load does', () => {
  const holds = Array.from({ length: 101 }, (_, percent) => after(20, percent / 100).holdMs);
  for (const [index, holdMs] of holds.entries()) expect(holdMs - (holds[index - 1] ?? 0)).toBeOneOf([0, 1, 2, 3]);
  const loaded = after(20, 0.9);
  expect([loaded.holdMs, loaded.pulseMs, loaded.mayHold(loaded.nextPulseAt - 49)]).toEqual([LONGEST_HOLD_MS, 50, true]);
  expect(after(10, 0.05, loaded).holdMs).toBe(0);
});
