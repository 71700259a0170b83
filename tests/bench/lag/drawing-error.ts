// How far from the server's record a friend is drawn, in tiles or squares. The games' strongest bots are the players,
// and each sees only what its own page would draw.
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeReplay } from '#shared/engine/replay.ts';
import { compareWithRecord, type Sighting, sightingsOf } from '../../support/drawing-error.ts';
import type { ServerProcess } from '../../support/server-process.ts';
import { quantile } from '../rooms/figures.ts';
import { gather, TICKING_GAMES } from './gather.ts';

const ROUND_TRIPS_MS = [40, 150];
const PLAY_MS = 25_000;
const SEATS = [0, 1, 2];

async function watch(server: ServerProcess, game: string, roundTripMs: number) {
  const { players, close } = await gather(server, game, SEATS.length, { roundTripMs, jitterMs: 0 });
  const sightings: Sighting[] = [];
  for (const player of players) {
    const friends = SEATS.filter((seat) => seat !== player.session?.seat);
    player.onFrame = (moment) => sightings.push(...sightingsOf(moment, friends));
    player.playAsBot();
  }
  await sleep(PLAY_MS);
  const file = await players[0]?.party.fetchReplay();
  await close();
  const frames = compareWithRecord(decodeReplay(file as Uint8Array), sightings);
  const errors = frames.map(({ error }) => error);
  const movingPercent = (100 * frames.filter(({ isMoving }) => isMoving).length) / frames.length;
  return { median: quantile(errors, 0.5), p95: quantile(errors, 0.95), movingPercent, sightings: frames.length };
}

export async function measureDrawingError(server: ServerProcess): Promise<object> {
  const report: Record<string, object> = {};
  for (const roundTripMs of ROUND_TRIPS_MS) {
    const [worminator, mango] = await Promise.all(TICKING_GAMES.map((game) => watch(server, game, roundTripMs)));
    report[`at${roundTripMs}`] = { worminator, mango };
  }
  return report;
}
