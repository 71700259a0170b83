// A player's row holds only what they have unlocked, so that a party can show it without asking about their awards.
import type { OutfitChange } from '#shared/protocol/medals.ts';
import { describeNeeds, SLOTS, unlockedBy, WEARABLES, wornIn } from '#shared/trophies/wardrobe.ts';
import { orNotFound, StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { bestAwardsOf, COURSES, FEATS } from './awards.ts';

async function unlockedIdsOf(tx: Tx, playerId: string): Promise<string[]> {
  const keys = [...COURSES, ...FEATS].map(({ id }) => id);
  const bests = await bestAwardsOf((query) => tx.$queryRaw(query), playerId, keys);
  const medals = COURSES.map(({ id }) => bests.get(id)?.tier ?? 0);
  return unlockedBy({ medals, featIds: FEATS.map(({ id }) => id).filter((id) => bests.has(id)) }).map(({ id }) => id);
}

async function requireUnlocked(tx: Tx, playerId: string, { slot, id }: OutfitChange): Promise<void> {
  if (id === null) return;
  const wearable = orNotFound(
    WEARABLES.find((each) => each.slot === slot && each.id === id),
    `${slot} "${id}"`,
  );
  if ((await unlockedIdsOf(tx, playerId)).includes(id)) return;
  throw new StatusRefusal(403, `That ${slot} takes ${describeNeeds(wearable, FEATS)}.`);
}

export async function changeOutfit(tx: Tx, playerId: string, change: OutfitChange): Promise<string> {
  await requireUnlocked(tx, playerId, change);
  const where = { id: playerId };
  const former = (await tx.player.findUniqueOrThrow({ where })).outfit;
  const outfit = SLOTS.flatMap((slot) => (slot === change.slot ? change.id : wornIn(former, slot)) ?? []).join(' ');
  await tx.player.update({ where, data: { outfit } });
  return outfit;
}

/** After a void: these players take off whatever their remaining awards do not unlock. */
export async function trimOutfits(tx: Tx, playerIds: string[]): Promise<void> {
  for (const { id, outfit } of await tx.player.findMany({ where: { id: { in: playerIds }, outfit: { not: '' } } })) {
    const unlocked = await unlockedIdsOf(tx, id);
    const kept = outfit.split(' ').filter((worn) => unlocked.includes(worn));
    await tx.player.update({ where: { id }, data: { outfit: kept.join(' ') } });
  }
}

/** An account that wears nothing takes on what its guest wore. */
export async function moveOutfit(tx: Tx, guestId: string, accountId: string): Promise<void> {
  const { outfit } = await tx.player.findUniqueOrThrow({ where: { id: guestId } });
  await tx.player.updateMany({ where: { id: accountId, outfit: '' }, data: { outfit } });
}
