/** The rest of the time is for reading inputs, for HTTP, and for the matches that lobbies have yet to start. */
export const FULL_SHARE = 0.4;
const AVERAGED_MS = 2000;

/** Whether this process can take one more party without slowing those that it has. */
export class Capacity {
  /** The share of the main thread's time that pulses usually take. */
  private usualShare = 0;
  private readonly mostParties: number;

  constructor(mostParties: number) {
    this.mostParties = mostParties;
  }

  /** From 1 up the process is full, whether of parties or of work. */
  loadWith(parties: number): number {
    return Math.max(parties / this.mostParties, this.usualShare / FULL_SHARE);
  }

  notePulse(tookMs: number, pulseMs: number): void {
    // One long pulse, as when a laptop wakes, says nothing of the next.
    this.usualShare += (Math.min(tookMs / pulseMs, 2) - this.usualShare) * (pulseMs / AVERAGED_MS);
  }
}
