import type { HistoryQuery, Profile, RunPage } from '#shared/protocol/profiles.ts';
import { Prisma } from '../../generated/client.ts';
import { describeReplay, entriesOf, listRuns, withBoards } from '../boards/entries.ts';
import type { Database } from '../database/database.ts';
import { ALL_TIME, dayOf, dayPeriod } from '../periods.ts';
import { currentIdOf, LISTED, type Self, toPlayer } from './players.ts';

const RECENT_MATCHES = 10;
const RATING_POINTS = 200;

export function createProfiles({ db, lookUp }: Database) {
  /** A player who is off the boards has a profile that only they, and admins, can see. A merged guest's is the account's. */
  async function findVisible(linkedId: string, viewer: Self | null) {
    const id = await currentIdOf(db, linkedId);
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
    const matches = await db.match.findMany({
      where: { seats: { some: { playerId } }, runs: { none: offTheBoards } },
      include: {
        replay: { select: { matchId: true, sealedUntil: true } },
        seats: {
          where: { OR: [{ playerId }, { player: LISTED }] },
          include: { player: true },
          orderBy: { place: 'asc' },
        },
      },
      orderBy: { endedAt: 'desc' },
      take: RECENT_MATCHES,
    });
    return matches.flatMap(({ game, mode, levelId, finished, endedAt, replay, seats }) => {
      // After a merge a player can have two seats in one match. The better one stands for them.
      const people = seats.filter(
        (seat, index) => seats.findIndex((other) => other.playerId === seat.playerId) === index,
      );
      const own = people.find((seat) => seat.playerId === playerId);
      if (!own) return [];
      const { seat, place, hasQuit } = own;
      const others = people.filter((other) => other !== own).map(({ player }) => toPlayer(player));
      const when = endedAt.toISOString();
      return { game, mode, levelId, finished, seat, place, hasQuit, endedAt: when, others, ...describeReplay(replay) };
    });
  }

  return {
    findVisible,

    async find(linkedId: string, viewer: Self | null): Promise<Profile | null> {
      const row = await findVisible(linkedId, viewer);
      if (!row) return null;
      const { id } = row;
      return {
        player: toPlayer(row),
        isBanned: row.isBanned,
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
    async runs(linkedId: string, viewer: Self | null, query: HistoryQuery): Promise<RunPage | null> {
      const id = (await findVisible(linkedId, viewer))?.id;
      if (!id) return null;
      const theirs = { some: { playerId: id } };
      const where: Prisma.RunWhereInput =
        viewer?.id === id
          ? { runners: theirs, status: { not: 'voided' } }
          : { runners: { ...theirs, every: { player: LISTED } }, status: 'ranked' };
      return listRuns(db, where, query);
    },
  };
}
