// What the webhook has yet to post. It is read from the boards each time, so a restart loses nothing, and a run that
// was voided or withdrawn while it waited is never posted.
import type { Game } from '#shared/engine/game.ts';
import type { BoardEntry, BoardInfo } from '#shared/protocol/api.ts';
import { Prisma } from '../../generated/client.ts';
import type { Database } from '../database/database.ts';
import { ALL_TIME, DAY_MS, dayOf, dayPeriod, daysAgo, HOUR_MS } from '../periods.ts';
import { BEST_FIRST, entriesOf, withBoards } from './entries.ts';

const { sql } = Prisma;

/** Someone who keeps beating their own record is announced this often, with the best so far. */
export const OWN_RECORD_EVERY_MS = HOUR_MS / 6;

/** A leading run: a new record, or on a daily board, yesterday's winner. */
export interface Announcement {
  board: BoardInfo;
  entry: BoardEntry;
}

function newRecords(now: Date): Prisma.Sql {
  return sql`
    SELECT best.* FROM "Board" board LEFT JOIN "Announcement" posted ON posted."boardId" = board.id, LATERAL (
      SELECT * FROM "Best" WHERE "boardId" = board.id AND period = ${ALL_TIME} ORDER BY ${BEST_FIRST} LIMIT 1) best
    WHERE board."isCurrent" AND board.position IS NOT NULL AND best."playedAt" > ${daysAgo(1, now)}
      AND board.id IN (
        SELECT "boardId" FROM "Match" JOIN "Run" ON "matchId" = "Match".id WHERE "endedAt" > ${daysAgo(1, now)})
      AND (posted."boardId" IS NULL OR best."playedAt" > posted."playedAt"
        AND (best.team <> posted.team OR posted."postedAt" < ${new Date(now.getTime() - OWN_RECORD_EVERY_MS)}))`;
}

/** A try that was dealt before midnight may end after it, so a day is settled an hour late. */
function dailyWinners(now: Date): Prisma.Sql {
  const day = dayOf(new Date(now.getTime() - DAY_MS - HOUR_MS));
  const settledAt = new Date(Date.parse(day) + DAY_MS + HOUR_MS);
  // In that hour the last settled day is no longer yesterday.
  if (dayOf(settledAt) !== dayOf(now)) return sql`SELECT * FROM "Best" WHERE false`;
  return sql`
    SELECT best.* FROM "Board" board, LATERAL (
      SELECT * FROM "Best" WHERE "boardId" = board.id AND period = ${dayPeriod(day)} ORDER BY ${BEST_FIRST} LIMIT 1) best
    WHERE board."isDaily" AND board."isCurrent"
      AND NOT EXISTS (SELECT FROM "Announcement" WHERE "boardId" = board.id AND "postedAt" >= ${settledAt})`;
}

export function createAnnouncements({ db, lookUp }: Database, games: readonly Game[]) {
  const isSecret = ({ game, level }: BoardInfo) =>
    games.find(({ id }) => id === game)?.levels.some(({ id, isSecret }) => id === level && isSecret);

  return {
    /** In the order that the games list their boards. A secret level's record would give the level away. */
    async findDue(now: Date): Promise<Announcement[]> {
      const entries = await entriesOf(lookUp, sql`(${dailyWinners(now)}) UNION ALL (${newRecords(now)})`);
      return entries.length === 0 ? [] : (await withBoards(db, entries)).filter(({ board }) => !isSecret(board));
    },

    async markPosted(posted: Announcement[], postedAt: Date): Promise<void> {
      for (const { board, entry } of posted) {
        const update = { team: entry.playerIds.join(','), playedAt: entry.playedAt, postedAt };
        await db.announcement.upsert({
          where: { boardId: board.id },
          create: { boardId: board.id, ...update },
          update,
        });
      }
    },

    /**
     * Takes the turn to post until `until`, unless the webhook must still wait. All processes share this, so they post
     * nothing twice and keep to one rate limit. A wait of over a day comes from a clock that was wrong.
     */
    async takeTurn(now: Date, until: Date): Promise<boolean> {
      const isOver = [null, { lte: now }, { gt: daysAgo(-1, now) }].map((webhookWaitsUntil) => ({ webhookWaitsUntil }));
      return (await db.upkeep.updateMany({ where: { OR: isOver }, data: { webhookWaitsUntil: until } })).count > 0;
    },

    async waitUntil(webhookWaitsUntil: Date): Promise<void> {
      await db.upkeep.updateMany({ data: { webhookWaitsUntil } });
    },
  };
}
