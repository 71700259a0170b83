import { MS_PER_TICK } from '#shared/engine/time.ts';
import { LONGEST_HOLD_MS } from '#shared/protocol/party-link.ts';

/** Shares of the main thread's time. Below the first nothing is held, and from the second up all is held longest. */
const BUSY = { from: 0.25, to: 0.5 } as const;
/** The share is averaged over about this long, so that a moment's work changes nothing. */
const AVERAGED_MS = 2000;

/**
 * The one rule that trades delay for processor time: the busier the process, the longer an input may be held. It sets
 * how often matches step, whether a press is forwarded ahead of the next step, and how long clients save up their aim.
 */
export class Pacing {
  holdMs = 0;
  /** On the server's clock. */
  nextPulseAt = 0;
  private busyShare = 0;

  /** A whole number of ticks. */
  get pulseMs(): number {
    return Math.max(1, Math.round(this.holdMs / MS_PER_TICK)) * MS_PER_TICK;
  }

  /** The main thread was busy for this share of the last `elapsedMs`. */
  noteLoad(busyShare: number, elapsedMs: number): void {
    // One long stretch, as when a laptop wakes, says little of the next.
    this.busyShare += ((busyShare - this.busyShare) * Math.min(elapsedMs, 2 * LONGEST_HOLD_MS)) / AVERAGED_MS;
    const strain = (this.busyShare - BUSY.from) / (BUSY.to - BUSY.from);
    this.holdMs = Math.round(LONGEST_HOLD_MS * Math.min(Math.max(strain, 0), 1));
  }

  /** Whether a press that comes now goes unforwarded, and waits for the update of its tick. A longer hold catches more. */
  mayHold(now: number): boolean {
    return this.holdMs > 0 && this.nextPulseAt - now <= this.holdMs;
  }
}
