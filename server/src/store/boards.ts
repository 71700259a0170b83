import { Refusal } from '#shared/engine/refusal.ts';
import {
  type BoardEntry,
  BoardInfo,
  type BoardList,
  type BoardPage,
  type Highlights,
  type PageQuery,
  type RankQuery,
} from '#shared/protocol/api.ts';
import { type Board, Prisma } from '../generated/client.ts';
import type { Db } from './database.ts';
import { BEST_FIRST, entriesOf, type RankedEntry, withBoards } from './entries.ts';
import { nameKey } from './names.ts';
import { ALL_TIME, dayOf, dayPeriod, daysAgo, weekPeriod } from './periods.ts';
import { familyOf } from './seasons.ts';

const { sql, empty } = Prisma;
const RECORDS_SHOWN = 5;

function periodOf(board: Pick<Board, 'isDaily'>, { period = 'all', day }: Partial<RankQuery>): string {
  const now = new Date();
  if (board.isDaily) return dayPeriod(day ?? dayOf(now));
  if (day) throw new Refusal('Only a daily board can be asked for a "day".');
  return { all: ALL_TIME, week: weekPeriod(now), today: dayPeriod(dayOf(now)) }[period];
}

/** A cursor is a place in the order, not a count of rows, so rows that arrive above it move nothing. */
function cursorOf({ sortKey, playedAt, runId }: RankedEntry): string {
  return `${sortKey}_${Date.parse(playedAt)}_${runId}`;
}

function afterCursor(cursor: string): Prisma.Sql {
  const [, key, time, run] = /^(-?\d{1,10})_(\d{1,13})_(\d{1,10})$/.exec(cursor) ?? [];
  if (!run) throw new Refusal('"after" must be the "next" of an earlier page.');
  return sql`AND (${BEST_FIRST}) > (${key}::bigint, ${new Date(Number(time))}, ${run}::bigint)`;
}

function playedBy(boardId: string, players: Prisma.Sql): Prisma.Sql {
  return sql`AND "runId" IN (SELECT "runId" FROM "Runner" WHERE "boardId" = ${boardId} AND "playerId" IN (${players}))`;
}

/** On a co-op board a player has a row for each team that they have been in. */
function bestRowOf(playerId: string, boardId: string, period: string): Prisma.Sql {
  return sql`
    SELECT * FROM "Best" WHERE period = ${period}
      AND "runId" = ANY(ARRAY(SELECT "runId" FROM "Runner" WHERE "playerId" = ${playerId} AND "boardId" = ${boardId}))
    ORDER BY ${BEST_FIRST} LIMIT 1`;
}

/** The rows of one page, and one more if there is another page. */
function selectPage(boardId: string, period: string, query: Partial<PageQuery> & { limit: number }): Prisma.Sql {
  const { scope, player = '', search, after, limit } = query;
  const table = sql`SELECT * FROM "Best" WHERE "boardId" = ${boardId} AND period = ${period}`;
  if (scope === 'around' && !after && !search) {
    const mine = sql`(mine."sortKey", mine."playedAt", mine."runId")`;
    return sql`
      SELECT near.* FROM (${bestRowOf(player, boardId, period)}) mine, LATERAL (
        (${table} AND (${BEST_FIRST}) < ${mine}
          ORDER BY "sortKey" DESC, "playedAt" DESC, "runId" DESC LIMIT ${Math.floor(limit / 2)})
        UNION ALL (${table} AND (${BEST_FIRST}) >= ${mine} ORDER BY ${BEST_FIRST} LIMIT ${limit + 1})) near
      ORDER BY near."sortKey", near."playedAt", near."runId" LIMIT ${limit + 1}`;
  }
  const friends = sql`
    SELECT theirs."playerId" FROM "Seat" mine JOIN "Seat" theirs USING ("matchId") WHERE mine."playerId" = ${player}`;
  const named = sql`SELECT id FROM "Player" WHERE strpos("nameKey", ${nameKey(search ?? '')}) > 0`;
  return sql`${table}
    ${scope === 'friends' ? playedBy(boardId, friends) : empty}
    ${search ? playedBy(boardId, named) : empty}
    ${after ? afterCursor(after) : empty}
    ORDER BY ${BEST_FIRST} LIMIT ${limit + 1}`;
}

