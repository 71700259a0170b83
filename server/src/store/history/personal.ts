// One player's part in parties: to export it, to move it to an account, and to erase it.
import type { Prisma } from '../../generated/client.ts';
import type { Db, Tx } from '../database/database.ts';
import { type Handicaps, rekeyHandicaps } from '../parties.ts';

/** A party's handicaps know a merged guest by their old id until they next come. */
async function idsOf(tx: Tx, playerId: string): Promise<string[]> {
  return [playerId, ...(await tx.alias.findMany({ where: { playerId } })).map(({ guestId }) => guestId)];
}

const partiesWith = (playerId: string): Prisma.PartyWhereInput => ({
  OR: [
    { hostId: playerId },
    { members: { some: { playerId } } },
    { results: { some: { places: { some: { playerId } } } } },
  ],
});

/** Whether a key of the handicaps is one of these players, or a sharer at their screen. */
const isAnyOf = (ids: string[], key: string) => ids.some((id) => key === id || key.startsWith(`${id}+`));

/** It leaves out what the others did. */
export async function* partiesOf(db: Db, playerId: string) {
  const ids = await idsOf(db, playerId);
  const members = { where: { playerId }, select: { seenAt: true } };
  for (const party of await db.party.findMany({ where: partiesWith(playerId), include: { members } })) {
    const { code, name, hostId } = party;
    const places = await db.partyPlace.findMany({
      where: { playerId, result: { code } },
      omit: { playerId: true, resultId: true, position: true },
      include: { result: { omit: { id: true, code: true } } },
      orderBy: { resultId: 'asc' },
    });
    const handicaps = party.handicaps as Handicaps | null;
    yield {
      code,
      name,
      isHost: hostId === playerId,
      seenAt: party.members[0]?.seenAt ?? null,
      handicaps: handicaps && rekeyHandicaps(handicaps, (key) => (isAnyOf(ids, key) ? key : null)),
      results: places.map(({ result, ...own }) => ({ ...result, ...own })),
    };
  }
}

export async function moveToAccount(tx: Tx, guestId: string, accountId: string): Promise<void> {
  const guests = { where: { playerId: guestId } };
  const memberships = await tx.partyMember.findMany({
    where: { ...guests.where, NOT: { party: { kicked: { has: accountId } } } },
  });
  await tx.partyMember.createMany({
    data: memberships.map((own) => ({ ...own, playerId: accountId })),
    skipDuplicates: true,
  });
  await tx.partyPlace.updateMany({ ...guests, data: { playerId: accountId } });
  await tx.party.updateMany({ where: { hostId: guestId }, data: { hostId: accountId } });
}

/** Call it before the player is deleted. Their places stay, without a name, unless the party had no other member. */
export async function eraseFromParties(tx: Tx, playerId: string): Promise<void> {
  await tx.party.deleteMany({ where: { isClosed: false, members: { some: { playerId }, every: { playerId } } } });
  const ids = await idsOf(tx, playerId);
  for (const { code, handicaps } of await tx.party.findMany({ where: partiesWith(playerId) })) {
    if (!handicaps) continue;
    const others = rekeyHandicaps(handicaps as unknown as Handicaps, (key) => (isAnyOf(ids, key) ? null : key));
    await tx.party.update({ where: { code }, data: { handicaps: others as unknown as Prisma.InputJsonObject } });
  }
  await tx.partyPlace.updateMany({ where: { playerId }, data: { name: null } });
}
