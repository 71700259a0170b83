// What the list of parties and quick play cost over HTTP, as the number of listed rooms grows.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { initializeRoomCache } from '@colyseus/core';
import { Redis } from 'ioredis';
import { RedisDirectory } from '#server/party/cluster/redis-directory.ts';
import { leaseOf } from '#server/party/cluster/redis-scripts.ts';
import { GAMES } from '#shared/games/registry.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import type { Guest } from '../../support/arcade.ts';
import { REDIS } from '../../support/daemons.ts';
import { createDatabase } from '../../support/postgres.ts';
import { freePort, ServerProcess, signInGuest, through } from '../../support/server-process.ts';
import { quantile, tidy } from '../rooms/figures.ts';

const PROCESSES = 3;
const ROOM_COUNTS = [250, 2500, 25_000];
const ROOMS_A_PROCESS = 100;
const REQUESTS = 300;

/** Full parties of processes that are not run: only their leases and entries exist, written as a real process would. */
async function addRooms(redis: Redis, from: number, to: number): Promise<void> {
  const directory = Object.assign(new RedisDirectory(redis), { completeAt: 0 });
  for (let index = from; index < to; index++) {
    const [code, processId] = [`${index}`.padStart(6, 'A'), `absent${Math.floor(index / ROOMS_A_PROCESS)}`];
    const { id: game = '', modes = [] } = GAMES[index % GAMES.length] ?? {};
    const state = { players: MAX_PLAYERS, isPlaying: index % 4 > 0, hasSeatNow: false };
    const metadata = { listing: { code, game, mode: modes[0]?.id, hostName: 'Somebody', ...state } };
    if (index % ROOMS_A_PROCESS === 0) await redis.set(leaseOf(processId), '');
    await directory.insert(initializeRoomCache({ name: 'party', roomId: code, processId, metadata }));
  }
}

/** One request at a time, to each process in turn. */
async function measureRequests(servers: ServerProcess[], redis: Redis, request: (index: number) => Promise<Response>) {
  async function readCounters() {
    const metrics = await Promise.all(servers.map((server) => server.metrics()));
    const cpuSeconds = metrics.reduce((sum, read) => sum + read('process_cpu_seconds_total'), 0);
    return { cpuSeconds, bytes: Number(/total_net_output_bytes:(\d+)/.exec(await redis.info('stats'))?.[1]) };
  }
  const before = await readCounters();
  const times = [];
  for (let index = 0; index < REQUESTS; index++) {
    const startedAt = performance.now();
    const response = await request(index);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    times.push(performance.now() - startedAt);
  }
  const after = await readCounters();
  return {
    medianMs: tidy(quantile(times, 0.5)),
    p95Ms: tidy(quantile(times, 0.95)),
    serverCpuMs: tidy((1000 * (after.cpuSeconds - before.cpuSeconds)) / REQUESTS),
    redisBytes: Math.round((after.bytes - before.bytes) / REQUESTS),
  };
}

async function measureSizes(servers: ServerProcess[], redis: Redis) {
  const guest = await signInGuest(servers[0] as ServerProcess, 'Browser');
  const at = (index: number): Guest => through(servers[index % PROCESSES] as ServerProcess, guest);
  // Quick play is limited for each address, so the requests seem to come from many.
  const from = (index: number) => ({ 'x-forwarded-for': `198.51.100.${index % 250}` });
  const measureBoth = async () => ({
    list: await measureRequests(servers, redis, (index) => at(index).fetch('GET', 'api/parties')),
    quickPlay: await measureRequests(servers, redis, (index) =>
      at(index).fetch('POST', 'api/quick-play', { game: 'mango' }, from(index)),
    ),
  });
  const sizes = [];
  for (const [step, rooms] of ROOM_COUNTS.entries()) {
    await addRooms(redis, ROOM_COUNTS[step - 1] ?? 0, rooms);
    // The first requests warm the processes up.
    if (step === 0) for (let round = 0; round < 2; round++) await measureBoth();
    const listed = await Promise.all((await redis.keys('listed:*')).map((key) => redis.zcard(key)));
    sizes.push({ listedRooms: listed.reduce((a, b) => a + b), ...(await measureBoth()) });
  }
  return sizes;
}

export async function measureListing(clusterUrl: string) {
  if (!REDIS) throw new Error('redis-server is not installed.');
  const [port, DATABASE_URL] = await Promise.all([freePort(), createDatabase(clusterUrl)]);
  const REDIS_URL = `redis://127.0.0.1:${port}`;
  const shared = { DATABASE_URL, REDIS_URL, PUBLIC_URL: 'http://127.0.0.1/', TRUST_PROXY: 'true' };
  const servers = await Promise.all(
    Array.from({ length: PROCESSES }, (_, index) =>
      ServerProcess.create({ ...shared, PROCESS_NAME: `arcade-${index}` }),
    ),
  );
  const redisServer = spawn(REDIS, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { stdio: 'ignore' });
  const redis = new Redis(REDIS_URL).on('error', () => {});
  try {
    await Promise.all([once(redisServer, 'spawn'), redis.ping()]);
    await Promise.all(servers.map((server) => server.start()));
    return { processes: PROCESSES, sizes: await measureSizes(servers, redis) };
  } finally {
    redis.disconnect();
    await Promise.all(servers.map((server) => server.remove()));
    redisServer.kill();
  }
}
