import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { Timeline } from '#shared/protocol/news.ts';

/** Clients run ahead of the server, and must hear that play goes on before their clocks have passed the moment. */
const RESUME_DELAY_MS = 350;

/** The time in a round, which waits for the countdown and stands still in a pause. */
export class RoundClock {
  readonly timeline: Timeline = { startsAt: null, pausedAt: null, pausedBy: null };
  private readonly isTicking: boolean;
  private readonly onChange: (timeline: Timeline) => void;

  constructor(isTicking: boolean, onChange: (timeline: Timeline) => void) {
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

  /** A ticking round starts on a whole tick of the server's clock, so that each of its ticks ends just as a pulse comes. */
  startAt(time: number): void {
    this.change({
      startsAt: this.isTicking ? Math.floor(time / MS_PER_TICK) * MS_PER_TICK : time,
      pausedAt: null,
      pausedBy: null,
    });
  }

  skipCountdown(now: number): void {
    if (this.isSet && this.elapsedMs(now) < 0) this.startAt(now);
  }

  pause(now: number, pausedBy: string): void {
    if (this.isSet && this.timeline.pausedAt === null) this.change({ pausedAt: now, pausedBy });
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
    this.onChange(this.timeline);
  }
}
