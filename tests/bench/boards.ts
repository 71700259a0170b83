// One board with a million rows on a private PostgreSQL, asked over HTTP one request at a time.
// `npm run -s bench -- boards [ROWS]`
import assert from 'node:assert/strict';
import pg from 'pg';
import { createRandom, randomBelow } from '#shared/engine/random.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { BoardPage, BoardRank } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { startPostgres } from '../support/postgres.ts';

const BOARD = 'minefield.classic.hard.s1';
const ROWS = Number(process.argv[2] ?? 1_000_000);
const SAMPLES = { warmUp: 200, timed: 500, counted: 60 };

const idOf = (index: number) => index.toString(16).padStart(16, '0');

/** Each row has its own player, match, seat, run and replay. Times start at 30 s and thin out exponentially. */
async function fill(client: pg.Client): Promise<void> {
  await client.query(`
    SELECT setseed(0.5);
    CREATE TEMP TABLE made AS
      SELECT n, lpad(to_hex(n), 16, '0') AS id, (30000 - 60000 * ln(1 - random()))::int AS ms,
        now() - n * interval '1 second' AS at
      FROM generate_series(1, ${ROWS}) AS n;
    -- These rows refer to one another by construction, so the checks of their keys are skipped.
    SET session_replication_role = replica;
    INSERT INTO "Player" (id, name, "nameKey", "lookKey") SELECT id, 'Player ' || n, id, id FROM made;
    INSERT INTO "Match" (id, game, mode, "levelId", finished, "isPublic", "endedAt")
      SELECT id, 'minefield', 'classic', 'hard', true, false, at FROM made;
    INSERT INTO "Seat" ("matchId", seat, "playerId", score, place, "hasQuit") SELECT id, 0, id, 0, 1, false FROM made;
    INSERT INTO "Replay" ("matchId", "rulesId", "levelHash", data) SELECT id, '${RULES_IDS.minefield}', '', '' FROM made;
    INSERT INTO "Run" (id, "matchId", "boardId", team, value, "sortKey", "playedAt", periods, status)
      SELECT n, id, '${BOARD}', id, ms, ms, at, '{all}', 'ranked' FROM made;
    INSERT INTO "Runner" ("playerId", "boardId", "runId") SELECT id, '${BOARD}', n FROM made;
    ALTER TABLE "Best" ENABLE ALWAYS TRIGGER tally_inserted;
    INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt")
      SELECT '${BOARD}', 'all', id, n, ms, at FROM made`);
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
}

/** Milliseconds, quickest first. */
async function time(count: number, work: (sample: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let sample = 0; sample < count; sample++) {
    const start = performance.now();
    await work(sample);
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

const rounded = (value: number) => Number(value.toFixed(2));
const percentile = (times: number[], share: number) => rounded(times[Math.floor(times.length * share)] ?? Number.NaN);
const mean = (times: number[]) => times.reduce((sum, each) => sum + each) / times.length;

async function measure(arcade: TestArcade, client: pg.Client) {
  const random = createRandom('boards');
  const anyone = () => idOf(1 + randomBelow(random, ROWS));
  const visitor = arcade.visitor();
  const path = `api/leaderboards/${BOARD}`;
  const rankOf = (player: string) => visitor.get<BoardRank>(`${path}/rank?player=${player}`);
  async function overHttp(work: () => Promise<unknown>): Promise<number[]> {
    await time(SAMPLES.warmUp, work);
    return time(SAMPLES.timed, work);
  }
  const page = async (query: string) =>
    assert.equal((await visitor.get<BoardPage>(`${path}?${query}`)).entries.length > 10, true);
  const top = await overHttp(() => page(''));
  const around = await overHttp(() => page(`scope=around&player=${anyone()}`));
  const rank = await overHttp(() => rankOf(anyone()));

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
    rankRatio: rounded(mean(counted) / mean(tallied)),
    medianMs: { top: percentile(top, 0.5), around: percentile(around, 0.5), rank: percentile(rank, 0.5) },
    meanSqlMs: { rank: rounded(mean(tallied)), count: rounded(mean(counted)) },
  };
}

const cluster = await startPostgres();
const client = new pg.Client(cluster.url);
try {
  const arcade = await TestArcade.start({ DATABASE_URL: cluster.url });
  try {
    await client.connect();
    console.error(`Filling a board with ${ROWS} rows.`);
    await fill(client);
    console.log(JSON.stringify(await measure(arcade, client)));
  } finally {
    await Promise.all([client.end(), arcade.close()]);
  }
} finally {
  await cluster.remove();
}
