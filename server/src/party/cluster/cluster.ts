import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { Refusal } from '#shared/engine/refusal.ts';
import type { ClusterConfig } from '../../config.ts';
import type { Log } from '../../log.ts';
import { RELEASE, requireOneRelease } from './one-release.ts';
import { RedisDirectory } from './redis-directory.ts';
import { BEAT, LOADS, leaseOf, UNLOCK } from './redis-scripts.ts';

const BEAT_MS = 1000;
/** A process that is silent for this long counts as dead, and its parties can open elsewhere. */
const LEASE_MS = 6000;
const RECONNECT_MS = 250;
const SILENT_REDIS_MS = 3000;
/** Long enough for every process to reach a Redis that has come back empty, and to claim its parties again. */
const RESTATING_MS = 2500;
/** A lock lapses after this long, in case its process has died. */
const LOCK = { heldMs: 5000, retryMs: 20 } as const;

/** Colyseus's own presence says goodbye to Redis, and so would wait for ever for one that is away. */
class AbruptPresence extends RedisPresence {
  override shutdown(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

async function connectToRedis(redisUrl: string): Promise<Redis> {
  const redis = new Redis(redisUrl, {
    // Colyseus does not catch the failure of a command, so commands wait for Redis instead of failing.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: SILENT_REDIS_MS,
    keepAlive: SILENT_REDIS_MS,
  });
  await once(redis, 'ready').catch(({ message, code }: NodeJS.ErrnoException) => {
    redis.on('error', () => {}).disconnect();
    throw new Refusal(`The Redis in REDIS_URL cannot be reached: ${(message || `${code}`).replace(/\.$/, '')}.`);
  });
  return redis;
}

/** Call it before the store is opened, which would migrate the database under the processes of another release. */
export async function checkRelease({ redisUrl }: ClusterConfig): Promise<void> {
  const redis = (await connectToRedis(redisUrl)).on('error', () => {});
  await requireOneRelease(redis, LEASE_MS + BEAT_MS).finally(() => redis.disconnect());
}

/** This process's tie to the others. While Redis is away, its own parties play on, and no other can be opened. */
export class Cluster {
  readonly presence: RedisPresence;
  readonly directory: RedisDirectory;
  /** The path under the arcade's address that the proxy leads to this process. */
  readonly publicAddress: string;
  private readonly redis: Redis;
  private readonly log: Log;
  private readonly leaving = new AbortController();
  private hasMissedWrites = true;

  private constructor(redis: Redis, processName: string, log: Log) {
    this.redis = redis;
    this.log = log;
    this.presence = new AbruptPresence(redis);
    this.directory = new RedisDirectory(redis);
    this.publicAddress = `via/${processName}`;
    redis.on('reconnecting', () => this.loseTouch('The connection closed.'));
  }

  static async connect({ redisUrl, processName }: ClusterConfig, log: Log): Promise<Cluster> {
    return new Cluster(await connectToRedis(redisUrl), processName, log);
  }

  /** Call it once the matchmaker has an id. Settles when parties can be opened. */
  async join(currentLoad: () => number): Promise<void> {
    await this.beat(currentLoad());
    this.keepBeating(currentLoad);
    await sleep(RESTATING_MS);
    // Another release may have started at the same moment, when neither had a lease for the other to see.
    await requireOneRelease(this.redis, 0).catch(async (error) => {
      await this.leave(matchMaker.gracefullyShutdown());
      throw error;
    });
  }

  requireRedis(): void {
    this.directory.requireComplete();
  }

  /** Runs `work` while no other process runs any under this name. */
  async withLock<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
    const [key, token] = [`lock:${name}`, randomUUID()];
    for (; ; await sleep(LOCK.retryMs)) {
      this.requireRedis();
      if (await this.redis.set(key, token, 'PX', LOCK.heldMs, 'NX')) break;
    }
    return work().finally(() => void this.redis.eval(UNLOCK, 1, key, token).catch(() => {}));
  }

  /** The id of the emptiest other process that has room, if one has. */
  async findRoomiest(): Promise<string | undefined> {
    for (const processId of await this.redis.zrangebyscore(LOADS, 0, '(1')) {
      if (processId === matchMaker.processId) continue;
      if (await this.redis.exists(leaseOf(processId))) return processId;
    }
    return undefined;
  }

  /** `closing` is the matchmaker's own shutdown, which never ends while Redis is away. */
  async leave(closing: Promise<unknown>): Promise<void> {
    this.leaving.abort();
    const { processId } = matchMaker;
    const goodbye = closing.then(() => this.redis.multi().del(leaseOf(processId)).zrem(LOADS, processId).exec());
    await Promise.race([goodbye.catch(() => {}), sleep(SILENT_REDIS_MS, null, { ref: false })]);
    this.presence.shutdown();
  }

  private async keepBeating(currentLoad: () => number): Promise<void> {
    while (await sleep(BEAT_MS, true, { signal: this.leaving.signal }).catch(() => false)) {
      await this.beat(currentLoad()).catch((error: Error) => this.loseTouch(error.message));
    }
  }

  private async beat(load: number): Promise<void> {
    const { processId } = matchMaker;
    const [hadLease, deadId] = (await this.redis.eval(BEAT, 0, processId, RELEASE, LEASE_MS, load)) as [0 | 1, string?];
    // Colyseus keeps a count of each process's rooms in Redis.
    if (deadId) await matchMaker.stats.excludeProcess(deadId);
    if (!hadLease) this.loseTouch('The lease of this process had lapsed.');
    if (!this.hasMissedWrites) return;
    await this.directory.restate();
    this.hasMissedWrites = false;
    this.directory.completeAt = performance.now() + RESTATING_MS;
    this.log.info('In touch with Redis');
  }

  private loseTouch(reason: string): void {
    if (!this.hasMissedWrites) this.log.warn({ reason }, 'Out of touch with Redis');
    this.hasMissedWrites = true;
    this.directory.completeAt = Number.POSITIVE_INFINITY;
  }
}
