import { type BackupSummary, backUp, TABLES } from '../backup/backup.ts';
import { restore } from '../backup/restore.ts';
import type { Database } from '../database/database.ts';
import { prune } from './prune.ts';

/** PostgreSQL keeps a session's latest counts apart, until it adds them to the totals. */
const ROWS_WRITTEN = `
  SELECT sum(n_tup_ins + n_tup_upd + n_tup_del)::text AS count FROM (
    SELECT relname, n_tup_ins, n_tup_upd, n_tup_del FROM pg_stat_user_tables
    UNION ALL SELECT relname, n_tup_ins, n_tup_upd, n_tup_del FROM pg_stat_xact_user_tables) AS counts
  WHERE relname = ANY($1)`;

/** The work on the database as a whole. `defineRelease` stores what this release needs, such as its boards. */
export function createMaintenance({ db, pool }: Database, isEmbedded: boolean, defineRelease: () => Promise<void>) {
  async function noteBackup(summary: BackupSummary): Promise<BackupSummary> {
    await db.upkeep.updateMany({ data: { backedUpAt: summary.createdAt } });
    return summary;
  }

  return {
    /** Deletes what has expired, and keeps the embedded database compact. */
    async tidy(now = new Date()): Promise<void> {
      await prune(db, now);
      // PGlite runs no background processes, so nothing else would.
      if (isEmbedded) for (const sql of ['VACUUM ANALYZE', 'CHECKPOINT']) await pool.query(sql);
    },
    /** On the embedded database, it differs whenever a table that backups hold has been written to. */
    async changeMark(): Promise<string> {
      return (await pool.query(ROWS_WRITTEN, [TABLES])).rows[0].count;
    },
    backUp: (path: string) => backUp(pool, path).then(noteBackup),
    /** When the latest backup was made, by the command or by the arcade itself. After a restore, that backup's time. */
    findBackupTime: async () => (await db.upkeep.findFirstOrThrow()).backedUpAt,
    async restore(path: string, options: { replace: boolean }): Promise<BackupSummary> {
      const summary = await restore(pool, path, options);
      await defineRelease();
      return noteBackup(summary);
    },
    isHealthy: () =>
      pool.query('SELECT 1').then(
        () => true,
        () => false,
      ),
  };
}
