import { Refusal } from '#shared/engine/refusal.ts';

/** Shares of one core. Any round may take the first, and all rounds together the second on top of that. */
const SHARE = { each: 0.02, together: 0.25 } as const;
/** How far ahead of those shares they may get, as when bots first plan their way. */
const SLACK_MS = { each: 250, together: 1500 } as const;

/** Time that has been taken beyond a share of the clock. It drains as the clock runs. */
class Debt {
  ms = 0;
  private at: number | null = null;
  private readonly share: number;

  constructor(share: number) {
    this.share = share;
  }

  /** Answers with the part of `spentMs` that the share did not cover. */
  add(spentMs: number, now: number): number {
    const earnedMs = (now - (this.at ?? now)) * this.share;
    this.at = now;
    this.ms = Math.max(0, this.ms + spentMs - earnedMs);
    return Math.max(0, spentMs - earnedMs);
  }
}

/** The lesser of two clocks: other threads add to the processor's, and other programs to the wall's. */
function timeOf(work: () => void): number {
  const [before, startedAt] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.min((user + system) / 1000, performance.now() - startedAt);
}

/**
 * What rounds on players' levels cost this process. A format's limits bound one tick of one match, but not how many
 * parties play the slowest level at once, so once they take too much between them, those that take most are stopped.
 */
export class Strain {
  private readonly together = new Debt(SHARE.together);
  private readonly debts = new WeakMap<object, Debt>();

  /** Throws a `Refusal` if the round must stop. */
  run(round: object, now: number, work: () => void): void {
    this.charge(round, now, timeOf(work));
  }

  charge(round: object, now: number, spentMs: number): void {
    const own = this.debts.get(round) ?? new Debt(SHARE.each);
    this.debts.set(round, own);
    this.together.add(own.add(spentMs, now), now);
    if (own.ms > SLACK_MS.each && this.together.ms > SLACK_MS.together) {
      throw new Refusal('This level is too busy for the arcade to run just now. Try it with fewer bots or enemies.');
    }
  }
}
