// What the home page asks for a regular player, on a private PostgreSQL that holds 100,000 runs by others.
// `npm run -s bench -- home`
import assert from 'node:assert/strict';
import type pg from 'pg';
import type { Highlights, MyBoards, Player } from '#shared/protocol/api.ts';
import { Visitor } from '../support/arcade.ts';
import { CROWDED_BOARD, withCrowdedArcade } from '../support/crowd.ts';
import { ask, percentile, time } from './boards/timing.ts';

const CROWD = 100_000;
/** They have played every daily on each of these days, and as often on the crowded board and on some others. */
const REGULAR = { days: 100, otherBoards: 9 } as const;
const SAMPLES = 300;

/** Their runs borrow the crowd's matches, which none of these answers reads. */
async function addRuns(client: pg.Client, playerId: string): Promise<void> {
  await client.query(
    `INSERT INTO "Run" (id, "matchId", "boardId", team, value, "sortKey", "playedAt", periods, status)
     SELECT ${CROWD} + row_number() OVER (ORDER BY ago DESC), lpad(to_hex(ago + 1), 16, '0'), board.id, $1, 60000 + ago,
       60000 + ago, at, ARRAY[CASE WHEN "isDaily" THEN to_char(at AT TIME ZONE 'UTC', '"day:"YYYY-MM-DD') ELSE 'all' END], 'ranked'
     FROM generate_series(0, ${REGULAR.days - 1}) AS ago, LATERAL (SELECT now() - ago * interval '1 day' AS at) played,
       "Board" board WHERE "isDaily" OR id = $2 OR position < ${REGULAR.otherBoards}`,
    [playerId, CROWDED_BOARD],
  );
  await client.query(`
    INSERT INTO "Runner" ("playerId", "boardId", "runId") SELECT team, "boardId", id FROM "Run" WHERE id > ${CROWD};
    SELECT refresh_bests(ARRAY(SELECT id FROM "Run" WHERE id > ${CROWD}), true);
    ANALYZE`);
}

await withCrowdedArcade(CROWD, async (server, client) => {
  const regular = new Visitor(server);
  await addRuns(client, (await regular.call<Player>('POST', 'api/guests', { name: 'Regular' })).id);
  assert.equal((await regular.get<Highlights>('api/highlights')).streak.days, REGULAR.days);
  assert.ok((await regular.get<MyBoards>('api/me/boards')).nearest);

  async function medianOf(path: string, cookie?: string): Promise<number> {
    const work = () => ask(`${server.url}api/${path}`, cookie);
    await time(SAMPLES, work);
    return percentile(await time(SAMPLES, work), 0.5);
  }
  const medianMs = {
    highlightsForVisitor: await medianOf('highlights'),
    highlights: await medianOf('highlights', regular.cookie),
    rivals: await medianOf('me/boards', regular.cookie),
  };
  console.log(JSON.stringify({ runs: CROWD, medianMs }));
});
