import { type IRoomCache, matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { metrics } from '../../metrics.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Opening } from '../lobby/party.ts';
import { type Founder, type PartyRoom, ROOM_NAME } from '../transport/party-room.ts';
import type { Capacity } from './capacity.ts';
import type { Cluster } from './cluster.ts';
import { requireBudget } from './party-budget.ts';

const channelOf = (processId: string) => `open:${processId}`;

function turnAway(): never {
  metrics.turnedAway.inc();
  throw new StatusRefusal(503, 'The arcade is full; try again soon.');
}

/** Opens a party's room in this process or, if that is full, in the emptiest of the others. */
export class PartyAllocator {
  private readonly rooms: ReadonlySet<PartyRoom>;
  private readonly capacity: Capacity;
  private readonly cluster: Cluster | undefined;
  /** Rooms count while they open, so that a burst of them cannot all be given the last place. */
  private readonly opening = new Set<Founder>();

  constructor(rooms: ReadonlySet<PartyRoom>, capacity: Capacity, cluster: Cluster | undefined) {
    this.rooms = rooms;
    this.capacity = capacity;
    this.cluster = cluster;
  }

  /** From 1 up, this process is full. */
  get load(): number {
    return this.capacity.loadWith(this.rooms.size + this.opening.size);
  }

  /** From here on, other processes may hand parties to this one. */
  listen(): Promise<void> {
    return subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (_, [founder, opening]) =>
      this.openHere(founder, async () => opening),
    );
  }

  /** `prepare` runs only once there is room, so a refusal costs the database nothing. */
  async open(founder: Founder, prepare: () => Promise<Opening>): Promise<IRoomCache> {
    this.cluster?.requireRedis();
    const other = this.load >= 1 && (await this.cluster?.findRoomiest());
    if (!other) return this.openHere(founder, prepare);
    const request = [founder, await prepare()];
    return requestFromIPC<IRoomCache>(matchMaker.presence, channelOf(other), 'open', request).catch(turnAway);
  }

  private async openHere({ ...founder }: Founder, prepare: () => Promise<Opening>): Promise<IRoomCache> {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new StatusRefusal(503, 'The arcade is restarting.');
    requireBudget(founder, this.rooms, this.opening);
    if (this.load >= 1) turnAway();
    this.opening.add(founder);
    try {
      return await matchMaker.handleCreateRoom(ROOM_NAME, { ...(await prepare()), founder });
    } finally {
      this.opening.delete(founder);
    }
  }
}
