import { InputLead } from './input-lead.ts';

const SAMPLES_KEPT = 12;
/** Aiming at the slower trips keeps most inputs on time under jitter, and a stall is too rare to count. */
const ON_TIME_SHARE = 0.75;
/** The clock runs at most this much fast or slow to take up a change, which nobody can see. */
const SLEW = 0.05;
const JUMP_PAST_MS = 400;

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0;
}

/** Tells what the server's clock will read when a message that is sent now gets there. */
export class ServerClock {
  readonly lead = new InputLead();
  private samples: { offsetMs: number; roundTripMs: number }[] = [];
  private wantedOffsetMs = 0;
  private offsetMs = 0;
  private readAt = 0;

  get sampleCount(): number {
    return this.samples.length;
  }

  get roundTripMs(): number {
    return Math.round(
      quantile(
        this.samples.map(({ roundTripMs }) => roundTripMs),
        0.5,
      ),
    );
  }

  /** Only the way there matters, so a page that is slow to read the answer does not upset it. */
  learn(sentAt: number, arrivedAt: number, answeredAt: number): void {
    const sample = { offsetMs: arrivedAt - sentAt, roundTripMs: answeredAt - sentAt };
    this.samples = [...this.samples, sample].slice(-SAMPLES_KEPT);
    this.wantedOffsetMs = quantile(
      this.samples.map(({ offsetMs }) => offsetMs),
      ON_TIME_SHARE,
    );
    if (this.samples.length === 1) this.offsetMs = this.wantedOffsetMs;
    else this.lead.learn(sentAt, sample.offsetMs - this.wantedOffsetMs);
  }

  /** Another server, or the same one restarted, has another clock. */
  forget(): void {
    this.samples = [];
  }

  arrivalAt(localMs: number): number {
    const errorMs = this.wantedOffsetMs - this.offsetMs;
    const mostMs = Math.abs(errorMs) > JUMP_PAST_MS ? Math.abs(errorMs) : Math.max(localMs - this.readAt, 0) * SLEW;
    this.offsetMs += Math.sign(errorMs) * Math.min(Math.abs(errorMs), mostMs);
    this.readAt = Math.max(this.readAt, localMs);
    return localMs + this.offsetMs;
  }
}
