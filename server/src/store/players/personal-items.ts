import { type ItemList, type ItemWrite, MAX_INLINE_ITEM_BYTES, MAX_ITEMS } from '#shared/protocol/personal-items.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Db, Tx } from '../database/database.ts';
import { lockEach } from '../database/locks.ts';
import { type Payer, reserveStorage } from '../storage/budgets.ts';

const textOf = (data: Uint8Array) => new TextDecoder().decode(data);

/** The mark of a deletion only tells other devices to drop their copy, so the oldest is the cheapest row to lose. */
async function makeRoomForItem(tx: Tx, playerId: string): Promise<void> {
  if ((await tx.personalItem.count({ where: { playerId } })) < MAX_ITEMS) return;
  const oldest = await tx.personalItem.findFirst({ where: { playerId, data: null }, orderBy: { version: 'asc' } });
  if (!oldest) throw new StatusRefusal(409, `The arcade keeps ${MAX_ITEMS} items for you: delete some drafts first.`);
  await tx.personalItem.deleteMany({ where: { playerId, key: oldest.key } });
}

/** Items are never parsed here, so a large draft costs the server's thread no more than copying it. */
export function createPersonalItems(db: Db) {
  return {
    async list(playerId: string): Promise<ItemList> {
      const rows = await db.$queryRaw<{ key: string; version: bigint; isDeleted: boolean; data: Uint8Array | null }[]>`
        SELECT key, version, data IS NULL AS "isDeleted",
          CASE WHEN octet_length(data) <= ${MAX_INLINE_ITEM_BYTES} THEN data END AS data
        FROM "PersonalItem" WHERE "playerId" = ${playerId} ORDER BY key COLLATE "C"`;
      const aliases = await db.alias.findMany({ where: { playerId } });
      return {
        items: rows.map(({ key, version, isDeleted, data }) => ({
          key,
          version: Number(version),
          text: isDeleted ? null : data ? textOf(data) : undefined,
        })),
        mergedGuests: aliases.map(({ guestId }) => guestId),
      };
    },

    async find(playerId: string, key: string): Promise<{ version: number; data: Uint8Array } | null> {
      const row = await db.personalItem.findUnique({ where: { playerId_key: { playerId, key } } });
      return row?.data ? { version: Number(row.version), data: row.data } : null;
    },

    /** Null `content` deletes the item. A write that is repeated, as after a lost answer, does nothing. */
    write(payer: Payer, key: string, { version, replaces }: ItemWrite, content: Uint8Array | null): Promise<void> {
      const { playerId, addressKey } = payer;
      const item = { version, addressKey, data: content && new Uint8Array(content) };
      return db.$transaction(async (tx) => {
        await lockEach(tx, [playerId]);
        const [stored] = await tx.$queryRaw<{ version: number; bytes: number }[]>`
          SELECT version::float8, coalesce(octet_length(data), 0) AS bytes
          FROM "PersonalItem" WHERE "playerId" = ${playerId} AND key = ${key}`;
        const current = stored?.version ?? 0;
        if (current === version) return;
        if (current !== replaces) throw new StatusRefusal(412, `This item is at version ${current}: merge with that.`);
        if (!stored) await makeRoomForItem(tx, playerId);
        await reserveStorage(tx, payer, { bytes: content?.length ?? 0, replacesBytes: stored?.bytes });
        if (stored) await tx.personalItem.updateMany({ where: { playerId, key }, data: item });
        else await tx.personalItem.createMany({ data: { playerId, key, ...item } });
      });
    },
  };
}

/** Where both have an item, the account's stays. The guest's browser has its own copy, and merges that in. */
export async function movePersonalItems(tx: Tx, guestId: string, accountId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE "PersonalItem" SET "playerId" = ${accountId}
    WHERE "playerId" = ${guestId} AND key NOT IN (SELECT key FROM "PersonalItem" WHERE "playerId" = ${accountId})`;
}

/** One at a time, since each may be large. */
export async function* exportPersonalItems(db: Db, playerId: string) {
  const keys = await db.personalItem.findMany({ where: { playerId }, select: { key: true }, orderBy: { key: 'asc' } });
  for (const { key } of keys) {
    const row = await db.personalItem.findUnique({ where: { playerId_key: { playerId, key } } });
    if (row?.data) yield { key, version: Number(row.version), text: textOf(row.data) };
  }
}
