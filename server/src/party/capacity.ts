import { PULSE_MS } from '#shared/protocol/party-link.ts';

/** The rest of the time is for reading inputs, for HTTP, and for the matches that lobbies have yet to start. */
const FULL_PULSE_MS = PULSE_MS * 0.4;
/** About two seconds' worth. */
const PULSES_AVERAGED = 40;

/** Whether this process can take one more party without slowing those that it has. */
export class Capacity {
  private usualPulseMs = 0;
  private opening = 0;
  private readonly mostParties: number;
  private readonly countOpen: () => number;

  constructor(mostParties: number, countOpen: () => number) {
    this.mostParties = mostParties;
    this.countOpen = countOpen;
  }

  /** From 1 up it is full, whether of parties or of work. */
  get load(): number {
    return Math.max((this.countOpen() + this.opening) / this.mostParties, this.usualPulseMs / FULL_PULSE_MS);
  }

  notePulse(tookMs: number): void {
    // One long pulse, as when a laptop wakes, says nothing of the next.
    this.usualPulseMs += (Math.min(tookMs, 2 * PULSE_MS) - this.usualPulseMs) / PULSES_AVERAGED;
  }

  /** Counts a party while it opens, so that a burst of them cannot all be given the last place. */
  async hold<T>(open: () => Promise<T>): Promise<T> {
    this.opening++;
    try {
      return await open();
    } finally {
      this.opening--;
    }
  }
}
