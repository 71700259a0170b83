// One board with a million rows on a private PostgreSQL, asked over HTTP one request at a time.
// `npm run -s bench -- boards [ROWS]`
import assert from 'node:assert/strict';
import type pg from 'pg';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import type { BoardPage, BoardRank } from '#shared/protocol/api.ts';
import { CROWDED_BOARD as BOARD, crowdId, withCrowdedArcade } from '../support/crowd.ts';
import { ask, percentile, time } from './boards/timing.ts';
import { tidy } from './rooms/figures.ts';

const ROWS = Number(process.argv[2] ?? 1_000_000);
/** Part of a few names at any size: of 280 in a million. */
const RARE_NAME = '7'.repeat(Math.max(1, String(ROWS).length - 3));
const SAMPLES = { warmUp: 1000, timed: 1000, counted: 60, searched: 5 };

const mean = (times: number[]) => times.reduce((sum, each) => sum + each) / times.length;

async function measure(arcade: { url: string }, client: pg.Client) {
  const random = createRandom('boards');
  const anyone = () => crowdId(1 + randomBelow(random, ROWS));
  const path = `${arcade.url}api/leaderboards/${BOARD}`;
  const rankOf = (player: string) => ask<BoardRank>(`${path}/rank?player=${player}`);
  async function overHttp(work: () => Promise<unknown>): Promise<number[]> {
    await time(SAMPLES.warmUp, work);
    return time(SAMPLES.timed, work);
  }
  const page = async (query: string, leastRows = 11) =>
    assert.ok((await ask<BoardPage>(`${path}?${query}`)).entries.length >= Math.min(leastRows, ROWS >> 1));
  const top = await overHttp(() => page(''));
  const around = await overHttp(() => page(`scope=around&player=${anyone()}`));
  const rank = await overHttp(() => rankOf(anyone()));

  const search = async (name: string) => percentile(await time(SAMPLES.searched, () => page(`search=${name}`, 1)), 0.5);
  const searchMs = { rare: await search(RARE_NAME), common: await search('player') };

  // The same players are then ranked both ways in SQL, and every answer must match the API's.
  const entries = await Promise.all(
    Array.from({ length: SAMPLES.counted }, async () => (await rankOf(anyone())).entry),
  );
  const inSql = (text: string) =>
    time(entries.length, async (sample) => {
      const { rows } = await client.query(text, [BOARD, entries[sample]?.value]);
      assert.equal(rows[0].rank, entries[sample]?.rank);
    });
  const tallied = await inSql(`SELECT rank_of($1, 'all', $2) AS rank`);
  const counted = await inSql(
    `SELECT 1 + count(*)::int AS rank FROM "Best" WHERE "boardId" = $1 AND period = 'all' AND "sortKey" < $2`,
  );
  return {
    rows: ROWS,
    topMs: percentile(top, 0.95),
    aroundMs: percentile(around, 0.95),
    rankMs: percentile(rank, 0.95),
    rankRatio: tidy(mean(counted) / mean(tallied)),
    medianMs: { top: percentile(top, 0.5), around: percentile(around, 0.5), rank: percentile(rank, 0.5) },
    searchMs,
    meanSqlMs: { rank: tidy(mean(tallied)), count: tidy(mean(counted)) },
  };
}

await withCrowdedArcade(ROWS, async (server, client) => console.log(JSON.stringify(await measure(server, client))));
