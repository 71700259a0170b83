import { countDue } from '#shared/engine/due-inputs.ts';
import type { Referee } from '#shared/engine/referee.ts';
import { MS_PER_TICK, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { addressBatch, BatchWriter, MOST_TAKEN_IN_BATCH } from '#shared/protocol/batch.ts';
import { Dismissal, STILL_AFTER_MS } from '#shared/protocol/party-link.ts';
import type { SentInput } from './contract.ts';
import type { Feed, Follower } from './feed.ts';

const MOST_TICKS_AHEAD = TICKS_PER_SECOND;
const TICKS_BETWEEN_HASHES = TICKS_PER_SECOND;
const STILL_AFTER_TICKS = STILL_AFTER_MS / MS_PER_TICK;
/** Ten seconds' worth, for a client that sends one every tick. */
const MOST_WAITING = 600;

/** Takes the place of an input that was refused, because a client is told only how many have been dealt with. */
const REFUSED: SentInput = { at: 0, seat: -1, input: { kind: 'action', action: 0, value: 0 } };

interface Queue {
  readonly follower: Follower;
  readonly waiting: SentInput[];
  taken: number;
  /** How much of `taken` the client has heard. */
  told: number;
  wantsKeyframe: boolean;
  /** The tick at which the client last sent inputs, or a sign of life. */
  heardAt: number;
}

/** A ticking game: every client holds the whole state, so only the inputs that counted are sent. */
export class RelayFeed implements Feed {
  private readonly referee: Referee;
  private readonly queues = new Map<Follower, Queue>();
  private readonly batch: BatchWriter;
  private hashedAt = 0;

  constructor(referee: Referee) {
    this.referee = referee;
    this.batch = new BatchWriter(referee.match);
    referee.onInput = (input) => this.batch.inputs.write(input);
  }

  follow(follower: Follower): void {
    const queue = this.queues.get(follower) ?? { follower, waiting: [], taken: 0, told: 0, heardAt: 0 };
    this.queues.set(follower, { ...queue, wantsKeyframe: true });
  }

  drop(follower: Follower): void {
    if (this.queues.delete(follower)) this.releaseButtons(follower);
  }

  receive(follower: Follower, inputs: readonly SentInput[], time: number): void {
    const queue = this.queues.get(follower);
    if (!queue || follower.seats.length === 0 || this.referee.match.isOver) return;
    queue.heardAt = time;
    const latest = Math.max(time, 0) + MOST_TICKS_AHEAD;
    for (const stamped of inputs) queue.waiting.push(stamped.at > latest ? REFUSED : stamped);
    if (queue.waiting.length > MOST_WAITING) {
      follower.link.dismiss(Dismissal.Misbehaved, 'This page sent more inputs than the match can take.');
    }
  }

  advanceTo(time: number, hasTime = () => true): void {
    const { referee } = this;
    const { match } = referee;
    for (const { follower, heardAt } of this.queues.values()) {
      if (time - heardAt >= STILL_AFTER_TICKS) this.releaseButtons(follower);
    }
    while (match.now < time && !match.isOver && hasTime()) {
      for (const queue of this.queues.values()) this.takeDue(queue);
      referee.advanceTo(match.now + 1);
    }
    this.send();
  }

  /** A hidden tab or a dead link must not leave its hero running. */
  private releaseButtons({ seats }: Follower): void {
    for (const seat of seats) {
      const controls = this.referee.match.controls[seat];
      if (controls?.held) this.referee.submit(seat, { kind: 'controls', held: 0, pressed: 0, aim: controls.aim });
    }
  }

  private takeDue(queue: Queue): void {
    const { waiting, follower } = queue;
    for (let due = countDue(waiting, this.referee.match.now); due > 0; due--) {
      const { seat: own, input } = waiting.shift() as SentInput;
      const seat = follower.seats[own];
      if (seat !== undefined) this.referee.submit(seat, input);
      queue.taken++;
    }
  }

  private send(): void {
    const { match } = this.referee;
    const withHash = match.isOver || match.now - this.hashedAt >= TICKS_BETWEEN_HASHES;
    const common = this.batch.finish(withHash);
    if (withHash) this.hashedAt = match.now;

    for (const queue of this.queues.values()) {
      const { link } = queue.follower;
      if (queue.wantsKeyframe) {
        link.tell({ type: 'keyframe', snapshot: match.snapshot(), taken: queue.taken });
        queue.wantsKeyframe = false;
        queue.told = queue.taken;
      } else if (common) {
        const taken = Math.min(queue.taken - queue.told, MOST_TAKEN_IN_BATCH);
        link.sendBatch(addressBatch(common, taken));
        queue.told += taken;
      }
    }
  }
}
