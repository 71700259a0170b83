// A party's history. Only its members can read it, apart from the podium of a Cup whose address they have shared.
import type { CupPodium, PartyHeading, PartyHistory, PastResults } from '#shared/protocol/party-history.ts';
import type { HistoryQuery } from '#shared/protocol/profiles.ts';
import type { Prisma } from '../../generated/client.ts';
import { StatusRefusal } from '../../refusals.ts';
import { describeReplay } from '../boards/entries.ts';
import type { Db } from '../database/database.ts';
import { livingParties } from '../parties.ts';
import { describeContender } from './contenders.ts';
import { findChampions } from './crown.ts';
import { findBests, findRecords } from './records.ts';
import { type HistoryUpdate, writeHistory } from './write.ts';

const MOST_LISTED = { parties: 12, members: 24 } as const;
const PODIUM_PLACES = 3;

const WITH_MEMBERS = {
  members: {
    where: { player: { isBanned: false } },
    select: { player: { select: { id: true, name: true } } },
    orderBy: [{ seenAt: 'desc' }, { playerId: 'asc' }],
    take: MOST_LISTED.members,
  },
} satisfies Prisma.PartyInclude;
const PLACES = { include: { player: true }, orderBy: { position: 'asc' } } as const;

const joinedBy = (playerId: string) => ({ ...livingParties(), members: { some: { playerId } } });

export function createPartyHistory(db: Db) {
  /** A stranger is not told whether there is such a party. */
  async function requireOwn(code: string, playerId: string) {
    const party = await db.party.findFirst({ where: { ...joinedBy(playerId), code }, include: WITH_MEMBERS });
    if (!party) throw new StatusRefusal(404, "Only a party's members can see its history. Play a round with it first.");
    return party;
  }

  async function headingOf(party: Awaited<ReturnType<typeof requireOwn>>): Promise<PartyHeading> {
    const { code, name, openedAt } = party;
    const members = party.members.map(({ player }) => player);
    return { code, name, members, champions: await findChampions(db, code), usedAt: openedAt.toISOString() };
  }

  return {
    write: (code: string, update: HistoryUpdate) => writeHistory(db, code, update),

    /** Those with a name come first, so that passing parties never crowd them out. One played alone is not listed. */
    async listOf(playerId: string): Promise<PartyHeading[]> {
      const find = (where: Prisma.PartyWhereInput) =>
        db.party.findMany({
          where: { AND: [joinedBy(playerId), where] },
          include: WITH_MEMBERS,
          orderBy: { openedAt: 'desc' },
          take: MOST_LISTED.parties,
        });
      const named = await find({ name: { not: null } });
      const others = await find({ name: null, members: { some: { playerId: { not: playerId } } } });
      return Promise.all([...named, ...others].slice(0, MOST_LISTED.parties).map(headingOf));
    },

    async leave(code: string, playerId: string): Promise<void> {
      await db.partyMember.deleteMany({ where: { code, playerId } });
    },

    async summary(code: string, playerId: string): Promise<PartyHistory> {
      const heading = await headingOf(await requireOwn(code, playerId));
      return { ...heading, records: await findRecords(db, code), bests: await findBests(db, code) };
    },

    async results(code: string, playerId: string, { limit, after }: HistoryQuery): Promise<PastResults> {
      await requireOwn(code, playerId);
      const rows = await db.partyResult.findMany({
        where: { code, id: { lt: after } },
        include: { places: PLACES },
        orderBy: { id: 'desc' },
        take: limit + 1,
      });
      const matchIds = new Set(rows.flatMap(({ places }) => places.flatMap(({ matchId }) => matchId ?? [])));
      const replays = await db.replay.findMany({
        where: { matchId: { in: [...matchIds] } },
        select: { matchId: true, sealedUntil: true },
      });
      const results = rows.slice(0, limit).map(({ id, key, endedAt, game, mode, levelId, places }) => ({
        id,
        endedAt: endedAt.toISOString(),
        cupId: game ? null : key,
        round: game && mode && levelId ? { game, mode, levelId } : null,
        places: places.map((own) => ({
          ...own,
          ...describeContender(own),
          ...describeReplay(replays.find(({ matchId }) => matchId === own.matchId) ?? null),
          seat: own.seat ?? 0,
        })),
      }));
      return { results, next: rows.length > limit ? (results.at(-1)?.id ?? null) : null };
    },

    /** It names neither the party, nor a player who keeps off the boards, nor a sharer, whose name no admin could change. */
    async findCup(id: string): Promise<CupPodium | null> {
      const cup = await db.partyResult.findFirst({
        where: { key: id, game: null, party: livingParties() },
        include: { places: { ...PLACES, where: { place: { lte: PODIUM_PLACES } } } },
      });
      if (!cup) return null;
      const podium = cup.places.map(({ badge, place, points, crown, ...own }) => {
        const isSharer = own.slot > 0 && own.player;
        const { name } = describeContender(isSharer ? { ...own, name: `${own.player?.name}'s friend` } : own);
        return { name: own.player?.isUnlisted ? 'A player' : name, badge, place, points, crown };
      });
      return { id, endedAt: cup.endedAt.toISOString(), podium };
    },
  };
}
