// The resident memory of the built server, started with no flags on an empty data folder: idle, through an evening of
// eight, and idle again. `npm run -s bench -- footprint [SECONDS_A_GAME]`. It reads Linux's /proc.
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Bystander } from '../support/bystander.ts';
import { createParty, startRound, TestPlayer } from '../support/party.ts';
import { POSTGRES, startPostgres } from '../support/postgres.ts';
import { freePort, ServerProcess, signInGuest } from '../support/server-process.ts';

const SECONDS_A_GAME = Number(process.argv[2] ?? 20);
const IDLE_MS = { first: 20_000, afterwards: 40_000 };
const FRIENDS = 8;
const FRAME_MS = 100;
/** The first six buttons move, jump and fire. */
const MASHED_BUTTONS = 2 ** 6;

/** In MB of 1,000,000 bytes. The kernel keeps the peak, so no moment is missed. */
function memoryOf({ pid }: ServerProcess) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const read = (field: string) =>
    Math.round((1024 * Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1])) / 1e6);
  return { now: read('VmRSS'), peak: read('VmHWM') };
}

/** One party plays each game in turn, with a new round whenever one ends. */
async function playEvening(server: ServerProcess): Promise<void> {
  const random = createRandom('footprint');
  const guests = await Promise.all(Array.from({ length: FRIENDS }, (_, n) => signInGuest(server, `Friend ${n + 1}`)));
  const [host, ...others] = guests as [(typeof guests)[0], ...typeof guests];
  await host.call('POST', 'api/accounts', { name: 'Friend 1', password: 'a long enough password' });
  for (const game of GAMES) {
    const code = await createParty(host, { game: game.id });
    const players: [TestPlayer, ...TestPlayer[]] = [await TestPlayer.join(host, code, server)];
    for (const guest of others) players.push(await TestPlayer.join(guest, code, server));
    if (game.id === 'minefield') for (const player of players) player.playAsBot(3).stopFrames();
    await startRound(...players);
    for (const endsAt = Date.now() + SECONDS_A_GAME * 1000; Date.now() < endsAt; await sleep(FRAME_MS)) {
      if (players[0].lobby.phase === 'results') await startRound(...players);
      for (const player of players) {
        const held = randomBelow(random, MASHED_BUTTONS);
        player.controls = { held, pressed: held & ~player.controls.held, aim: randomBelow(random, 1024) };
        player.drawFrame();
      }
    }
    for (const player of players) {
      await host.get(`api/leaderboards?game=${game.id}`);
      player.send({ type: 'leave' });
      player.close();
    }
  }
  await server.run(['backup', '-']);
}

async function measure(DATABASE_URL: string) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'tricade-footprint-'));
  const server = new ServerProcess({ PORT: `${await freePort()}`, HOST: '127.0.0.1', DATA_DIR, DATABASE_URL });
  try {
    const startedAt = performance.now();
    await server.start();
    const firstStartSeconds = Math.round((performance.now() - startedAt) / 100) / 10;
    await sleep(IDLE_MS.first);
    const { now: idleMb, peak: firstStartPeakMb } = memoryOf(server);
    const bystander = await Bystander.join(server);
    await playEvening(server);
    const { figures } = bystander;
    bystander.player.send({ type: 'leave' });
    bystander.player.close();
    await sleep(IDLE_MS.afterwards);
    const { now: idleAfterEveningMb, peak: peakMb } = memoryOf(server);
    return { firstStartSeconds, firstStartPeakMb, idleMb, peakMb, idleAfterEveningMb, bystander: figures };
  } finally {
    await server.remove();
  }
}

async function measureOnPostgres() {
  const cluster = await startPostgres();
  return measure(cluster.url).finally(() => cluster.remove());
}

if (!POSTGRES) console.error('PostgreSQL is not installed, so only the embedded database is measured.');
console.log(JSON.stringify({ embedded: await measure(''), postgres: POSTGRES ? await measureOnPostgres() : null }));
