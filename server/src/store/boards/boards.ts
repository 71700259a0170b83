import type { Game } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import {
  type BoardEntry,
  BoardInfo,
  type BoardList,
  type BoardPage,
  type Highlights,
  type RankQuery,
} from '#shared/protocol/api.ts';
import { type Board, Prisma } from '../../generated/client.ts';
import type { Database } from '../database/database.ts';
import { ALL_TIME, dayOf, dayPeriod, daysAgo, weekPeriod } from '../periods.ts';
import { bestRowOf, bestRowsOf, cursorOf, entriesInView, type View } from './board-views.ts';
import { challengeOf } from './dailies.ts';
import { BEST_FIRST, entriesOf, withBoards } from './entries.ts';
import { findMyBoards } from './rivals.ts';
import { familyOf } from './seasons.ts';
import { findDaysPlayed, streakOf } from './streak.ts';

const { sql } = Prisma;
const RECORDS_SHOWN = 5;

function periodOf(board: Pick<Board, 'isDaily'>, { period = 'all', day }: Partial<RankQuery>): string {
  const now = new Date();
  if (board.isDaily) return dayPeriod(day ?? dayOf(now));
  if (day) throw new Refusal('Only a daily board can be asked for a "day".');
  if (period === 'all') return ALL_TIME;
  return period === 'week' ? weekPeriod(now) : dayPeriod(dayOf(now));
}

export function createBoards(database: Database, games: readonly Game[]) {
  const { db, lookUp } = database;
  const builtIn = new Map(games.flatMap(({ boards }) => boards.map((board) => [familyOf(board.id), board])));
  const secretLevels = games.flatMap(({ id: game, levels }) =>
    levels.filter(({ isSecret }) => isSecret).map(({ id }) => `${game}.${id}`),
  );

  async function listWithLeaders(condition: Prisma.Sql): Promise<BoardList['boards']> {
    const boards = await lookUp<Board>(
      sql`SELECT * FROM "Board" WHERE "isCurrent" AND position IS NOT NULL AND ${condition} ORDER BY position`,
    );
    const ids = boards.map(({ id }) => id);
    const periods = boards.map((board) => periodOf(board, {}));
    const leaders = await entriesOf(
      lookUp,
      sql`SELECT best.* FROM unnest(${ids}::text[], ${periods}::text[]) AS wanted(id, period), LATERAL (
        SELECT * FROM "Best" WHERE "boardId" = wanted.id AND period = wanted.period ORDER BY ${BEST_FIRST} LIMIT 1) best`,
    );
    const leaderOf = new Map(leaders.map((entry) => [entry.boardId, entry]));
    return boards.map((board) => {
      const { facets, start } = builtIn.get(board.family) ?? {};
      const firstLevel = start?.levelId === board.level ? undefined : start?.levelId;
      return { ...BoardInfo.parse(board), leader: leaderOf.get(board.id) ?? null, facets, firstLevel };
    });
  }

  async function listDailies(day: string, playerId: string | undefined): Promise<Highlights['dailies']> {
    const dailies = await listWithLeaders(sql`"isDaily"`);
    const tries = playerId ? await db.dailyTry.findMany({ where: { playerId, day } }) : [];
    const boardIds = dailies.filter(({ leader }) => leader).map(({ id }) => id);
    const rows = playerId ? await entriesOf(lookUp, bestRowsOf(playerId, boardIds, dayPeriod(day))) : [];
    return dailies.map(({ leader, ...board }) => ({
      board,
      leader,
      hasTried: tries.some(({ challenge }) => challenge === challengeOf({ ...board, levelId: board.level })),
      mine: rows.find(({ boardId }) => boardId === board.id) ?? null,
    }));
  }

  return {
    /** The built-in boards, in their current seasons. */
    list: (game?: string, level?: string) =>
      listWithLeaders(sql`${game ? sql`game = ${game}` : sql`true`} AND ${level ? sql`level = ${level}` : sql`true`}`),

    playedBy: (playerId: string) => findMyBoards(lookUp, playerId),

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
      const { levelId = board.level, options } = builtIn.get(board.family)?.start ?? {};
      return { board: BoardInfo.parse(board), start: { levelId, options }, seasons, total: board.total, entries, next };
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
      const records = await entriesOf(
        lookUp,
        sql`SELECT best.* FROM "Board" board, LATERAL (
            SELECT * FROM "Best" WHERE "boardId" = board.id AND period = ${ALL_TIME} ORDER BY ${BEST_FIRST} LIMIT 1) best
          WHERE board."isCurrent" AND board.position IS NOT NULL
            AND board.game || '.' || board.level <> ALL(${secretLevels}::text[])
          ORDER BY best."playedAt" DESC LIMIT ${RECORDS_SHOWN}`,
      );
      const paired = await withBoards(db, records);
      return {
        dailies: await listDailies(today, playerId),
        day: today,
        streak: streakOf(playerId ? await findDaysPlayed(lookUp, playerId) : [], today),
        dayEndsAt: daysAgo(-1, new Date(today)).toISOString(),
        records: paired.sort((one, other) => other.entry.playedAt.localeCompare(one.entry.playedAt)),
      };
    },
  };
}
