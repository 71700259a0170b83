import { Refusal } from '#shared/engine/refusal.ts';
import {
  type BoardEntry,
  BoardInfo,
  type BoardList,
  type BoardPage,
  type Highlights,
  type RankQuery,
} from '#shared/protocol/api.ts';
import { type Board, Prisma } from '../generated/client.ts';
import { bestRowOf, cursorOf, entriesInView, type View } from './board-views.ts';
import type { Database } from './database.ts';
import { BEST_FIRST, entriesOf, withBoards } from './entries.ts';
import { ALL_TIME, dayOf, dayPeriod, daysAgo, weekPeriod } from './periods.ts';
import { familyOf } from './seasons.ts';

const { sql } = Prisma;
const RECORDS_SHOWN = 5;

function periodOf(board: Pick<Board, 'isDaily'>, { period = 'all', day }: Partial<RankQuery>): string {
  const now = new Date();
  if (board.isDaily) return dayPeriod(day ?? dayOf(now));
  if (day) throw new Refusal('Only a daily board can be asked for a "day".');
  return { all: ALL_TIME, week: weekPeriod(now), today: dayPeriod(dayOf(now)) }[period];
}

export function createBoards(database: Database) {
  const { db, lookUp } = database;

  async function listWithLeaders(where: Prisma.BoardWhereInput): Promise<BoardList['boards']> {
    const boards = await db.board.findMany({
      where: { ...where, isCurrent: true, position: { not: null } },
      orderBy: { position: 'asc' },
    });
    const ids = boards.map(({ id }) => id);
    const periods = boards.map((board) => periodOf(board, {}));
    const leaders = await entriesOf(
      lookUp,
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
    async page(id: string, query: View): Promise<BoardPage | null> {
      const seasons = await lookUp<Board & { total: number }>(sql`
        SELECT *, (
          SELECT coalesce(sum(count), 0)::int FROM "Tally" WHERE "boardId" = board.id AND shift = 30 AND period =
            CASE WHEN "isDaily" THEN ${periodOf({ isDaily: true }, query)}
            ELSE ${periodOf({ isDaily: false }, { period: query.period })} END) AS total
        FROM "Board" board WHERE family = ${familyOf(id)} ORDER BY season`);
      const board = seasons.find((season) => season.id === id);
      if (!board) return null;
      const rows = await entriesInView(database, id, periodOf(board, query), query);
      const entries = rows.slice(0, query.limit);
      const last = rows.length > query.limit ? entries.at(-1) : undefined;
      const next = last ? cursorOf(last) : null;
      return { board: BoardInfo.parse(board), seasons, total: board.total, entries, next };
    },

    /** Null if there is no such board. */
    async rank(id: string, playerId: string, query: Partial<RankQuery>): Promise<{ entry: BoardEntry | null } | null> {
      const [board] = await lookUp<Pick<Board, 'isDaily'>>(sql`SELECT "isDaily" FROM "Board" WHERE id = ${id}`);
      if (!board) return null;
      const [entry = null] = await entriesOf(lookUp, bestRowOf(playerId, id, periodOf(board, query)));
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
        lookUp,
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
