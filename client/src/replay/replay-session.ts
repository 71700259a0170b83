import { Playback } from '#shared/engine/playback.ts';
import { LocalSession } from '../net/local-session.ts';
import type { Moment, Session } from '../net/session.ts';
import type { OpenReplay } from './open-replay.ts';

/** A recorded match, with a tape's controls. */
export class ReplaySession implements Session {
  readonly seat = null;
  readonly playback: Playback;
  /** 0 pauses. */
  speed = 1;
  private shown: LocalSession;

  constructor({ replay, module }: OpenReplay) {
    this.playback = new Playback(module, replay);
    this.shown = new LocalSession(this.playback, null);
  }

  get now(): number {
    return this.shown.now;
  }

  /** What happens on the way is neither shown nor heard. */
  seek(time: number): void {
    this.playback.seek(Math.floor(time));
    this.shown = new LocalSession(this.playback, null);
  }

  /** For keeping in step with another match. */
  runTo(time: number): void {
    if (time < this.now) this.seek(time);
    this.shown.now = time;
  }

  advance(localMs: number, _controls: unknown, shownSeat: number): Moment {
    this.shown.speed = this.speed;
    this.shown.until = this.playback.length;
    return this.shown.advance(localMs, null, shownSeat);
  }

  act(): void {}
}
