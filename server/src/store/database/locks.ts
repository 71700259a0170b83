// Transactions that change boards take their locks first and in one order, so none can wait on another for ever.
// The functions that store a match take the same locks by these numbers, and last of all lock 4, for one board.
import type { Tx } from './database.ts';

const EVERYTHING = 1;
const ONE_THING = 2;
const STORAGE = 3;

export const LOCK_EVERYTHING = `SELECT pg_advisory_xact_lock(${EVERYTHING}, 0)`;

/** For rare work that reaches across boards and players, such as a ban or a merge. It waits for all others. */
export async function lockEverything(tx: Tx): Promise<void> {
  await tx.$executeRawUnsafe(LOCK_EVERYTHING);
}

/** Keeps `lockEverything` out until the transaction ends. */
export async function lockOutModeration(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(${EVERYTHING}::int, 0)`;
}

/** Locks players or names by their ids. Call it once in a transaction. */
export async function lockEach(tx: Tx, ids: string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock(${ONE_THING}::int, key)
    FROM (SELECT DISTINCT hashtext(id) AS key FROM unnest(${ids}::text[]) AS id ORDER BY key) AS keys`;
}

/** Keeps two uploads from both taking the last of a budget. Take it after any other lock. */
export async function lockStorage(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${STORAGE}::int, 0)`;
}
