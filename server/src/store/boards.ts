import { Refusal } from '#shared/engine/refusal.ts';
import { type BoardEntry, BoardInfo, type BoardPage } from '#shared/protocol/api.ts';
import { Prisma } from '../generated/client.ts';
import type { Db } from './database.ts';
import { ALL_TIME, dayOf, dayPeriod } from './periods.ts';

type Row = {
  rank: number;
  team: string;
  name: string;
  value: number;
  sortKey: number;
  playedAt: Date;
  runId: number;
  boardId: string;
  replayId: string | null;
};

function rowsOf(db: Db, bests: Prisma.Sql): Promise<Row[]> {
  return db.$queryRaw`
    SELECT best.*, run.value, rank_of(best."boardId", best.period, best."sortKey") AS rank,
      (SELECT "matchId" FROM "Replay" WHERE "matchId" = run."matchId") AS "replayId",
      (SELECT string_agg(name, ', ' ORDER BY name) FROM "Player" WHERE id = ANY(string_to_array(best.team, ','))) AS name
    FROM (${bests}) best JOIN "Run" run ON run.id = best."runId"
    ORDER BY best."sortKey", best."playedAt", best."runId"`;
}

function toEntry({ rank, team, name, value, playedAt, replayId }: Row): BoardEntry {
  return { rank, name, playerIds: team.split(','), value, playedAt: playedAt.toISOString(), replayId };
}

function afterCursor(cursor: string): Prisma.Sql {
  const [, key, time, run] = /^(-?\d{1,10})_(\d{1,13})_(\d{1,10})$/.exec(cursor) ?? [];
  if (!run) throw new Refusal('"after" must be the "next" of an earlier page.');
  return Prisma.sql`AND ("sortKey", "playedAt", "runId") > (${key}::bigint, ${new Date(Number(time))}, ${run}::bigint)`;
}

export function createBoards(db: Db) {
  const today = () => dayPeriod(dayOf(new Date()));
  return {
    async list(): Promise<(BoardInfo & { leader: BoardEntry | null })[]> {
      const boards = await db.board.findMany({ where: { isCurrent: true }, orderBy: { position: 'asc' } });
      const leaders = await rowsOf(
        db,
        Prisma.sql`SELECT best.* FROM "Board" board, LATERAL (
          SELECT * FROM "Best"
          WHERE "boardId" = board.id AND period = CASE WHEN board."isDaily" THEN ${today()} ELSE ${ALL_TIME} END
          ORDER BY "sortKey", "playedAt", "runId" LIMIT 1) best`,
      );
      return boards.map((board) => {
        const leader = leaders.find(({ boardId }) => boardId === board.id);
        return { ...BoardInfo.parse(board), leader: leader ? toEntry(leader) : null };
      });
    },

    /** Null if there is no such board. */
    async page(id: string, { limit, after }: { limit: number; after?: string }): Promise<BoardPage | null> {
      const board = await db.board.findUnique({ where: { id } });
      if (!board) return null;
      const rows = await rowsOf(
        db,
        Prisma.sql`SELECT * FROM "Best" WHERE "boardId" = ${id} AND period = ${board.isDaily ? today() : ALL_TIME}
          ${after ? afterCursor(after) : Prisma.empty} ORDER BY "sortKey", "playedAt", "runId" LIMIT ${limit + 1}`,
      );
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      const next = last ? `${last.sortKey}_${last.playedAt.getTime()}_${last.runId}` : null;
      return { board: BoardInfo.parse(board), entries: rows.slice(0, limit).map(toEntry), next };
    },
  };
}
