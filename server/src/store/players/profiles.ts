import type { HistoryQuery, Profile, RunPage } from '#shared/protocol/profiles.ts';
import { Prisma } from '../../generated/client.ts';
import { describeReplay, entriesOf, listRuns, withBoards } from '../boards/entries.ts';
import type { Database } from '../database/database.ts';
import { ALL_TIME, dayOf, dayPeriod } from '../periods.ts';
import { LISTED, type Self, toPlayer } from './players.ts';

const RECENT_MATCHES = 10;
const RATING_POINTS = 200;

export function createProfiles({ db, lookUp }: Database) {
  /** A player who is off the boards has a profile that only they, and admins, can see. */
  function findVisible(id: string, viewer: Self | null) {
    return db.player.findFirst({ where: { id, ...(viewer?.id === id || viewer?.isAdmin ? {} : LISTED) } });
  }

  async function bestsOf(playerId: string): Promise<Profile['bests']> {
    const entries = await entriesOf(
      lookUp,
      Prisma.sql`SELECT DISTINCT ON (best."boardId") best.* FROM "Runner" runner
        JOIN "Board" board ON board.id = runner."boardId" AND board."isCurrent"
        JOIN "Best" best ON best."runId" = runner."runId"
          AND best.period = CASE WHEN board."isDaily" THEN ${dayPeriod(dayOf(new Date()))} ELSE ${ALL_TIME} END
        WHERE runner."playerId" = ${playerId}
        ORDER BY best."boardId", best."sortKey", best."playedAt", best."runId"`,
    );
    return withBoards(db, entries);
  }

  async function ratingsOf(playerId: string): Promise<Profile['ratings']> {
    const ratings = await db.rating.findMany({ where: { playerId }, orderBy: { game: 'asc' } });
    return Promise.all(
      ratings.map(async ({ game, rating, matches }) => {
        const seats = await db.seat.findMany({
          where: { playerId, rating: { not: null }, match: { game } },
          select: { rating: true, match: { select: { endedAt: true } } },
          orderBy: { match: { endedAt: 'desc' } },
          take: RATING_POINTS,
        });
        const history = seats.map((seat) => ({ at: seat.match.endedAt.toISOString(), rating: seat.rating ?? rating }));
        return { game, rating, matches, history: history.reverse() };
      }),
    );
  }

  async function matchesOf(playerId: string): Promise<Profile['matches']> {
    const offTheBoards: Prisma.RunWhereInput = {
      status: { in: ['voided', 'withdrawn'] },
      runners: { some: { playerId } },
    };
    const seats = await db.seat.findMany({
      where: { playerId, match: { runs: { none: offTheBoards } } },
      include: {
        match: {
          include: {
            replay: { select: { matchId: true, sealedUntil: true } },
            seats: { where: { playerId: { not: playerId }, player: LISTED }, select: { player: true } },
          },
        },
      },
      orderBy: { match: { endedAt: 'desc' } },
      take: RECENT_MATCHES,
    });
    return seats.map(({ seat, place, hasQuit, match: { game, mode, levelId, finished, ...match } }) => ({
      game,
      mode,
      levelId,
      finished,
      seat,
      place,
      hasQuit,
      endedAt: match.endedAt.toISOString(),
      others: match.seats.map(({ player }) => toPlayer(player)),
      ...describeReplay(match.replay),
    }));
  }

  return {
    async find(id: string, viewer: Self | null): Promise<Profile | null> {
      const row = await findVisible(id, viewer);
      if (!row) return null;
      return {
        player: toPlayer(row),
        joinedAt: row.createdAt.toISOString(),
        bests: await bestsOf(id),
        ratings: await ratingsOf(id),
        matches: await matchesOf(id),
        levels: await db.publishedLevel.findMany({
          where: { authorId: id, status: 'listed' },
          select: { id: true, game: true, name: true, plays: true },
          orderBy: { publishedAt: 'desc' },
        }),
      };
    },

    /** Players also see their own held and withdrawn runs. Nobody sees a voided one here. */
    async runs(id: string, viewer: Self | null, query: HistoryQuery): Promise<RunPage | null> {
      if (!(await findVisible(id, viewer))) return null;
      const theirs = { some: { playerId: id } };
      const where: Prisma.RunWhereInput =
        viewer?.id === id
          ? { runners: theirs, status: { not: 'voided' } }
          : { runners: { ...theirs, every: { player: LISTED } }, status: 'ranked' };
      return listRuns(db, where, query);
    },
  };
}
