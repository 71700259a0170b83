import type { Timeline } from '#shared/protocol/news.ts';

/** Clients run ahead of the server, and must hear that play goes on before their clocks have passed the moment. */
const RESUME_DELAY_MS = 300;

/** The time in a round, which waits for the countdown and stands still in a pause. */
export class RoundClock {
  readonly timeline: Timeline = { startsAt: null, pausedAt: null };
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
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

  startAt(time: number): void {
    this.change({ startsAt: time, pausedAt: null });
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
