// What several processes share, at the size of 100,000 players: PostgreSQL for results, and Redis for the parties.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { Claims, leaseOf } from '#server/party/cluster/redis-directory.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import { mango } from '#shared/games/mango/game.ts';
import { TestArcade } from '../support/arcade.ts';
import { botReplay, matchOf, save } from '../support/matches.ts';
import { startPostgres } from '../support/postgres.ts';
import { tidy } from './rooms/figures.ts';

const RESULTS = 200;
const PROCESSES = 100;
const PARTY_COUNTS = [400, 2500, 25_000];

async function cpuMsOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Rated matches of four, one after another on one board, as that board's lock would make them. */
async function measureResults(arcade: TestArcade, database: pg.Client) {
  const guests = [];
  for (let index = 0; index < 40; index++) guests.push(await arcade.guest(`Player ${index}`));
  const replay = botReplay(mango, {}, 4);
  const boardId = mango.boards[0]?.id ?? '';
  const matches = Array.from({ length: 2 * RESULTS }, (_, index) => {
    const team = guests.slice((index % 10) * 4).slice(0, 4);
    const runs = team.map(({ player }, seat) => ({
      boardId,
      playerIds: [player.id],
      value: (index * 37 + seat) % 999,
    }));
    return matchOf(team, { replay, runs, isPublic: true });
  });
  const saveAll = async (some: typeof matches) => {
    for (const match of some) await save(arcade, match);
  };
  async function readDatabase() {
    const { rows } = await database.query('SELECT pid, pg_database_size(datname) AS bytes FROM pg_stat_activity');
    const nanoseconds = rows.map(({ pid }) => Number.parseFloat(readFileSync(`/proc/${pid}/schedstat`, 'utf8')));
    return { cpuMs: nanoseconds.reduce((a, b) => a + b) / 1e6, bytes: Math.max(...rows.map(({ bytes }) => +bytes)) };
  }

  await saveAll(matches.slice(0, RESULTS));
  const before = await readDatabase();
  const serverMs = await cpuMsOf(() => saveAll(matches.slice(RESULTS)));
  const after = await readDatabase();
  return {
    serverCpuMs: tidy(serverMs / RESULTS),
    databaseCpuMs: tidy((after.cpuMs - before.cpuMs) / RESULTS),
    storedBytes: Math.round((after.bytes - before.bytes) / RESULTS),
    replayBytes: encodeReplay(replay).length,
  };
}

/** One request for the listed parties, which quick play makes too. */
async function measureListing(redis: Redis, parties: number) {
  const listings = Array.from({ length: parties }, (_, index) => {
    const roomId = `${index}`.padStart(6, 'B');
    const open = { code: roomId, game: 'mango', mode: 'versus', hostName: 'Somebody', players: 4, isPlaying: true };
    const listing = { name: 'party', roomId, processId: `process${index % PROCESSES}`, publicAddress: 'via/arcade-2' };
    const counts = { clients: 4, maxClients: null, locked: false, private: false, unlisted: false };
    return [roomId, JSON.stringify({ ...listing, ...counts, createdAt: new Date(), metadata: { open } })] as const;
  });
  await redis.hset('roomcaches', new Map(listings));
  for (let index = 0; index < PROCESSES; index++) await redis.set(leaseOf(`process${index}`), 1);
  const claims = Object.assign(new Claims(redis), { completeAt: 0 });
  const runs = [];
  for (let run = 0; run < 9; run++) runs.push(await cpuMsOf(() => claims.query({ name: 'party' })));
  const bytes = listings.reduce((sum, [, json]) => sum + json.length, 0);
  return { parties, bytes, serverCpuMs: tidy(runs.sort((a, b) => a - b)[4] ?? 0) };
}

const postgres = await startPostgres();
const arcade = await TestArcade.start({ DATABASE_URL: postgres.url });
const database = new pg.Client(postgres.url);
await database.connect();
const path = join(arcade.settings.DATA_DIR, 'redis');
const redisServer = spawn('redis-server', ['--port', '0', '--unixsocket', path, '--save', '']);
try {
  await once(redisServer, 'spawn');
  const result = await measureResults(arcade, database);
  const redis = new Redis(path);
  const listing = [];
  for (const parties of PARTY_COUNTS) listing.push(await measureListing(redis, parties));
  redis.disconnect();
  console.log(JSON.stringify({ result, listing }));
} finally {
  redisServer.kill();
  await database.end();
  await arcade.close();
  await postgres.remove();
}
