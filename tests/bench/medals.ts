// What medals add to a page when the arcade has 100,000 runs, a tenth of them the reader's own.
// `npm run -s bench -- medals [RUNS]`
import assert from 'node:assert/strict';
import type pg from 'pg';
import { TROPHIES } from '#shared/games/trophy-registry.ts';
import type { Player } from '#shared/protocol/api.ts';
import type { MedalTable } from '#shared/protocol/medals.ts';
import { withCrowdedArcade } from '../support/crowd.ts';
import { ask, percentile, time } from './boards/timing.ts';

const RUNS = Number(process.argv[2] ?? 100_000);
const SAMPLES = { warmUp: 200, timed: 400 };
const KEYS = Object.values(TROPHIES).flatMap(({ courses, feats }) => [...courses, ...feats].map(({ id }) => id));

async function measure({ url }: { url: string }, client: pg.Client) {
  const headers = { 'content-type': 'application/json' };
  const signedUp = await fetch(`${url}api/guests`, { method: 'POST', headers, body: '{"name":"Reader"}' });
  const { id } = (await signedUp.json()) as Player;
  const cookie = signedUp.headers.getSetCookie().map((line) => line.split(';')[0])[0];
  // The reader has every medal and every feat, many times over.
  await client.query(
    `INSERT INTO "Award" ("matchId", "playerId", key, tier, value, "sortKey")
     SELECT "matchId", CASE WHEN id % 10 = 0 THEN $1 ELSE team END,
       ($2::text[])[1 + id / 10 % cardinality($2::text[])], 1 + id % 7 % 4, value, "sortKey" FROM "Run"`,
    [id, KEYS],
  );
  await client.query('ANALYZE');
  assert.ok((await ask<MedalTable>(`${url}api/medals`, cookie)).feats.every(({ isDone }) => isDone));

  async function timesOf(path: string) {
    const work = () => ask(`${url}api/${path}`, cookie);
    await time(SAMPLES.warmUp, work);
    const times = await time(SAMPLES.timed, work);
    return { medianMs: percentile(times, 0.5), p95Ms: percentile(times, 0.95) };
  }
  return {
    runs: RUNS,
    me: await timesOf('me'),
    medals: await timesOf('medals'),
    shelf: await timesOf(`players/${id}/medals`),
  };
}

await withCrowdedArcade(RUNS, async (server, client) => console.log(JSON.stringify(await measure(server, client))));
