import { Prisma } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';

export function teamOf(playerIds: string[]): string {
  return [...new Set(playerIds)].sort().join(',');
}

/**
 * Works out again every leaderboard row that the runs which `runIds` selects compete for. A new run, a void, a ban and
 * a merge all come through here, so there is one definition of what a board shows. No row passes through the server,
 * however many runs there are.
 */
async function refresh(tx: Tx, runIds: Prisma.Sql): Promise<void> {
  const wanted = Prisma.sql`
    SELECT place.*, (
      SELECT id FROM "Run" run
      WHERE run."boardId" = place."boardId" AND run.team = place.team AND place.period = ANY(run.periods)
        AND run.status = 'ranked'
        AND NOT EXISTS (
          SELECT FROM "Player" WHERE id = ANY(string_to_array(place.team, ',')) AND ("isBanned" OR "isUnlisted"))
      ORDER BY run."sortKey", run."playedAt", run.id LIMIT 1) AS "runId"
    FROM (SELECT DISTINCT "boardId", unnest(periods) AS period, team FROM "Run" WHERE id = ANY(${runIds})) place`;
  await tx.$executeRaw`
    DELETE FROM "Best" best USING (${wanted}) wanted
    WHERE (best."boardId", best.period, best.team) = (wanted."boardId", wanted.period, wanted.team)
      AND best."runId" IS DISTINCT FROM wanted."runId"`;
  await tx.$executeRaw`
    WITH wanted AS MATERIALIZED (${wanted})
    INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat)
    SELECT run."boardId", wanted.period, run.team, run.id, run."sortKey", run."playedAt", run.value, run."matchId",
      (SELECT coalesce(min(seat), 0) FROM "Seat" WHERE "matchId" = run."matchId" AND strpos(run.team, "playerId") > 0)
    FROM wanted JOIN "Run" run ON run.id = wanted."runId"
    ON CONFLICT DO NOTHING`;
}

/** After a change to these runs. The caller holds the locks of their boards. */
export async function refreshBests(tx: Tx, runIds: number[]): Promise<void> {
  if (runIds.length > 0) await refresh(tx, Prisma.sql`${runIds}::int[]`);
}

/** After a change to the player that decides whether they show, such as a ban. The caller has locked everything. */
export function refreshBestsOf(tx: Tx, playerId: string): Promise<void> {
  return refresh(tx, Prisma.sql`ARRAY(SELECT "runId" FROM "Runner" WHERE "playerId" = ${playerId})`);
}
