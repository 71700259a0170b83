import type { Timeline } from '#shared/protocol/news.ts';
import { pulseAtOrBefore } from './pulse.ts';

/** Clients run ahead of the server, and must hear that play goes on before their clocks have passed the moment. */
const RESUME_DELAY_MS = 350;

/** The time in a round, which waits for the countdown and stands still in a pause. */
export class RoundClock {
  readonly timeline: Timeline = { startsAt: null, pausedAt: null };
  private readonly isTicking: boolean;
  private readonly onChange: () => void;

  constructor(isTicking: boolean, onChange: () => void) {
    this.isTicking = isTicking;
    this.onChange = onChange;
  }

  get isSet(): boolean {
    return this.timeline.startsAt !== null;
  }

  /** Below 0 before the start. */
  elapsedMs(now: number): number {
    const { startsAt, pausedAt } = this.timeline;
    return startsAt === null ? -1 : (pausedAt ?? now) - startsAt;
  }

  /** Back to a pulse, so that each pulse runs the very ticks that clients send together. */
  startAt(time: number): void {
    this.change({ startsAt: this.isTicking ? pulseAtOrBefore(time) : time, pausedAt: null });
  }

  pause(now: number): void {
    if (this.isSet && this.timeline.pausedAt === null) this.change({ pausedAt: now });
  }

  resume(now: number): void {
    const { startsAt, pausedAt } = this.timeline;
    if (startsAt !== null && pausedAt !== null) this.startAt(startsAt + now - pausedAt + RESUME_DELAY_MS);
  }

  /** Leaves out a stretch that has already gone by. */
  skip(lostMs: number): void {
    const { startsAt, pausedAt } = this.timeline;
    if (startsAt !== null && pausedAt === null) this.startAt(startsAt + lostMs);
  }

  private change(changes: Partial<Timeline>): void {
    Object.assign(this.timeline, changes);
    this.onChange();
  }
}
