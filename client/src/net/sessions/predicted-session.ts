import type { ActionInput, TimedInput } from '#shared/engine/input.ts';
import { readInputs } from '#shared/engine/input-codec.ts';
import type { Match } from '#shared/engine/match.ts';
import type { Body } from '#shared/engine/rules.ts';
import { MS_PER_TICK, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { ConfirmedMatch } from './confirmed-match.ts';
import { EventSieve } from './event-sieve.ts';
import { PendingInputs } from './pending-inputs.ts';
import { poseBetween } from './pose.ts';
import type { Line, MatchNews, Moment, OnlineSession, ScreenControls } from './session.ts';
import { Smoother } from './smoother.ts';

/** With no word from the server for longer, the picture stops, since the guesses are worth little by then. */
const MOST_PREDICTED_TICKS = TICKS_PER_SECOND;

/** A copy of the match that has run past the confirmed one, with `applied` of this screen's waiting inputs in it. */
interface Settled {
  match: Match;
  applied: number;
}

/**
 * A screen's seats in a ticking game. There are three copies of the match:
 *
 * - `confirmed` has only what the server has said, and is a little old.
 * - `settled` is a copy of that, run on to the last whole tick with this screen's waiting inputs and the others' that
 *   were forwarded ahead of their tick. Beyond those, everyone holds what they last held. It is thrown away whenever
 *   the server says more: that is the rollback.
 * - One more tick is run on a throwaway copy each frame, so that a key shows in the frame after it is pressed.
 *
 * Bodies are drawn between those last two.
 */
export class PredictedSession implements OnlineSession {
  readonly seat: number;
  readonly confirmed: ConfirmedMatch;
  private readonly line: Line;
  private readonly pending: PendingInputs;
  private readonly smoother: Smoother;
  private readonly events: EventSieve;
  /** Actions made before the first keyframe, which says how many inputs the server has taken from this screen. */
  private readonly earlyActions: [ActionInput, seat: number][] = [];
  private forwarded: TimedInput[] = [];
  private settled: Settled | null = null;
  /** In ticks, with a fraction. It never runs backwards. */
  private now = 0;
  /** The last frame was drawn between the bodies of `tick` and those of the next. */
  private lastFrame: { localMs: number; tick: number; bodies: [Body[], Body[]] } | null = null;

  constructor(confirmed: ConfirmedMatch, seats: readonly number[], line: Line) {
    this.seat = seats[0] ?? 0;
    this.confirmed = confirmed;
    this.line = line;
    this.pending = new PendingInputs(line, seats);
    this.smoother = new Smoother(seats);
    this.events = new EventSieve(seats);
    confirmed.emit = this.events.add;
  }

  hear(news: MatchNews): void {
    if (news.type !== 'keyframe') return;
    this.confirmed.restore(news.snapshot);
    this.pending.acknowledgeUpTo(news.taken);
    for (const [input, seat] of this.earlyActions.splice(0)) this.act(input, seat);
    this.settled = null;
  }

  hearUpdate(bytes: Uint8Array): void {
    const update = this.confirmed.apply(bytes);
    this.pending.acknowledge(update?.earlinessMs ?? []);
    this.forwarded = this.forwarded.filter(({ at }) => update && at >= update.until);
    this.settled = null;
  }

  hearForwarded(bytes: Uint8Array): void {
    this.forwarded.push(...readInputs(bytes));
    this.settled = null;
  }

  act(input: ActionInput, seat = this.seat): void {
    const { match } = this.confirmed;
    if (!match) this.earlyActions.push([input, seat]);
    else if (!match.isOver) this.pending.act(Math.floor(this.now), seat, input, performance.now());
  }

  advance(localMs: number, controls: ScreenControls): Moment | null {
    const confirmed = this.confirmed.match;
    if (!confirmed) return null;
    this.moveClock(localMs, confirmed);
    const tick = Math.floor(this.now);
    if (!confirmed.isOver) this.pending.steer(tick, controls, confirmed, localMs);

    this.settled ??= this.rollBack(confirmed);
    const { settled } = this;
    this.runTo(settled, tick);
    const ahead = this.events.fork(settled.match);
    if (this.now > 0) this.step(ahead, settled.applied);

    const [before, after] = [settled.match.bodies(), ahead.bodies()];
    const elapsedMs = localMs - (this.lastFrame?.localMs ?? localMs);
    this.lastFrame = { localMs, tick, bodies: [before, after] };
    return {
      view: this.events.viewOf(ahead),
      confirmedView: confirmed.view(this.seat),
      ...this.events.take(localMs, confirmed.now),
      positions: this.smoother.place(poseBetween(before, after, this.now - tick), elapsedMs),
      now: this.now,
    };
  }

  /** Starts again from the confirmed match, and tells the smoother by how much the last frame has proved wrong. */
  private rollBack(confirmed: Match): Settled {
    const settled = { match: this.events.fork(confirmed), applied: 0 };
    if (!this.lastFrame) return settled;
    const { tick, bodies } = this.lastFrame;
    this.runTo(settled, tick);
    const guessed = bodies[settled.match.now - tick];
    if (guessed) this.smoother.correct(guessed, settled.match.bodies());
    return settled;
  }

  private runTo(settled: Settled, tick: number): void {
    while (settled.match.now < tick) settled.applied = this.step(settled.match, settled.applied);
  }

  /** Runs one tick as the server will. `applied` of this screen's inputs are in it; it answers with the new count. */
  private step(match: Match, applied: number): number {
    for (const { at, seat, input } of this.forwarded) if (at === match.now) match.apply(seat, input);
    const due = this.pending.applyDue(match, applied);
    match.advanceTo(match.now + 1);
    return due;
  }

  private moveClock(localMs: number, confirmed: Match): void {
    const wanted = (this.line.elapsedMs(localMs) + this.line.lead.msAt(localMs)) / MS_PER_TICK;
    const latest = confirmed.isOver ? wanted : confirmed.now + MOST_PREDICTED_TICKS;
    this.now = Math.max(this.now, confirmed.now, Math.min(wanted, latest));
  }
}
