import jsonPatch from 'fast-json-patch';
import { copyPlain } from '#shared/engine/plain.ts';
import type { Referee } from '#shared/engine/referee.ts';
import type { SentInput } from './contract.ts';
import type { Feed, Follower } from './feed.ts';

/** A view may also change with nothing but time, as when a freeze ends. */
const REFRESH_MS = 250;
/** Past this, the view itself is the shorter message. */
const LONGEST_PATCH = 300;

interface Sent {
  /** Null until the first is sent, and again when the client asks for a whole one. */
  view: object | null;
  taken: number;
  told: number;
}

/** A game with secrets: the state stays here, and each client is sent its own view and no more. */
export class ViewFeed implements Feed {
  private readonly referee: Referee;
  private readonly followers = new Map<Follower, Sent>();
  private refreshAt = 0;

  constructor(referee: Referee) {
    this.referee = referee;
    referee.onInput = () => this.refreshSoon();
  }

  follow(follower: Follower): void {
    this.followers.set(follower, { taken: 0, told: 0, ...this.followers.get(follower), view: null });
    this.refreshSoon();
  }

  drop(follower: Follower): void {
    this.followers.delete(follower);
  }

  /** The time of arrival is what counts, whatever the client stamped. The sender hears back at once. */
  receive(follower: Follower, inputs: readonly SentInput[], time: number): void {
    const sent = this.followers.get(follower);
    if (!sent || follower.seats.length === 0) return;
    sent.taken += inputs.length;
    if (time < 0) return;
    this.referee.advanceTo(Math.floor(time));
    for (const { seat: own, input } of inputs) {
      const seat = follower.seats[own];
      if (seat !== undefined && input.kind === 'action') this.referee.submit(seat, input);
    }
    this.update(follower, sent);
  }

  /** Nothing is shown before the start, so nobody can study it through the countdown. */
  advanceTo(time: number): void {
    if (time < 0) return;
    this.referee.advanceTo(Math.floor(time));
    if (time < this.refreshAt) return;
    this.refreshAt = this.referee.match.isOver ? Number.POSITIVE_INFINITY : time + REFRESH_MS;
    for (const [follower, sent] of this.followers) this.update(follower, sent);
  }

  private refreshSoon(): void {
    this.refreshAt = 0;
  }

  private update({ link, seats }: Follower, sent: Sent): void {
    const { taken } = sent;
    const view = copyPlain(this.referee.match.view(seats[0] ?? null)) as object;
    const patch = sent.view && jsonPatch.compare(sent.view, view);
    if (!patch || patch.length > LONGEST_PATCH) link.tell({ type: 'view', view, taken });
    else if (patch.length > 0 || taken !== sent.told) link.tell({ type: 'viewPatch', patch, taken });
    Object.assign(sent, { view, told: taken });
  }
}
