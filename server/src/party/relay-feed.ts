import { countDue, type StampedInput } from '#shared/engine/due-inputs.ts';
import type { Referee } from '#shared/engine/referee.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { addressBatch, BatchWriter, MOST_TAKEN_IN_BATCH } from '#shared/protocol/batch.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import type { Feed, Follower } from './feed.ts';

const MOST_TICKS_AHEAD = TICKS_PER_SECOND;
const TICKS_BETWEEN_HASHES = TICKS_PER_SECOND;
/** Ten seconds' worth, for a client that sends one every tick. */
const MOST_WAITING = 600;

interface Queue {
  waiting: StampedInput[];
  /** Inputs that were refused. They stay in line, because a client is told only how many have been dealt with. */
  refused: WeakSet<StampedInput>;
  taken: number;
  /** How much of `taken` the client has heard. */
  told: number;
  wantsKeyframe: boolean;
}

/** A ticking game: every client holds the whole state, so only the inputs that counted are sent. */
export class RelayFeed implements Feed {
  private readonly referee: Referee;
  private readonly queues = new Map<Follower, Queue>();
  private batch: BatchWriter;
  private hashedAt = 0;

  constructor(referee: Referee) {
    this.referee = referee;
    this.batch = new BatchWriter(referee.match);
    referee.onInput = (input) => this.batch.inputs.write(input);
  }

  follow(follower: Follower): void {
    const queue = this.queues.get(follower) ?? { waiting: [], refused: new WeakSet(), taken: 0, told: 0 };
    this.queues.set(follower, { ...queue, wantsKeyframe: true });
  }

  drop(follower: Follower): void {
    this.queues.delete(follower);
  }

  receive(follower: Follower, inputs: readonly StampedInput[], time: number): void {
    const queue = this.queues.get(follower);
    if (!queue || follower.seat === null || this.referee.match.isOver) return;
    for (const stamped of inputs) {
      const isTooEarly = stamped.at > Math.max(time, 0) + MOST_TICKS_AHEAD;
      const queued = isTooEarly ? { ...stamped, at: 0 } : stamped;
      if (isTooEarly) queue.refused.add(queued);
      queue.waiting.push(queued);
    }
    if (queue.waiting.length > MOST_WAITING) {
      follower.link.dismiss(Dismissal.Misbehaved, 'This page sent more inputs than the match can take.');
    }
  }

  advanceTo(time: number): void {
    const { referee } = this;
    const { match } = referee;
    while (match.now < time && !match.isOver) {
      for (const [{ seat }, queue] of this.queues) {
        if (seat !== null && queue.waiting.length > 0) this.takeDue(seat, queue);
      }
      referee.advanceTo(match.now + 1);
    }
    this.send();
  }

  private takeDue(seat: number, queue: Queue): void {
    for (const stamped of queue.waiting.splice(0, countDue(queue.waiting, this.referee.match.now))) {
      if (!queue.refused.has(stamped)) this.referee.submit(seat, stamped.input);
      queue.taken++;
    }
  }

  private send(): void {
    const { match } = this.referee;
    const withHash = match.isOver || match.now - this.hashedAt >= TICKS_BETWEEN_HASHES;
    const common = this.batch.finish(withHash);
    if (common) this.batch = new BatchWriter(match);
    if (withHash) this.hashedAt = match.now;

    for (const [{ link }, queue] of this.queues) {
      if (queue.wantsKeyframe) {
        link.tell({ type: 'keyframe', snapshot: match.snapshot(), taken: queue.taken });
        Object.assign(queue, { wantsKeyframe: false, told: queue.taken });
      } else if (common) {
        const taken = Math.min(queue.taken - queue.told, MOST_TAKEN_IN_BATCH);
        link.sendBatch(addressBatch(common, taken));
        queue.told += taken;
      }
    }
  }
}