export function createBoards(db: Db) {
  async function listWithLeaders(where: Prisma.BoardWhereInput): Promise<BoardList['boards']> {
    const boards = await db.board.findMany({
      where: { ...where, isCurrent: true, position: { not: null } },
      orderBy: { position: 'asc' },
    });
    const ids = boards.map(({ id }) => id);
    const periods = boards.map((board) => periodOf(board, {}));
    const leaders = await entriesOf(
      db,
      sql`SELECT best.* FROM unnest(${ids}::text[], ${periods}::text[]) AS wanted(id, period), LATERAL (
        SELECT * FROM "Best" WHERE "boardId" = wanted.id AND period = wanted.period ORDER BY ${BEST_FIRST} LIMIT 1) best`,
    );
    const leaderOf = new Map(leaders.map((entry) => [entry.boardId, entry]));
    return boards.map((board) => ({ ...BoardInfo.parse(board), leader: leaderOf.get(board.id) ?? null }));
  }

  return {
    /** The built-in boards, in their current seasons. */
    list: () => listWithLeaders({}),

    /** Null if there is no such board. The scopes `around` and `friends` need a `player`. */
    async page(id: string, query: Partial<PageQuery> & { limit: number }): Promise<BoardPage | null> {
      const seasons = await db.board.findMany({ where: { family: familyOf(id) }, orderBy: { season: 'asc' } });
      const board = seasons.find((season) => season.id === id);
      if (!board) return null;
      const period = periodOf(board, query);
      const rows = await entriesOf(db, selectPage(id, period, query));
      const [counted] = await db.$queryRaw<{ total: number }[]>`
        SELECT sum(count)::int AS total FROM "Tally" WHERE "boardId" = ${id} AND period = ${period} AND shift = 30`;
      const entries = rows.slice(0, query.limit);
      const last = rows.length > query.limit ? entries.at(-1) : undefined;
      const next = last ? cursorOf(last) : null;
      return { board: BoardInfo.parse(board), seasons, total: counted?.total ?? 0, entries, next };
    },

    /** Null if there is no such board. */
    async rank(id: string, playerId: string, query: Partial<RankQuery>): Promise<{ entry: BoardEntry | null } | null> {
      const board = await db.board.findUnique({ where: { id }, select: { isDaily: true } });
      if (!board) return null;
      const [entry = null] = await entriesOf(db, bestRowOf(playerId, id, periodOf(board, query)));
      return { entry };
    },

    async highlights(playerId: string | undefined): Promise<Highlights> {
      const today = dayOf(new Date());
      const tries = playerId ? await db.dailyTry.findMany({ where: { playerId, day: today } }) : [];
      const dailies = (await listWithLeaders({ isDaily: true })).map(({ leader, ...board }) => ({
        board,
        leader,
        hasTried: tries.some(({ challenge }) => challenge === `${board.game}.${board.mode}.${board.level}`),
      }));
      const records = await entriesOf(
        db,
        sql`SELECT best.* FROM "Board" board, LATERAL (
            SELECT * FROM "Best" WHERE "boardId" = board.id AND period = ${ALL_TIME} ORDER BY ${BEST_FIRST} LIMIT 1) best
          WHERE board."isCurrent" AND board.position IS NOT NULL ORDER BY best."playedAt" DESC LIMIT ${RECORDS_SHOWN}`,
      );
      const paired = await withBoards(db, records);
      return {
        dailies,
        dayEndsAt: daysAgo(-1, new Date(today)).toISOString(),
        records: paired.sort((one, other) => other.entry.playedAt.localeCompare(one.entry.playedAt)),
      };
    },
  };
}
