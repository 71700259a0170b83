import { type IRoomCache, type MatchMakerDriver, matchMaker } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { StatusRefusal } from '../../refusals.ts';
import { type Listing, rankOf } from '../lobby/describe.ts';
import type { RoomMetadata } from '../transport/party-room.ts';
import { CLAIM, leaseOf, listOf, READ_LIST, roomOf, UNCLAIM } from './redis-scripts.ts';

type Entry = IRoomCache<RoomMetadata>;

/**
 * Where several processes find each other's rooms. Colyseus's own Redis driver lets any process write over any room,
 * and has rooms wait for Redis. Here an entry is a claim on its party's code, which holds while its process has a
 * lease, and an open room never waits. Nothing reads more than the entries that it answers with.
 */
export class RedisDirectory implements MatchMakerDriver {
  /** Set this to hear that another process has taken over a party that is still open here. */
  onLost: (code: string) => void = () => {};
  /** Until then, a code with no entry may still belong to a process that has yet to claim it again. */
  completeAt = Number.POSITIVE_INFINITY;
  private readonly redis: Redis;
  private readonly held = new Map<string, Entry>();
  /** The codes of rooms that have closed here, and that Redis may not know of yet. */
  private readonly unreleased = new Set<string>();

  constructor(redis: Redis) {
    this.redis = redis;
  }

  requireComplete(): void {
    if (performance.now() >= this.completeAt) return;
    throw new StatusRefusal(503, "The arcade's servers are out of touch with each other; try again soon.");
  }

  /** The most inviting listed parties of a game, in any process. */
  async listed(game: string, limit: number): Promise<Listing[]> {
    this.requireComplete();
    const stored = (await this.redis.eval(READ_LIST, 0, listOf(game), limit)) as string[];
    return stored.flatMap((json) => (JSON.parse(json) as Entry).metadata?.listing ?? []);
  }

  async insert(entry: Entry): Promise<boolean> {
    this.requireComplete();
    const isOurs = await this.claim(entry, 'new');
    if (isOurs) this.held.set(entry.roomId, entry);
    return isOurs;
  }

  /** Colyseus counts clients here, which no other process reads. */
  update(entry: Entry, { $set, $inc }: Parameters<MatchMakerDriver['update']>[1]): boolean {
    Object.assign(entry, $set).clients += $inc?.clients ?? 0;
    return true;
  }

  persist(entry: Entry): boolean {
    if (this.held.get(entry.roomId) === entry) this.inBackground(() => this.renew(entry));
    return true;
  }

  remove(code: string): boolean {
    if (!this.held.delete(code)) return false;
    this.unreleased.add(code);
    this.inBackground(() => this.releaseOwn(code));
    return true;
  }

  async has(code: string): Promise<boolean> {
    return (await this.findOne({ roomId: code })) !== undefined;
  }

  async findOne({ roomId = '' }: Partial<IRoomCache>): Promise<IRoomCache> {
    if (!this.held.has(roomId)) this.requireComplete();
    return (this.held.get(roomId) ?? (await this.findByIds([roomId])).get(roomId)) as IRoomCache;
  }

  /** The entries of dead processes are left out. */
  async findByIds(codes: string[]): Promise<Map<string, Entry>> {
    const stored = await Promise.all(codes.map((code) => this.redis.hget(roomOf(code), 'entry')));
    const entries = stored.flatMap((json): Entry[] => (json ? [JSON.parse(json)] : []));
    const leases = entries.length > 0 ? await this.redis.mget(entries.map(({ processId }) => leaseOf(processId))) : [];
    return new Map(entries.filter((_, index) => leases[index]).map((entry) => [entry.roomId, entry]));
  }

  /** Only Colyseus's own matchmaking searches rooms, and the arcade does not serve that. */
  query(): never {
    throw new Error('Rooms are found by their code, or through `listed`.');
  }

  /** By the time that a process shuts down, each of its rooms has given up its own claim. */
  clear(): void {}

  shutdown(): void {}

  /** Makes Redis agree with this process again, after it has missed writes or lost its data. */
  async restate(): Promise<void> {
    await Promise.all([...this.unreleased].map((code) => this.releaseOwn(code)));
    await Promise.all([...this.held.values()].map((entry) => this.renew(entry)));
  }

  private async claim(entry: Entry, kind: 'new' | 'renewal'): Promise<boolean> {
    const { roomId, processId, metadata } = entry;
    const listing = metadata?.listing;
    const place = listing ? [listOf(listing.game), rankOf(listing)] : ['', 0];
    return (await this.redis.eval(CLAIM, 0, roomId, processId, kind, JSON.stringify(entry), ...place)) === 1;
  }

  private async renew(entry: Entry): Promise<void> {
    if (!(await this.claim(entry, 'renewal'))) this.onLost(entry.roomId);
  }

  private async releaseOwn(code: string): Promise<void> {
    if (!this.held.has(code)) await this.redis.eval(UNCLAIM, 0, code, matchMaker.processId);
    this.unreleased.delete(code);
  }

  /** What is skipped or fails here is made up for by `restate`, once Redis is back. */
  private inBackground(write: () => Promise<unknown>): void {
    if (this.redis.status === 'ready') write().catch(() => {});
  }
}
