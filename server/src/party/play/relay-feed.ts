import { countDue } from '#shared/engine/due-inputs.ts';
import { changesButtons, type TimedInput } from '#shared/engine/input.ts';
import type { Referee } from '#shared/engine/referee.ts';
import { MS_PER_TICK, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { Dismissal, STILL_AFTER_MS } from '#shared/protocol/party-link.ts';
import { addressUpdate, MOST_TAKEN_IN_UPDATE, UpdateWriter } from '#shared/protocol/update.ts';
import type { SentInput } from './contract.ts';
import type { Feed, Follower } from './feed.ts';

const MOST_TICKS_AHEAD = TICKS_PER_SECOND;
const TICKS_BETWEEN_HASHES = TICKS_PER_SECOND;
/** Ticks in which no input counted are only worth a message once this many have passed. */
const MOST_UNTOLD_TICKS = 3;
const STILL_AFTER_TICKS = STILL_AFTER_MS / MS_PER_TICK;
/** This is ten seconds' worth, for a client that sends one every tick. */
const MOST_WAITING = 600;

interface WaitingInput extends SentInput {
  /** Null if the input was refused. It is still counted, so the client's count stays true. */
  matchSeat: number | null;
  earlinessMs: number;
}

interface Queue {
  readonly follower: Follower;
  readonly waiting: WaitingInput[];
  taken: number;
  /** How early each input came that has been taken, and that the client has not heard of. */
  untold: number[];
  wantsKeyframe: boolean;
  /** The tick at which the client last sent inputs, or a sign of life. */
  heardAt: number;
}

/**
 * A ticking game: every client holds the whole state, so only inputs are sent. A change of buttons is forwarded to the
 * other players as it arrives, for their prediction, and everything that counted follows in an update.
 */
export class RelayFeed implements Feed {
  private readonly referee: Referee;
  private readonly queues = new Map<Follower, Queue>();
  private readonly update: UpdateWriter;
  private hasUntoldInputs = false;
  private hashedAt = 0;

  constructor(referee: Referee) {
    this.referee = referee;
    this.update = new UpdateWriter(referee.match);
    referee.onInput = (input) => {
      this.update.inputs.write(input);
      this.hasUntoldInputs = true;
    };
  }

  follow(follower: Follower): void {
    const queue = this.queues.get(follower) ?? { follower, waiting: [], taken: 0, untold: [], heardAt: 0 };
    this.queues.set(follower, { ...queue, wantsKeyframe: true });
  }

  drop(follower: Follower): void {
    if (this.queues.delete(follower)) this.releaseButtons(follower);
  }

  receive(follower: Follower, inputs: readonly SentInput[], time: number): void {
    const { match } = this.referee;
    const queue = this.queues.get(follower);
    if (!queue || follower.seats.length === 0 || match.isOver) return;
    queue.heardAt = time;
    const urgent: TimedInput[] = [];
    for (const { at, seat: own, input } of inputs) {
      const seat = at > Math.max(time, 0) + MOST_TICKS_AHEAD ? null : (follower.seats[own] ?? null);
      if (seat !== null && this.isUrgent(queue, seat, input)) {
        urgent.push({ at: Math.max(at, match.now, urgent.at(-1)?.at ?? 0), seat, input });
      }
      const earlinessMs = (at + 1 - time) * MS_PER_TICK;
      queue.waiting.push({ at: seat === null ? 0 : at, seat: own, matchSeat: seat, input, earlinessMs });
    }
    if (queue.waiting.length > MOST_WAITING) {
      follower.link.dismiss(Dismissal.Misbehaved, 'This page sent more inputs than the match can take.');
    } else if (urgent.length > 0) {
      // A watcher guesses nothing, so has no use for them.
      for (const other of this.queues.keys())
        if (other !== follower && other.seats.length > 0) other.link.forward(urgent);
    }
  }

  advanceTo(time: number, hasTime = () => true): void {
    const { referee } = this;
    const { match } = referee;
    for (const { follower, heardAt } of this.queues.values()) {
      if (time - heardAt >= STILL_AFTER_TICKS) this.releaseButtons(follower);
    }
    while (match.now + 1 <= time && !match.isOver && hasTime()) {
      for (const queue of this.queues.values()) this.takeDue(queue);
      referee.advanceTo(match.now + 1);
    }
    if (this.isWorthSending()) this.send();
  }

  /** Aim alone can wait for the next tick. */
  private isUrgent({ waiting }: Queue, seat: number, input: SentInput['input']): boolean {
    if (input.kind !== 'controls') return true;
    const last = waiting.findLast((other) => other.matchSeat === seat && other.input.kind === 'controls')?.input;
    const before = last?.kind === 'controls' ? last : this.referee.match.controls[seat];
    return before !== undefined && changesButtons(before, input);
  }

  /** A hidden tab or a dead link must not leave its hero running. */
  private releaseButtons({ seats }: Follower): void {
    for (const seat of seats) {
      const controls = this.referee.match.controls[seat];
      if (controls?.held) this.referee.submit(seat, { kind: 'controls', held: 0, pressed: 0, aim: controls.aim });
    }
  }

  private takeDue(queue: Queue): void {
    const { waiting } = queue;
    for (let due = countDue(waiting, this.referee.match.now); due > 0; due--) {
      const { matchSeat, input, earlinessMs } = waiting.shift() as WaitingInput;
      if (matchSeat !== null) this.referee.submit(matchSeat, input);
      queue.untold.push(earlinessMs);
      queue.taken++;
    }
  }

  private isWorthSending(): boolean {
    if (this.hasUntoldInputs || this.update.ticks >= (this.referee.match.isOver ? 1 : MOST_UNTOLD_TICKS)) return true;
    for (const { wantsKeyframe } of this.queues.values()) if (wantsKeyframe) return true;
    return false;
  }

  private send(): void {
    const { match } = this.referee;
    const withHash = match.isOver || match.now - this.hashedAt >= TICKS_BETWEEN_HASHES;
    const common = this.update.finish(withHash);
    if (withHash) this.hashedAt = match.now;
    this.hasUntoldInputs = false;

    for (const queue of this.queues.values()) {
      const { link } = queue.follower;
      if (queue.wantsKeyframe) {
        link.tell({ type: 'keyframe', snapshot: match.snapshot(), taken: queue.taken });
        queue.wantsKeyframe = false;
        queue.untold = [];
      } else if (common) {
        link.sendUpdate(addressUpdate(common, queue.untold.splice(0, MOST_TAKEN_IN_UPDATE)));
      }
    }
  }
}
