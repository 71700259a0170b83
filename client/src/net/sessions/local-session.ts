import type { ActionInput, PlayerInput } from '#shared/engine/input.ts';
import type { Match } from '#shared/engine/match.ts';
import type { Body, GameEvent } from '#shared/engine/rules.ts';
import { MS_PER_UNIT } from '#shared/engine/time.ts';
import { poseBetween } from './pose.ts';
import type { Moment, ScreenControls, Session } from './session.ts';

/** A `Referee` for practice, or a `Playback` for a replay. */
interface Driver {
  readonly match: Match;
  advanceTo(time: number): void;
  submit?(seat: number, input: PlayerInput): void;
}

/** A longer gap between frames means that the tab was hidden, and a local match waits for its player. */
const LONGEST_FRAME_MS = 500;

/** A match that runs in this page. */
export class LocalSession implements Session {
  readonly seat: number | null;
  /** 0 pauses. */
  speed = 1;
  /** The match waits here, as at the end of a replay. */
  until = Number.POSITIVE_INFINITY;
  /** On the game's clock, with a fraction. */
  now: number;
  private readonly driver: Driver;
  private events: GameEvent[] = [];
  private bodiesBefore: Body[] = [];
  private lastMs: number | null = null;

  constructor(driver: Driver, seat: number | null) {
    this.driver = driver;
    this.seat = seat;
    this.now = driver.match.now;
    driver.match.emit = (event) => this.events.push(event);
  }

  get match(): Match {
    return this.driver.match;
  }

  /** 0 while the match is on. */
  get msSinceEnd(): number {
    const { endedAt, rules } = this.match;
    return endedAt === null ? 0 : (this.now - endedAt) * MS_PER_UNIT[rules.clock];
  }

  advance(localMs: number, [controls]: ScreenControls, shownSeat: number): Moment {
    const { match } = this;
    const elapsedMs = Math.min(localMs - (this.lastMs ?? localMs), LONGEST_FRAME_MS);
    this.lastMs = localMs;
    this.now = Math.min(this.now + (elapsedMs * this.speed) / MS_PER_UNIT[match.rules.clock], this.until);

    const released = { held: 0, pressed: 0, aim: match.controls[shownSeat]?.aim ?? 0 };
    this.submit({ kind: 'controls', ...(controls ?? released) });
    const due = Math.ceil(this.now);
    if (match.now < due) {
      this.driver.advanceTo(due - 1);
      this.bodiesBefore = match.bodies();
      this.driver.advanceTo(due);
    }

    const view = match.view(shownSeat);
    const positions = poseBetween(this.bodiesBefore, match.bodies(), 1 - (due - this.now));
    const { events } = this;
    this.events = [];
    return { view, confirmedView: view, events, positions, now: this.now };
  }

  act(input: ActionInput): void {
    this.submit(input);
  }

  private submit(input: PlayerInput): void {
    if (this.seat !== null) this.driver.submit?.(this.seat, input);
  }
}
