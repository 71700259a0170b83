import type { PastRound } from '#shared/engine/evening-up.ts';
import type { BotRequest, Selection } from '#shared/engine/game.ts';
import type { Occupant } from '#shared/protocol/news.ts';
import { Prisma, type Party as Row } from '../generated/client.ts';
import type { Db } from './database/database.ts';
import { type Crown, findCrown } from './history/crown.ts';
import { daysAgo } from './periods.ts';

/** A link works for this long after it was last used. A party with a name outlasts a summer's break. */
const PARTY_DAYS = { unnamed: 30, named: 365 } as const;

export function expiredParties(now = new Date()): Prisma.PartyWhereInput {
  return {
    OR: [
      { name: null, openedAt: { lt: daysAgo(PARTY_DAYS.unnamed, now) } },
      { openedAt: { lt: daysAgo(PARTY_DAYS.named, now) } },
    ],
  };
}

export const livingParties = (): Prisma.PartyWhereInput => ({ isClosed: false, NOT: expiredParties() });

/** A series or a Cup. */
export interface Contest {
  plan:
    | { kind: 'series'; game: string; wins: number }
    /** Both lists are of events. With `choices`, the last-placed player may swap the next round for one of them. */
    | { kind: 'cup'; playlist: readonly string[]; choices?: readonly string[] };
  /** Everyone who has played a round of it, by member id. */
  entrants: Record<string, Occupant>;
  /** The places in each round so far, by member id. */
  rounds: Record<string, number>[];
  /** For each round, the ids of those who were the best of their team. Contests stored by earlier releases have none. */
  bests?: string[][];
}

/** All that a party needs to go on with an unfinished contest. */
export interface StoredContest {
  contest: Contest;
  selections: Selection[];
  /** The events that the host had ticked for a Cup. */
  cupEvents?: readonly string[];
  teamCounts?: Record<string, number>;
  bots: { id: string; strength: BotRequest['strength'] }[];
  botsAdded: number;
}

/** What a party has settled about handicaps. A course is a game and a mode, and players go by their ids. */
export interface Handicaps {
  /** They follow the party's results, except where the host has picked one. */
  isAutomatic: boolean;
  /** By course. */
  picked: Record<string, Record<string, number>>;
  /** By course, oldest first. */
  past: Record<string, PastRound[]>;
}

/** The same, with each player under the id that `idOf` gives, or left out where that is null. */
export function rekeyHandicaps(handicaps: Handicaps, idOf: (id: string) => string | null): Handicaps {
  const rekeyed = <Value>(byId: Record<string, Value>) =>
    Object.fromEntries(
      Object.entries(byId).flatMap(([key, value]) => {
        const id = idOf(key);
        return id === null ? [] : [[id, value] as const];
      }),
    );
  const each = <Value>(byCourse: Record<string, Value>, change: (value: Value) => Value) =>
    Object.fromEntries(Object.entries(byCourse).map(([course, value]) => [course, change(value)]));
  return {
    ...handicaps,
    picked: each(handicaps.picked, rekeyed),
    past: each(handicaps.past, (rounds) => rounds.map(rekeyed)),
  };
}

export interface PartyRecord {
  code: string;
  hostId: string;
  /** The game that the party last had picked. */
  game: string;
  isLocked: boolean;
  /** Ids of the players who may not come back. */
  kicked: string[];
  /** Ids of the players who may still enter when it is locked. */
  regulars: string[];
  contest: StoredContest | null;
  handicaps?: Handicaps;
  name?: string | null;
}

function columnsOf({ code, hostId, game, isLocked, kicked, regulars, contest, handicaps, name }: PartyRecord) {
  const json = (contest as Prisma.InputJsonObject | null) ?? Prisma.DbNull;
  return {
    code,
    hostId,
    game,
    isLocked,
    kicked,
    regulars,
    name,
    contest: json,
    handicaps: handicaps as Prisma.InputJsonObject | undefined,
  };
}

function recordOf({ code, hostId, game, isLocked, kicked, regulars, contest, handicaps, name }: Row): PartyRecord {
  const stored = {
    contest: contest as StoredContest | null,
    handicaps: (handicaps ?? undefined) as Handicaps | undefined,
  };
  return { code, hostId, game, isLocked, kicked, regulars, name, ...stored };
}

const living = (code: string) => ({ ...livingParties(), code });

export function createParties(db: Db) {
  return {
    /** False if the code is taken. */
    async create(record: PartyRecord): Promise<boolean> {
      const data = { ...columnsOf(record), openedAt: new Date() };
      return (await db.party.createMany({ data, skipDuplicates: true })).count === 1;
    },

    /** Null if there is no such party, or it has expired. */
    async find(code: string): Promise<PartyRecord | null> {
      const row = await db.party.findFirst({ where: living(code) });
      return row && recordOf(row);
    },

    /** As `find`, but it puts the party's expiry off, and also reads who wears its crown. */
    async open(code: string): Promise<{ record: PartyRecord; crown: Crown | null } | null> {
      const [row] = await db.party.updateManyAndReturn({ where: living(code), data: { openedAt: new Date() } });
      return row ? { record: recordOf(row), crown: await findCrown(db, code) } : null;
    },

    async update(record: PartyRecord): Promise<void> {
      await db.party.updateMany({ where: { code: record.code }, data: columnsOf(record) });
      const { code, kicked } = record;
      if (kicked.length === 0) return;
      const isKicked = [{ id: { in: kicked } }, { aliases: { some: { guestId: { in: kicked } } } }];
      await db.partyMember.deleteMany({ where: { code, player: { OR: isKicked } } });
    },
  };
}
