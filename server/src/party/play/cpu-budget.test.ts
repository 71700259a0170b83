import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { LONGEST_HOLD_MS as PULSE_MS } from '#shared/protocol/party-link.ts';
import { CpuBudget } from './cpu-budget.ts';

interface Cost {
  tickMs: number;
  firstTickMs?: number;
}

/** The rounds are played side by side for 20 s, on a clock that only their ticks and the waits between pulses move. */
function play(...costs: Cost[]) {
  let now = 0;
  let longestPulseMs = 0;
  const budget = new CpuBudget({ wallMs: () => now, processorMs: () => now });
  const rounds = costs.map((cost) => ({ ...cost, ticks: 0, isStopped: false }));
  while (now < 20_000) {
    const pulsedAt = now;
    budget.beginPulse(PULSE_MS);
    for (const round of rounds.filter(({ isStopped }) => !isStopped)) {
      const behindMs = () => pulsedAt - round.ticks * MS_PER_TICK;
      try {
        budget.run(round, (hasTime) => {
          while (behindMs() > 0 && hasTime()) now += (round.ticks++ === 0 && round.firstTickMs) || round.tickMs;
          return behindMs();
        });
      } catch {
        round.isStopped = true;
      }
    }
    longestPulseMs = Math.max(longestPulseMs, now - pulsedAt);
    now = Math.max(now, pulsedAt + PULSE_MS);
  }
  const lagsMs = rounds.map(({ ticks }) => now - ticks * MS_PER_TICK);
  const keptUp = lagsMs.map((lagMs) => lagMs < 2 * PULSE_MS);
  return { lagsMs, keptUp, stopped: rounds.map(({ isStopped }) => isStopped), longestPulseMs };
}

const ORDINARY = { tickMs: 0.1, firstTickMs: 2 };

test('a heavy round runs while there is room for it, and catches up after a slow start', () => {
  expect(play({ tickMs: 3, firstTickMs: 200 }, ORDINARY).keptUp).toEqual([true, true]);
});

test('a round that would hog the process is stopped, and those after it in the pulse are not', () => {
  const { keptUp, stopped } = play({ tickMs: 10 }, { tickMs: 1 }, ...Array<Cost>(30).fill(ORDINARY));
  expect(stopped.indexOf(true)).toBe(0);
  expect(keptUp.slice(1)).not.toContain(false);
});

test('however many rounds want however much, a pulse is held for little more than one tick', () => {
  const cost = fc.record({ tickMs: fc.integer({ min: 1, max: 40 }), firstTickMs: fc.integer({ min: 1, max: 40 }) });
  fc.assert(
    fc.property(fc.array(cost, { minLength: 1, maxLength: 60, size: 'max' }), (costs) => {
      const { longestPulseMs, lagsMs } = play(...costs, ORDINARY);
      expect(longestPulseMs).toBeLessThanOrEqual(15 + 40 + (costs.length + 1));
      // An ordinary round among them waits while their ticks run over, and then catches up.
      expect(lagsMs.at(-1)).toBeLessThan(5 * PULSE_MS);
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});
