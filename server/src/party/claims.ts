import { type IRoomCache, matchMaker, type SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import type { Redis } from 'ioredis';
import { StatusRefusal } from '../refusals.ts';

/** Where Colyseus's driver keeps each room's listing, by its id. */
const LISTINGS = 'roomcaches';
const LEASE_PREFIX = 'lease:';

/** The key that exists for as long as a process is alive. */
export const leaseOf = (processId: string) => `${LEASE_PREFIX}${processId}`;

const READ_OWNER = `
  local code, process = ARGV[1], ARGV[2]
  local owner = string.match(redis.call('HGET', KEYS[1], code) or '', '"processId":"([^"]+)"')`;

/** Writes a listing unless a living process has the code. Only an old claim may write over its own process's. */
const CLAIM = `${READ_OWNER}
  local isRenewal = owner == process and ARGV[4] == 'old'
  if owner and not isRenewal and redis.call('EXISTS', '${LEASE_PREFIX}' .. owner) == 1 then return 0 end
  redis.call('HSET', KEYS[1], code, ARGV[3])
  return 1`;

const RELEASE = `${READ_OWNER}
  if owner == process then redis.call('HDEL', KEYS[1], code) end`;

/**
 * Colyseus's Redis driver lets any process write over any room, and has rooms wait for Redis. In this one a room's
 * listing is a claim on its party's code, which holds while its process has a lease, and an open room never waits.
 */
export class Claims extends RedisDriver {
  /** Set this to hear that another process has taken over a party that is still open here. */
  onLost: (code: string) => void = () => {};
  /** Until then, a code with no listing may still belong to a process that has yet to say so again. */
  completeAt = Number.POSITIVE_INFINITY;
  private readonly redis: Redis;
  private readonly held = new Map<string, IRoomCache>();

  constructor(redis: Redis) {
    super(redis);
    this.redis = redis;
  }

  requireComplete(): void {
    if (performance.now() >= this.completeAt) return;
    throw new StatusRefusal(503, "The arcade's servers are out of touch with each other; try again soon.");
  }

  async insert(listing: IRoomCache): Promise<boolean> {
    this.requireComplete();
    const isOurs = await this.claim(listing, 'new');
    if (isOurs) this.held.set(listing.roomId, listing);
    return isOurs;
  }

  override async update(listing: IRoomCache, { $set, $inc }: Parameters<RedisDriver['update']>[1]): Promise<boolean> {
    Object.assign(listing, $set).clients += $inc?.clients ?? 0;
    return this.persist(listing);
  }

  override async persist(listing: IRoomCache): Promise<boolean> {
    if (this.held.get(listing.roomId) === listing) this.inBackground(() => this.renew(listing));
    return true;
  }

  override async remove(code: string): Promise<boolean> {
    if (this.held.delete(code)) this.inBackground(() => this.release(code, matchMaker.processId));
    return true;
  }

  override async findOne({ roomId = '' }: Partial<IRoomCache>): Promise<IRoomCache> {
    const own = this.held.get(roomId);
    if (own) return own;
    this.requireComplete();
    const listings = await this.findByIds([roomId]);
    return (await this.keepLiving([...listings.values()]))[0] as IRoomCache;
  }

  override async query(conditions: Partial<IRoomCache>, sortOptions?: SortOptions): Promise<IRoomCache[]> {
    this.requireComplete();
    return this.keepLiving(await super.query(conditions, sortOptions));
  }

  /** At shutdown. By then each room has given up its own claim. */
  override async cleanup(): Promise<void> {}

  /** Makes Redis agree with this process again, after it has missed writes or lost its data. */
  async restate(): Promise<void> {
    const { processId } = matchMaker;
    await Promise.all([...this.held.values()].map((listing) => this.renew(listing)));
    const closed = (await super.query({ processId })).filter(({ roomId }) => !this.held.has(roomId));
    await Promise.all(closed.map(({ roomId }) => this.release(roomId, processId)));
  }

  private async keepLiving(listings: IRoomCache[]): Promise<IRoomCache[]> {
    const owners = [...new Set(listings.map(({ processId }) => processId))];
    const leases = owners.length > 0 ? await this.redis.mget(owners.map(leaseOf)) : [];
    const living = new Set(owners.filter((_, index) => leases[index] !== null));
    for (const { roomId, processId } of listings) {
      if (!living.has(processId)) this.inBackground(() => this.release(roomId, processId));
    }
    return listings.filter(({ processId }) => living.has(processId));
  }

  private async claim(listing: IRoomCache, age: 'new' | 'old'): Promise<boolean> {
    const { roomId, processId } = listing;
    return (await this.redis.eval(CLAIM, 1, LISTINGS, roomId, processId, JSON.stringify(listing), age)) === 1;
  }

  private async renew(listing: IRoomCache): Promise<void> {
    if (!(await this.claim(listing, 'old'))) this.onLost(listing.roomId);
  }

  private release(code: string, processId: string): Promise<unknown> {
    return this.redis.eval(RELEASE, 1, LISTINGS, code, processId);
  }

  /** What is skipped or fails here is made up for by `restate`, once Redis is back. */
  private inBackground(write: () => Promise<unknown>): void {
    if (this.redis.status === 'ready') write().catch(() => {});
  }
}
