// The budgets of each player, each address and the arcade. Use is summed from the uploads themselves, so a deletion,
// a merge or a restore has no count to keep up. A banned player's uploads count against nobody: they stay for as long
// as the arcade has room, and so come back if the ban is lifted, but they are evicted when others need that room.
// The same goes for what a deleted player leaves behind, which nobody else could ever free.
import { StatusRefusal } from '../../refusals.ts';
import type { Tx } from '../database/database.ts';
import { lockStorage } from '../database/locks.ts';
import { readPolicy } from '../moderation/policy.ts';
import { ALL_UPLOADS, SMALLEST_UPLOAD_BYTES, UPLOADS } from './uploads.ts';

const MEGABYTE = 1024 * 1024;

/** Whose budgets an upload counts against. Its row keeps both. */
export interface Payer {
  playerId: string;
  /** Stands for the address that it came from, if that is known. */
  addressKey: number | null;
}

export interface UploadSize {
  bytes: number;
  /** The size of the upload that this one takes the place of. */
  replacesBytes?: number | undefined;
}

/** In bytes. The first three leave out what is evictable. */
type Use = Record<'player' | 'address' | 'arcade' | 'evictable', number>;

async function measureUse(tx: Tx, { playerId, addressKey }: Payer): Promise<Use> {
  const [use] = await tx.$queryRaw<[Use]>`
    SELECT coalesce(sum(bytes) FILTER (WHERE "playerId" = ${playerId}), 0)::float8 AS player,
      coalesce(sum(bytes) FILTER (WHERE NOT "isEvictable" AND "addressKey" = ${addressKey}::int), 0)::float8 AS address,
      coalesce(sum(bytes) FILTER (WHERE NOT "isEvictable"), 0)::float8 AS arcade,
      coalesce(sum(bytes) FILTER (WHERE "isEvictable"), 0)::float8 AS evictable
    FROM ${ALL_UPLOADS}`;
  return use;
}

/** Frees at least this many bytes, and within a kind begins with whoever stores most. */
async function evict(tx: Tx, bytesNeeded: number): Promise<void> {
  const holdings = await tx.$queryRaw<{ kind: number; playerId: string; bytes: number }[]>`
    SELECT kind, "playerId", sum(bytes)::float8 AS bytes FROM ${ALL_UPLOADS}
    WHERE "isEvictable" GROUP BY kind, "playerId" ORDER BY kind, bytes DESC`;
  let freed = 0;
  for (const { kind, playerId, bytes } of holdings) {
    if (freed >= bytesNeeded) return;
    await UPLOADS[kind]?.evict(tx, playerId);
    freed += bytes;
  }
}

function growthOf({ bytes, replacesBytes }: UploadSize): number {
  const counted = (size: number) => Math.max(size, SMALLEST_UPLOAD_BYTES);
  return counted(bytes) - (replacesBytes === undefined ? 0 : counted(replacesBytes));
}

/**
 * Makes room for an upload, or answers with why there is none. Call it in the transaction that writes the upload,
 * before the write and after any other lock. An upload that is no larger than the one it replaces always fits.
 */
export async function tryToReserve(tx: Tx, payer: Payer, size: UploadSize): Promise<string | null> {
  const growth = growthOf(size);
  if (growth <= 0) return null;
  await lockStorage(tx);
  const { playerMegabytes, addressMegabytes, arcadeMegabytes } = await readPolicy(tx);
  const use = await measureUse(tx, payer);
  const excess = (bytes: number, megabytes: number) => bytes + growth - megabytes * MEGABYTE;
  if (excess(use.player, playerMegabytes) > 0) {
    return `You have used your ${playerMegabytes} MB on this arcade: delete some saves or drafts first.`;
  }
  if (excess(use.address, addressMegabytes) > 0) {
    return `Players on your network have used their ${addressMegabytes} MB on this arcade: delete some saves or drafts, or ask an admin.`;
  }
  if (excess(use.arcade, arcadeMegabytes) > 0) return "This arcade's storage is full: ask an admin to make room.";
  const bytesNeeded = excess(use.arcade + use.evictable, arcadeMegabytes);
  if (bytesNeeded > 0) await evict(tx, bytesNeeded);
  return null;
}

/** The same as `tryToReserve`, but it throws the refusal. */
export async function reserveStorage(tx: Tx, payer: Payer, size: UploadSize): Promise<void> {
  const refusal = await tryToReserve(tx, payer, size);
  if (refusal) throw new StatusRefusal(409, refusal);
}
