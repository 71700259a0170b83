import { PULSE_MS } from '#shared/protocol/party-link.ts';

/** The rest of the time is for reading inputs, for HTTP, and for the matches that lobbies have yet to start. */
const FULL_PULSE_MS = PULSE_MS * 0.4;
/** This is about two seconds' worth. */
const PULSES_AVERAGED = 40;

/** Whether this process can take one more party without slowing those that it has. */
export class Capacity {
  private usualPulseMs = 0;
  private readonly mostParties: number;

  constructor(mostParties: number) {
    this.mostParties = mostParties;
  }

  /** From 1 up the process is full, whether of parties or of work. */
  loadWith(parties: number): number {
    return Math.max(parties / this.mostParties, this.usualPulseMs / FULL_PULSE_MS);
  }

  notePulse(tookMs: number): void {
    // One long pulse, as when a laptop wakes, says nothing of the next.
    this.usualPulseMs += (Math.min(tookMs, 2 * PULSE_MS) - this.usualPulseMs) / PULSES_AVERAGED;
  }
}
