// Who stands just above a player on the boards that they have played lately.
import { BoardInfo, type MyBoards, type Rivalry } from '#shared/protocol/api.ts';
import { type Board, Prisma } from '../../generated/client.ts';
import type { LookUp } from '../database/look-up.ts';
import { ALL_TIME } from '../periods.ts';
import { bestRowsOf } from './board-views.ts';
import { entriesOf } from './entries.ts';

const { sql } = Prisma;

/** These bound the work, however many boards the player is on and however long those are. */
const SEARCHED = { boards: 12, rowsAbove: 5 } as const;
const PASSES_SHOWN = 3;

interface RowAbove {
  boardId: string;
  runId: number;
  value: number;
  playedAt: Date;
  mine: number;
  hasPassed: boolean;
}

/** In a season that goes on, the latest played first. */
function findBoardsPlayed(lookUp: LookUp, playerId: string): Promise<Board[]> {
  return lookUp(sql`
    SELECT board.* FROM (
      SELECT "boardId", max("runId") AS latest FROM "Runner" WHERE "playerId" = ${playerId} GROUP BY 1) played
    JOIN "Board" board ON board.id = played."boardId"
    WHERE board."isCurrent" AND board.position IS NOT NULL AND NOT board."isDaily" ORDER BY latest DESC`);
}

/** On each board, whoever has passed the player, or else the next row up. To have led all along is not to pass. */
function findRowsAbove(lookUp: LookUp, playerId: string, boardIds: string[]): Promise<RowAbove[]> {
  return lookUp(sql`
    SELECT rival.*, mine.value AS mine FROM (${bestRowsOf(playerId, boardIds, ALL_TIME)}) mine,
    LATERAL (
      SELECT "boardId", "runId", value, "playedAt", above."playedAt" > mine."playedAt" AND NOT EXISTS (
        SELECT FROM "Run" run WHERE run."boardId" = above."boardId" AND run.team = above.team
          AND run."sortKey" < mine."sortKey" AND run."playedAt" < mine."playedAt" AND run.status::text = 'ranked'
      ) AS "hasPassed"
      FROM (
        SELECT * FROM "Best" WHERE "boardId" = mine."boardId" AND period = ${ALL_TIME} AND "sortKey" < mine."sortKey"
        ORDER BY "sortKey" DESC, "playedAt" DESC, "runId" DESC LIMIT ${SEARCHED.rowsAbove}) above
      ORDER BY "hasPassed" DESC, "sortKey" DESC LIMIT 1) rival`);
}

/** As a share of the larger value, so that times and scores compare. */
const gapOf = ({ value, mine }: RowAbove) => Math.abs(value - mine) / Math.max(Math.abs(value), Math.abs(mine));

export async function findMyBoards(lookUp: LookUp, playerId: string): Promise<MyBoards> {
  const boards = await findBoardsPlayed(lookUp, playerId);
  const played = boards.map(({ id }) => id);
  const above = await findRowsAbove(lookUp, playerId, played.slice(0, SEARCHED.boards));
  const passes = above
    .filter(({ hasPassed }) => hasPassed)
    .sort((one, other) => other.playedAt.getTime() - one.playedAt.getTime())
    .slice(0, PASSES_SHOWN);
  const nearest = above.filter((row) => !passes.includes(row)).sort((one, other) => gapOf(one) - gapOf(other))[0];

  const runIds = [...passes, nearest].flatMap((row) => row?.runId ?? []);
  const entries = await entriesOf(
    lookUp,
    sql`SELECT * FROM "Best" WHERE period = ${ALL_TIME} AND "runId" = ANY(${runIds}::int[])`,
  );
  /** Empty if the row has left its board since it was found. */
  function describe(row: RowAbove | undefined): Rivalry[] {
    const entry = entries.find(({ runId }) => runId === row?.runId);
    if (!row || !entry) return [];
    return [{ board: BoardInfo.parse(boards.find(({ id }) => id === row.boardId)), entry, mine: row.mine }];
  }
  return { played, passedBy: passes.flatMap(describe), nearest: describe(nearest)[0] ?? null };
}
