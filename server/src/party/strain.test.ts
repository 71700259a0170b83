import { expect, test } from 'vitest';
import { Strain } from './strain.ts';

const PULSE_MS = 50;

/** Each round takes its share of a core for a minute. Answers with the shares of those that were stopped. */
function stoppedAmong(shares: number[]): number[] {
  const strain = new Strain();
  const rounds = shares.map((share) => ({ share, isStopped: false }));
  for (let now = 0; now < 60_000; now += PULSE_MS) {
    for (const round of rounds.filter(({ isStopped }) => !isStopped)) {
      try {
        strain.charge(round, now, round.share * PULSE_MS);
      } catch {
        round.isStopped = true;
      }
    }
  }
  return rounds.filter(({ isStopped }) => isStopped).map(({ share }) => share);
}

test('a heavy round runs while there is room for it', () => {
  expect(stoppedAmong([0.2, 0.01])).toEqual([]);
});

test('a round that would hog the process is stopped, and ordinary ones beside it are not', () => {
  expect(stoppedAmong([0.6, ...Array<number>(30).fill(0.015)])).toEqual([0.6]);
});

test('many heavy rounds cannot do between them what one may not', () => {
  expect(stoppedAmong(Array<number>(10).fill(0.1)).length).toBeGreaterThanOrEqual(7);
});
