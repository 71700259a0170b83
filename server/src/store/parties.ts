import type { Db } from './database/database.ts';
import { daysAgo } from './periods.ts';

/** A link works for this long after it was last opened. */
export const PARTY_DAYS = 30;

export interface PartyRecord {
  code: string;
  hostId: string;
  /** The game that the party was made for. */
  game: string;
  isLocked: boolean;
  /** Ids of the players who may not come back. */
  kicked: string[];
  /** Ids of the players who may still enter when it is locked. */
  regulars: string[];
}

export function createParties(db: Db) {
  return {
    /** False if the code is taken. */
    async create({ code, hostId, game, isLocked, kicked, regulars }: PartyRecord): Promise<boolean> {
      const data = { code, hostId, game, isLocked, kicked, regulars, openedAt: new Date() };
      return (await db.party.createMany({ data, skipDuplicates: true })).count === 1;
    },

    /** Null if there is no such party, or it has expired. Opening a party puts its expiry off. */
    async open(code: string): Promise<PartyRecord | null> {
      const [party] = await db.party.updateManyAndReturn({
        where: { code, isClosed: false, openedAt: { gt: daysAgo(PARTY_DAYS) } },
        data: { openedAt: new Date() },
        omit: { isClosed: true, openedAt: true },
      });
      return party ?? null;
    },

    async update({ code, hostId, game, isLocked, kicked, regulars }: PartyRecord): Promise<void> {
      await db.party.updateMany({ where: { code }, data: { hostId, game, isLocked, kicked, regulars } });
    },
  };
}
