// Which rows of a leaderboard each of its views shows.
import { Refusal } from '#shared/engine/refusal.ts';
import type { PageQuery } from '#shared/protocol/api.ts';
import { Prisma } from '../../generated/client.ts';
import type { Database, Tx } from '../database/database.ts';
import { plannedEachTime } from '../database/look-up.ts';
import { nameKey } from '../players/name-keys.ts';
import { BEST_FIRST, entriesOf, type RankedEntry } from './entries.ts';

const { sql, empty } = Prisma;

/** A search that matches more players than this is common enough to meet soon on a walk down the board. */
const FEW_PLAYERS = 5000;

export type View = Partial<PageQuery> & { limit: number };

/** A cursor is a place in the order, not a count of rows, so rows that arrive above it move nothing. */
export function cursorOf({ sortKey, playedAt, runId }: RankedEntry): string {
  return `${sortKey}_${Date.parse(playedAt)}_${runId}`;
}

function afterCursor(cursor: string): Prisma.Sql {
  const [, key, time, run] = /^(-?\d{1,10})_(\d{1,13})_(\d{1,10})$/.exec(cursor) ?? [];
  if (!run) throw new Refusal('"after" must be the "next" of an earlier page.');
  return sql`AND (${BEST_FIRST}) > (${key}::bigint, ${new Date(Number(time))}, ${run}::bigint)`;
}

/** As an array, so that the database looks these runs up and does not walk the board in search of them. */
function playedBy(boardId: string | Prisma.Sql, playerIds: Prisma.Sql): Prisma.Sql {
  return sql`AND "runId" = ANY(ARRAY(
    SELECT "runId" FROM "Runner" WHERE "boardId" = ${boardId} AND "playerId" = ANY(${playerIds})))`;
}

/** A link may name a guest who has since merged with an account. */
function currentId(playerId: string): Prisma.Sql {
  return sql`coalesce((SELECT "playerId" FROM "Alias" WHERE "guestId" = ${playerId}), ${playerId})`;
}

function playedByFriends(boardId: string, playerId: string): Prisma.Sql {
  return playedBy(
    boardId,
    sql`ARRAY(SELECT DISTINCT theirs."playerId" FROM "Seat" mine JOIN "Seat" theirs USING ("matchId")
      WHERE mine."playerId" = ${currentId(playerId)})`,
  );
}

async function playedByName(tx: Tx, boardId: string, search: string): Promise<Prisma.Sql> {
  const isNamed = sql`strpos("nameKey", ${nameKey(search)}) > 0`;
  const named = await tx.$queryRaw<{ id: string }[]>`SELECT id FROM "Player" WHERE ${isNamed} LIMIT ${FEW_PLAYERS}`;
  if (named.length < FEW_PLAYERS) return playedBy(boardId, sql`${named.map(({ id }) => id)}::text[]`);
  return sql`AND (SELECT bool_or(${isNamed}) FROM "Player" WHERE id = ANY(string_to_array(team, ',')))`;
}

/** On a co-op board a player has a row for each team that they have been in. */
export function bestRowOf(playerId: string, boardId: string | Prisma.Sql, period: string): Prisma.Sql {
  return sql`
    SELECT * FROM "Best" WHERE period = ${period} ${playedBy(boardId, sql`ARRAY[${currentId(playerId)}]`)}
    ORDER BY ${BEST_FIRST} LIMIT 1`;
}

/** At most one row of each board. */
export function bestRowsOf(playerId: string, boardIds: string[], period: string): Prisma.Sql {
  return sql`
    SELECT own.* FROM unnest(${boardIds}::text[]) AS wanted(id),
      LATERAL (${bestRowOf(playerId, sql`wanted.id`, period)}) own`;
}

/** The entries of one page, and one more if there is another page. */
export async function entriesInView(
  { db, pool, lookUp }: Database,
  boardId: string,
  period: string,
  view: View,
): Promise<RankedEntry[]> {
  const { scope, player = '', search, after, limit } = view;
  const table = sql`SELECT * FROM "Best" WHERE "boardId" = ${boardId} AND period = ${period}`;
  if (scope === 'around' && !after && !search) {
    const mine = sql`(mine."sortKey", mine."playedAt", mine."runId")`;
    const around = sql`
      SELECT near.* FROM (${bestRowOf(player, boardId, period)}) mine, LATERAL (
        (${table} AND (${BEST_FIRST}) < ${mine}
          ORDER BY "sortKey" DESC, "playedAt" DESC, "runId" DESC LIMIT ${Math.floor(limit / 2)})
        UNION ALL (${table} AND (${BEST_FIRST}) >= ${mine} ORDER BY ${BEST_FIRST} LIMIT ${limit + 1})) near
      ORDER BY near."sortKey", near."playedAt", near."runId" LIMIT ${limit + 1}`;
    return entriesOf(lookUp, around, { areNeighbours: true });
  }
  const page = sql`${table}
    ${scope === 'friends' ? playedByFriends(boardId, player) : empty}
    ${search ? await playedByName(db, boardId, search) : empty}
    ${after ? afterCursor(after) : empty}
    ORDER BY ${BEST_FIRST} LIMIT ${limit + 1}`;
  const isFiltered = scope === 'friends' || Boolean(search);
  return entriesOf(isFiltered ? plannedEachTime(pool) : lookUp, page, { areNeighbours: !isFiltered });
}
