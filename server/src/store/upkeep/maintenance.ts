import { Prisma } from '../../generated/client.ts';
import { type BackupSummary, backUp, isBackedUp, noteBackup } from '../backup/backup.ts';
import { restore } from '../backup/restore.ts';
import { withCopyOnWriteSnapshot, withTransactionSnapshot } from '../backup/snapshot.ts';
import type { Database } from '../database/database.ts';
import { prune } from './prune.ts';

const TABLES: string[] = Object.values(Prisma.ModelName);
/** About as much as can be dead rows, and as a start after a crash has to go through again. */
const MOST_LOGGED_BYTES = 64 * 1024 * 1024;

/** PostgreSQL keeps a session's latest counts apart, until it adds them to the totals. */
const ROWS_WRITTEN = `
  SELECT sum(n_tup_ins + n_tup_upd + n_tup_del)::text AS count FROM (
    SELECT relname, n_tup_ins, n_tup_upd, n_tup_del FROM pg_stat_user_tables
    UNION ALL SELECT relname, n_tup_ins, n_tup_upd, n_tup_del FROM pg_stat_xact_user_tables) AS counts
  WHERE relname = ANY($1)`;

/** The work on the database as a whole. `defineRelease` stores what this release needs, such as its boards. */
export function createMaintenance({ db, pool, isEmbedded, isBusy }: Database, defineRelease: () => Promise<void>) {
  let turn: Promise<unknown> = Promise.resolve();
  /** On the embedded database a backup holds no lock, so this keeps a restore, a vacuum or another backup out of it. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (!isEmbedded) return work();
    const done = turn.then(work);
    turn = done.catch(() => {});
    return done;
  }

  /** PGlite runs no background processes, so nothing else would. Players' queries get their turn between tables. */
  const compact = () =>
    inTurn(async () => {
      for (const table of TABLES) await pool.query(`VACUUM ANALYZE "${table}"`);
      // This one finds only the catalogue left to do.
      for (const sql of ['VACUUM', 'CHECKPOINT']) await pool.query(sql);
    });

  return {
    /** Deletes what has expired, and keeps the embedded database compact. */
    async tidy(now = new Date()): Promise<void> {
      await prune(db, now);
      if (isEmbedded) await compact();
    },
    /** For the embedded database, which would otherwise grow with every overwritten save until the next `tidy`. */
    async compactIfGrown(): Promise<void> {
      const logged = 'SELECT pg_current_wal_lsn() - redo_lsn AS bytes FROM pg_control_checkpoint()';
      if (Number((await pool.query(logged)).rows[0].bytes) > MOST_LOGGED_BYTES) await compact();
    },
    /** On the embedded database, it differs whenever a table that backups hold has been written to. */
    async changeMark(): Promise<string> {
      return (await pool.query(ROWS_WRITTEN, [TABLES.filter(isBackedUp)])).rows[0].count;
    },
    async backUp(path: string): Promise<BackupSummary> {
      const withSnapshot = isEmbedded ? withCopyOnWriteSnapshot : withTransactionSnapshot;
      return noteBackup(pool, await inTurn(() => backUp(pool, path, withSnapshot)));
    },
    /** When the latest backup was made, by the command or by the arcade itself. After a restore, that backup's time. */
    findBackupTime: async () => (await db.upkeep.findFirstOrThrow()).backedUpAt,
    async restore(path: string, options: { replace: boolean }): Promise<BackupSummary> {
      const summary = await inTurn(() => restore(pool, path, options));
      await defineRelease();
      return noteBackup(pool, summary);
    },
    /** An embedded database that is at work is up, and the question must not wait for the work to end. */
    isHealthy: async () =>
      isBusy() ||
      pool.query('SELECT 1').then(
        () => true,
        () => false,
      ),
  };
}
