import { StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { lockEach } from '../database/locks.ts';
import { lookKey, nameKey } from './name-keys.ts';

const GUEST_SUFFIX = ' (guest)';
const KEYS_A_BATCH = 2000;

/** Finds the players, or the levels, whose names hold this text. Prisma hands `contains` to LIKE as it is. */
export function nameHolds(text: string) {
  return { nameKey: { contains: nameKey(text).replace(/[\\%_]/g, '\\$&') } };
}

/** The columns that hold a name. */
export function nameColumns(name: string) {
  return { name, nameKey: nameKey(name), lookKey: lookKey(name) };
}

function lookingLike(name: string) {
  return { OR: [{ nameKey: nameKey(name) }, { lookKey: lookKey(name) }] };
}

/** Refuses a name that could pass for another player's account. It holds until the transaction ends. */
export async function requireFreeName(tx: Tx, name: string, playerId: string): Promise<void> {
  await lockEach(tx, [nameKey(name), lookKey(name)]);
  const owners = await tx.player.count({
    where: { ...lookingLike(name), accountKey: { not: null }, id: { not: playerId } },
  });
  if (owners > 0) throw new StatusRefusal(409, `"${name}" belongs to a registered player: sign in, or choose another.`);
}

/**
 * Reserves a name for an account, and returns the account's columns. A guest who could now pass for that account
 * keeps their own name whole, with a mark after it.
 */
export async function claimName(tx: Tx, name: string, playerId: string) {
  await requireFreeName(tx, name, playerId);
  const guests = { accountKey: null, id: { not: playerId } };
  for (const theirs of await tx.player.groupBy({ by: ['name'], where: { ...guests, ...lookingLike(name) } })) {
    await tx.player.updateMany({ where: { ...guests, ...theirs }, data: nameColumns(theirs.name + GUEST_SUFFIX) });
  }
  return { ...nameColumns(name), accountKey: nameKey(name) };
}

/** Works out the keys that a migration has emptied, after an upgrade or the restore of an older backup. */
export async function fillNameKeys(tx: Tx): Promise<void> {
  const select = { id: true, name: true };
  const players = await tx.player.findMany({ where: { lookKey: '' }, select });
  while (players.length > 0) {
    const keys = players.splice(-KEYS_A_BATCH).map(({ id, name }) => ({ id, ...nameColumns(name) }));
    await tx.$executeRaw`
      UPDATE "Player" player SET "nameKey" = keys."nameKey", "lookKey" = keys."lookKey",
        "accountKey" = CASE WHEN "accountKey" IS NOT NULL THEN keys."nameKey" END
      FROM json_to_recordset(${JSON.stringify(keys)}::json) AS keys(id text, "nameKey" text, "lookKey" text)
      WHERE player.id = keys.id`;
  }
  for (const { id, name } of await tx.publishedLevel.findMany({ where: { nameKey: '' }, select })) {
    await tx.publishedLevel.update({ where: { id }, data: { nameKey: nameKey(name) } });
  }
}
