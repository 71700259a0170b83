import type { TimedInput } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { ConfirmedMatch } from './confirmed-match.ts';
import { LocalSession } from './local-session.ts';
import type { MatchNews, Moment, OnlineSession } from './session.ts';

/** Enough to play on smoothly between updates that come unevenly. */
const DELAY_TICKS = 9;
/** Further behind, as after a hidden tab, it jumps to the present. */
const MOST_DELAY_TICKS = 2 * TICKS_PER_SECOND;

/** A watcher has no inputs to hide the delay of, so it guesses nothing: it plays what counted, a moment late. */
export class WatchedSession implements OnlineSession {
  readonly seat = null;
  readonly confirmed: ConfirmedMatch;
  private shown: LocalSession | null = null;
  private unplayed: TimedInput[] = [];

  constructor(confirmed: ConfirmedMatch) {
    this.confirmed = confirmed;
  }

  hear(news: MatchNews): void {
    if (news.type === 'keyframe') this.jumpTo(this.confirmed.restore(news.snapshot));
  }

  hearUpdate(bytes: Uint8Array): void {
    this.unplayed.push(...(this.confirmed.apply(bytes)?.inputs ?? []));
    const { match } = this.confirmed;
    if (match && this.delayTicks() > MOST_DELAY_TICKS) this.jumpTo(match);
  }

  act(): void {}

  advance(localMs: number, _controls: unknown, shownSeat: number): Moment | null {
    const { shown } = this;
    const latest = this.confirmed.match;
    if (!shown || !latest) return null;
    shown.speed = latest.isOver ? 1 : 1 + (this.delayTicks() - DELAY_TICKS) / TICKS_PER_SECOND;
    shown.until = latest.isOver ? Number.POSITIVE_INFINITY : latest.now;
    return shown.advance(localMs, [], shownSeat);
  }

  private delayTicks(): number {
    return (this.confirmed.match?.now ?? 0) - (this.shown?.match.now ?? 0);
  }

  private jumpTo(latest: Match): void {
    const match = latest.fork();
    const advanceTo = (time: number) => {
      const due = this.unplayed.findLastIndex(({ at }) => at <= time) + 1;
      match.play(this.unplayed.splice(0, due), time);
    };
    this.unplayed = [];
    this.shown = new LocalSession({ match, advanceTo }, null);
  }
}
