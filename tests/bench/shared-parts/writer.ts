// A process that saves results through the store of the checkout that it is started in, when its parent asks.
import { randomInt, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { MatchRecord } from '#server/store/matches/match-record.ts';

export interface Order {
  playerIds: string[];
  seconds: number;
  atOnce: number;
}

export interface Receipt {
  saved: number;
  cpuMs: number;
}

const SEATS = 4;
/** Scores are spread over this range, and rise by as much each time that all the players have played. */
const SCORE_RANGE = 5000;

const load = (...paths: string[]) => import(resolve(paths.find(existsSync) ?? ''));
const { readConfig } = await load('server/src/config.ts');
const { openStore } = await load('server/src/store/open-store.ts', 'server/src/store/store.ts');
const { GAMES } = await load('shared/src/games/registry.ts');
const { mango } = await load('shared/src/games/mango/game.ts');
const { botReplay } = await load('tests/support/matches.ts');

function fail(...said: unknown[]): never {
  console.error(...said);
  process.exit(1);
}

const store = await openStore(readConfig(process.env), GAMES, { warn: fail, error: fail });
const replay = botReplay(mango, {}, SEATS);
const boardId = mango.boards[0].id;
let waiting: string[] = [];
let laps = 0;

/** The most work that a result can be: four strangers are rated, and each sets a best of all time, week and day. */
function nextMatch(playerIds: string[]): MatchRecord {
  if (waiting.length < SEATS) [waiting, laps] = [[...playerIds], laps + 1];
  const table = Array.from({ length: SEATS }, () => waiting.splice(randomInt(waiting.length), 1)[0] as string);
  return {
    id: randomUUID(),
    endedAt: new Date(),
    replay,
    seats: table.map((playerId, seat) => ({ seat, playerId, score: 0, place: seat + 1, hasQuit: false })),
    runs: table.map((id) => ({ boardId, playerIds: [id], value: laps * SCORE_RANGE + randomInt(SCORE_RANGE) })),
    day: null,
    finished: true,
    sequel: null,
    isPublic: true,
  };
}

process.on('message', async ({ playerIds, seconds, atOnce }: Order) => {
  const [cpuBefore, endsAt] = [process.cpuUsage(), performance.now() + seconds * 1000];
  let saved = 0;
  async function keepSaving(): Promise<void> {
    for (; performance.now() < endsAt; saved++) await store.matches.save(nextMatch(playerIds), () => {});
  }
  await Promise.all(Array.from({ length: atOnce }, keepSaving));
  const { user, system } = process.cpuUsage(cpuBefore);
  process.send?.({ saved, cpuMs: (user + system) / 1000 } satisfies Receipt);
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
