import { type IRoomCache, matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { metrics } from '../metrics.ts';
import { StatusRefusal } from '../refusals.ts';
import type { Capacity } from './capacity.ts';
import type { Cluster } from './cluster.ts';
import type { Opening } from './party.ts';
import { ROOM_NAME } from './party-room.ts';

const channelOf = (processId: string) => `open:${processId}`;

function turnAway(): never {
  metrics.turnedAway.inc();
  throw new StatusRefusal(503, 'The arcade is full; try again soon.');
}

/** Opens a party's room in this process or, if that is full, in the emptiest of the others. */
export class Opener {
  private readonly capacity: Capacity;
  private readonly cluster: Cluster | undefined;

  constructor(capacity: Capacity, cluster: Cluster | undefined) {
    this.capacity = capacity;
    this.cluster = cluster;
  }

  /** From here on, other processes may hand parties to this one. */
  listen(): Promise<void> {
    return subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (_, [opening]) =>
      this.openHere(async () => opening),
    );
  }

  /** `prepare` runs only once there is room, so a refusal costs the database nothing. */
  async open(prepare: () => Promise<Opening>): Promise<IRoomCache> {
    this.cluster?.requireRedis();
    const other = this.capacity.load >= 1 && (await this.cluster?.findRoomiest());
    if (!other) return this.openHere(prepare);
    const opening = await prepare();
    return requestFromIPC<IRoomCache>(matchMaker.presence, channelOf(other), 'open', [opening]).catch(turnAway);
  }

  private async openHere(prepare: () => Promise<Opening>): Promise<IRoomCache> {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new StatusRefusal(503, 'The arcade is restarting.');
    if (this.capacity.load >= 1) turnAway();
    return this.capacity.hold(async () => matchMaker.handleCreateRoom(ROOM_NAME, await prepare()));
  }
}
