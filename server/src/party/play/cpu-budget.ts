import { Refusal } from '#shared/engine/refusal.ts';

/** Of the main thread's time, every party may take `each`, and those that need more divide `spare` between them. */
const SHARE = { each: 0.02, spare: 0.24 } as const;
/** Time that is not used is saved up to this much, for a moment when bots plan or a chain of barrels goes off. */
const MOST_SAVED_MS = 15;
/** Once parties have taken this much of a pulse beyond their own shares, no more ticks are begun in it. */
const MOST_OVER_MS = 15;
/** A round that is this far behind is stopped: clients predict for only 1 s, so their screens are already frozen. */
const MOST_BEHIND_MS = 2000;

/** It runs ticks while `hasTime`, and answers with how far behind its clock that leaves it, in milliseconds. */
type Work = (hasTime: () => boolean) => number;

interface Clocks {
  wallMs(): number;
  processorMs(): number;
}

const REAL_CLOCKS: Clocks = {
  wallMs: () => performance.now(),
  processorMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
};

/**
 * Rations the main thread between the parties that play levels made by players. A format's limits bound one tick, but
 * not how many parties play the slowest level at once. A party that is out of time falls behind, and nobody else waits.
 */
export class CpuBudget {
  /** What each party has saved, or owes. One that has saved all that it can is left out. */
  private readonly savedMs = new Map<object, number>();
  private readonly behindMs = new WeakMap<object, number>();
  private overMs = 0;
  private ownShareMs = 0;
  private readonly clocks: Clocks;

  constructor(clocks = REAL_CLOCKS) {
    this.clocks = clocks;
  }

  /** Call it before any party's turn, with the time from one pulse to the next. */
  beginPulse(pulseMs: number): void {
    this.overMs = 0;
    this.ownShareMs = SHARE.each * pulseMs;
    this.pay(this.ownShareMs);
    this.pay((SHARE.spare * pulseMs) / this.savedMs.size);
  }

  /** Throws a `Refusal` if the party's round cannot keep up on its own time. */
  run(party: object, work: Work): void {
    const { wallMs, processorMs } = this.clocks;
    const savedMs = this.savedMs.get(party) ?? MOST_SAVED_MS;
    const [startedAt, processorBefore] = [wallMs(), processorMs()];
    const stopAt = startedAt + Math.min(savedMs, MOST_OVER_MS - this.overMs);
    const behindMs = work(() => wallMs() < stopAt);
    // The lesser of two clocks: other threads add to the processor's, and other programs to the wall's.
    const spentMs = Math.min(wallMs() - startedAt, processorMs() - processorBefore);
    this.overMs += Math.max(0, spentMs - this.ownShareMs);
    this.savedMs.set(party, savedMs - spentMs);
    const isLosingGround = behindMs > (this.behindMs.get(party) ?? 0);
    this.behindMs.set(party, behindMs);
    // One that was only kept waiting by others is let catch up.
    if (behindMs > MOST_BEHIND_MS && isLosingGround && spentMs >= savedMs) {
      throw new Refusal('This level is too busy for the arcade to run just now. Try it with fewer bots or enemies.');
    }
  }

  private pay(ms: number): void {
    for (const [party, savedMs] of this.savedMs) {
      if (savedMs + ms >= MOST_SAVED_MS) this.savedMs.delete(party);
      else this.savedMs.set(party, savedMs + ms);
    }
  }
}
