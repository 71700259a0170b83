import type { Tx } from '../database/database.ts';

export function teamOf(playerIds: string[]): string {
  return [...new Set(playerIds)].sort().join(',');
}

/**
 * Works out again every leaderboard row that these runs compete for. A new run, a void, a ban and a merge all come
 * through here, so there is one definition of what a board shows. The caller holds the boards' locks.
 */
export async function refreshBests(tx: Tx, runIds: number[]): Promise<void> {
  const stale = await tx.$queryRaw<{ boardId: string; period: string; team: string; runId: number | null }[]>`
    SELECT place.*, wanted.id AS "runId"
    FROM (SELECT DISTINCT "boardId", unnest(periods) AS period, team FROM "Run" WHERE id = ANY(${runIds}::int[])) place
    LEFT JOIN "Best" shown USING ("boardId", period, team)
    LEFT JOIN LATERAL (
      SELECT id FROM "Run" run
      WHERE run."boardId" = place."boardId" AND run.team = place.team AND place.period = ANY(run.periods)
        AND run.status = 'ranked'
        AND NOT EXISTS (
          SELECT FROM "Player" WHERE id = ANY(string_to_array(place.team, ',')) AND ("isBanned" OR "isUnlisted"))
      ORDER BY run."sortKey", run."playedAt", run.id LIMIT 1
    ) wanted ON true
    WHERE shown."runId" IS DISTINCT FROM wanted.id`;
  if (stale.length === 0) return;
  const places = JSON.stringify(stale);
  await tx.$executeRaw`
    DELETE FROM "Best" best USING json_to_recordset(${places}::json) AS place("boardId" text, period text, team text)
    WHERE (best."boardId", best.period, best.team) = (place."boardId", place.period, place.team)`;
  await tx.$executeRaw`
    INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat)
    SELECT run."boardId", place.period, run.team, run.id, run."sortKey", run."playedAt", run.value, run."matchId",
      (SELECT coalesce(min(seat), 0) FROM "Seat" WHERE "matchId" = run."matchId" AND strpos(run.team, "playerId") > 0)
    FROM json_to_recordset(${places}::json) AS place(period text, "runId" int) JOIN "Run" run ON run.id = place."runId"`;
}

/** After a change to the player that decides whether they show, such as a ban. The caller has locked everything. */
export async function refreshBestsOf(tx: Tx, playerId: string): Promise<void> {
  const runs = await tx.runner.findMany({ where: { playerId }, select: { runId: true } });
  await refreshBests(
    tx,
    runs.map(({ runId }) => runId),
  );
}
