import type { Ranking } from '#shared/protocol/news.ts';
import type { RunStatus } from '../../generated/client.ts';
import type { Tx } from '../database/database.ts';

type Row = Omit<Ranking, 'unrankedBecause'> & { status: RunStatus; reason: string | null };

function whyUnranked({ status, reason, rank }: Row): string | null {
  if (status === 'held') return `This run is held for an admin to review. ${reason}`;
  if (status !== 'ranked') return `This run was ${status}.`;
  return rank === null ? 'A player in this run is kept off the public boards.' : null;
}

/** Where each run of a match left its team: of all time, or of the day on a daily board. */
export async function rankingsOf(tx: Tx, matchId: string): Promise<Ranking[]> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT run."boardId", board.title, board.unit, string_to_array(run.team, ',') AS "playerIds", run.value,
      run.status::text, run.reason,
      CASE WHEN best."runId" IS NOT NULL THEN rank_of(best."boardId", best.period, best."sortKey") END AS rank,
      best."runId" IS NOT DISTINCT FROM run.id AS "isPersonalBest",
      best."sortKey" - (
        SELECT max("sortKey") FROM "Best"
        WHERE "boardId" = best."boardId" AND period = best.period AND "sortKey" < best."sortKey") AS gap
    FROM "Run" run JOIN "Board" board ON board.id = run."boardId"
    LEFT JOIN "Best" best ON (best."boardId", best.period, best.team) = (run."boardId", run.periods[1], run.team)
    WHERE run."matchId" = ${matchId} ORDER BY run.id`;
  return rows.map((row) => {
    const { status, reason, ...ranking } = row;
    // An earlier run may have a rank, which must not pass for this one's.
    const unranked = status === 'ranked' ? {} : { rank: null, gap: null };
    return { ...ranking, ...unranked, unrankedBecause: whyUnranked(row) };
  });
}
