import { Playback } from '#shared/engine/playback.ts';
import type { Recording } from '#shared/engine/recording.ts';
import type { RulesModule } from '#shared/engine/rules-module.ts';
import { LocalSession } from './local-session.ts';
import type { Moment, Session } from './session.ts';

/** A seek past what has been surveyed winds forward, for this long in each frame, so that the page never freezes. */
const WINDING_MS = 30;

/** A recorded match, with a tape's controls. */
export class ReplaySession implements Session {
  readonly seat = null;
  readonly playback: Playback;
  /** 0 pauses. */
  speed = 1;
  private shown: LocalSession;
  private windingTo: number | null = null;
  private repeated: { from: number; until: number } | null = null;

  constructor({ replay, module }: { replay: Recording; module: RulesModule }) {
    this.playback = new Playback(module, replay);
    this.shown = new LocalSession(this.playback, null);
  }

  get now(): number {
    return this.windingTo ?? this.shown.now;
  }

  /** What happens on the way is neither shown nor heard. */
  seek(time: number): void {
    const { playback } = this;
    const wanted = Math.min(Math.floor(time), playback.length);
    const stopAt = performance.now() + WINDING_MS;
    while (wanted >= playback.surveyedUntil && performance.now() < stopAt) playback.survey();
    const reached = Math.min(wanted, playback.surveyedUntil - 1);
    this.windingTo = reached < wanted ? wanted : null;
    playback.seek(reached);
    this.shown = new LocalSession(playback, null);
  }

  /** Plays one stretch over and over. */
  repeat(stretch: { from: number; until: number }): void {
    this.repeated = stretch;
    this.seek(stretch.from);
  }

  /** For keeping in step with another match. */
  runTo(time: number): void {
    if (time < this.now) this.seek(time);
    this.shown.now = time;
  }

  advance(localMs: number, _controls: unknown, shownSeat: number): Moment {
    if (this.windingTo !== null) this.seek(this.windingTo);
    else if (this.repeated && this.now >= this.repeated.until) this.seek(this.repeated.from);
    this.shown.speed = this.speed;
    this.shown.until = this.playback.length;
    return this.shown.advance(localMs, [], shownSeat);
  }

  act(): void {}
}
