import type { PastRound } from '#shared/engine/evening-up.ts';
import type { BotRequest, Selection } from '#shared/engine/game.ts';
import type { Occupant } from '#shared/protocol/news.ts';
import { Prisma, type Party as Row } from '../generated/client.ts';
import type { Db } from './database/database.ts';
import { daysAgo } from './periods.ts';

/** A link works for this long after it was last opened. */
export const PARTY_DAYS = 30;

/** A series or a Cup. */
export interface Contest {
  plan: { kind: 'series'; game: string; wins: number } | { kind: 'cup'; playlist: readonly string[] };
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
  cupLaps: number;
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
}

function columnsOf({ code, hostId, game, isLocked, kicked, regulars, contest, handicaps }: PartyRecord) {
  const json = (contest as Prisma.InputJsonObject | null) ?? Prisma.DbNull;
  return {
    code,
    hostId,
    game,
    isLocked,
    kicked,
    regulars,
    contest: json,
    handicaps: handicaps as Prisma.InputJsonObject | undefined,
  };
}

function recordOf({ code, hostId, game, isLocked, kicked, regulars, contest, handicaps }: Row): PartyRecord {
  const stored = {
    contest: contest as StoredContest | null,
    handicaps: (handicaps ?? undefined) as Handicaps | undefined,
  };
  return { code, hostId, game, isLocked, kicked, regulars, ...stored };
}

const living = (code: string) => ({ code, isClosed: false, openedAt: { gt: daysAgo(PARTY_DAYS) } });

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

    /** As `find`, but it puts the party's expiry off. */
    async open(code: string): Promise<PartyRecord | null> {
      const [row] = await db.party.updateManyAndReturn({ where: living(code), data: { openedAt: new Date() } });
      return row ? recordOf(row) : null;
    },

    async update(record: PartyRecord): Promise<void> {
      await db.party.updateMany({ where: { code: record.code }, data: columnsOf(record) });
    },
  };
}
