import type { Selection } from '#shared/engine/game.ts';
import type { CrownFeat } from '#shared/protocol/party-history.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockOutModeration } from '../database/locks.ts';
import { parseContenderId } from './contenders.ts';

export interface PlaceRecord {
  /** Null for a bot. */
  contenderId: string | null;
  name: string;
  badge: number;
  place: number;
  /** These two are for a Cup. */
  points?: number;
  crown?: CrownFeat;
  /** These three are for a round. */
  matchId?: string;
  seat?: number;
  handicap?: number;
}

export interface ResultRecord {
  /** Writing the same key twice stores it once. */
  key: string;
  /** Null for a Cup. */
  round: Omit<Selection, 'options'> | null;
  /** Best first. */
  places: PlaceRecord[];
}

/** What one moment adds to a party's history. */
export interface HistoryUpdate {
  at: Date;
  /** Those who become members, or have been seen again. */
  memberIds: string[];
  results: ResultRecord[];
}

/** A guest may have merged with an account meanwhile. Whoever has been deleted has no id. */
async function findTodaysIds(tx: Tx, ids: string[]): Promise<Map<string, string>> {
  const players = await tx.player.findMany({
    where: { id: { in: ids } },
    select: { id: true },
  });
  const aliases = await tx.alias.findMany({ where: { guestId: { in: ids } } });
  return new Map([
    ...players.map(({ id }) => [id, id] as const),
    ...aliases.map(({ guestId, playerId }) => [guestId, playerId] as const),
  ]);
}

function rowOf({ contenderId, name, handicap = 0, ...rest }: PlaceRecord, todaysIds: Map<string, string>) {
  if (contenderId === null) return { ...rest, handicap, slot: 0, name };
  const { playerId: formerId, slot } = parseContenderId(contenderId);
  const playerId = todaysIds.get(formerId);
  // A player's own name is filled in on the way out, so that a new name, or a deletion, shows in old results too.
  return { ...rest, handicap, slot, playerId, name: playerId && slot > 0 ? name : null };
}

/** It also puts the party's expiry off, and does nothing for a party that has been deleted. */
export function writeHistory(db: Db, code: string, { at, memberIds, results }: HistoryUpdate): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockOutModeration(tx);
    const [party] = await tx.party.updateManyAndReturn({
      where: { code },
      data: { openedAt: at },
      select: { kicked: true },
    });
    if (!party) return;
    const placed = results.flatMap(({ places }) => places.flatMap(({ contenderId }) => contenderId ?? []));
    const todaysIds = await findTodaysIds(tx, [...memberIds, ...placed.map((id) => parseContenderId(id).playerId)]);
    const members = new Set(memberIds.flatMap((id) => (party.kicked.includes(id) ? [] : (todaysIds.get(id) ?? []))));
    await tx.$executeRaw`
      INSERT INTO "PartyMember" (code, "playerId", "seenAt") SELECT ${code}, unnest(${[...members]}::text[]), ${at}
      ON CONFLICT (code, "playerId") DO UPDATE SET "seenAt" = excluded."seenAt"`;
    for (const { key, round, places } of results) {
      const data = { key, code, endedAt: at, ...round };
      const [added] = await tx.partyResult.createManyAndReturn({ data, skipDuplicates: true });
      if (!added) continue;
      await tx.partyPlace.createMany({
        data: places.map((own, position) => ({ ...rowOf(own, todaysIds), resultId: added.id, position })),
      });
    }
  });
}
