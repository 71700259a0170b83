// The crown is not stored apart: it is worn by whoever last won or defended it in a Cup.
import type { Champion } from '#shared/protocol/party-history.ts';
import type { Db } from '../database/database.ts';
import { describeContender } from './contenders.ts';

export interface Crown {
  /** Contenders' ids. There are several if they shared the Cup. */
  holderIds: string[];
  /** When it was last won or defended, in milliseconds since 1970. */
  heldAt: number;
}

async function crownedIn(db: Db, code: string) {
  const cup = await db.partyResult.findFirst({
    where: { code, game: null, places: { some: { crown: { not: null } } } },
    include: { places: { where: { crown: { not: null }, player: { isBanned: false } }, include: { player: true } } },
    orderBy: { id: 'desc' },
  });
  return cup?.places.length ? cup : null;
}

export async function findCrown(db: Db, code: string): Promise<Crown | null> {
  const cup = await crownedIn(db, code);
  return (
    cup && { holderIds: cup.places.flatMap((own) => describeContender(own).id ?? []), heldAt: cup.endedAt.getTime() }
  );
}

export async function findChampions(db: Db, code: string): Promise<Champion[]> {
  const cup = await crownedIn(db, code);
  if (!cup) return [];
  return Promise.all(
    cup.places.map(async (own) => {
      const holder = { playerId: own.playerId, slot: own.slot };
      const win = await db.partyResult.findFirst({
        where: { code, places: { some: { ...holder, crown: 'won' } } },
        orderBy: { id: 'desc' },
      });
      const { id, endedAt } = win ?? cup;
      const defences = await db.partyPlace.count({
        where: { ...holder, crown: 'defended', result: { code, id: { gt: id } } },
      });
      return { ...describeContender(own), badge: own.badge, since: endedAt.toISOString(), defences };
    }),
  );
}
