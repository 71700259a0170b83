import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Refusal } from '#shared/engine/refusal.ts';
import { connectToServer } from '../database/server.ts';
import { backUp, noteBackup } from './backup.ts';
import { withTransactionSnapshot } from './snapshot.ts';

/**
 * Backs up a PostgreSQL server's arcade without opening or migrating it, so one that a start refuses can still be
 * saved. The backup passes through a file in `dataDir`, so that a slow reader never holds the database.
 */
export async function backUpUnserved(url: string, dataDir: string, read: (backup: Readable) => Promise<void>) {
  const { pool, hasArcade, close } = await connectToServer(url);
  const spool = await mkdtemp(join(dataDir, 'backup-'));
  try {
    if (!hasArcade) throw new Refusal('There is no arcade in the database of DATABASE_URL.');
    const path = join(spool, 'backup');
    await noteBackup(pool, await backUp(pool, path, withTransactionSnapshot));
    await read(createReadStream(path));
  } finally {
    await Promise.all([close(), rm(spool, { recursive: true })]);
  }
}
