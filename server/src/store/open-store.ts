import { join } from 'node:path';
import type { Game } from '#shared/engine/game.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { createAccounts } from './accounts.ts';
import { createAdmin } from './admin.ts';
import { type BackupSummary, backUp } from './backup.ts';
import { createBoards } from './boards.ts';
import { createDailies } from './dailies.ts';
import { openDatabase, type Tx } from './database.ts';
import { createLevels } from './levels.ts';
import { lockEverything } from './locks.ts';
import { writeMatch } from './matches.ts';
import { Outbox } from './outbox.ts';
import { createParties } from './parties.ts';
import { createPlayers } from './players.ts';
import { createProfiles } from './profiles.ts';
import { findProgress } from './progress.ts';
import { prune } from './prune.ts';
import { findReplay, storeRules } from './replays.ts';
import { restore } from './restore.ts';
import { createSaves } from './saves.ts';
import { defineBuiltInBoards } from './seasons.ts';
import type { MatchRecord } from './store.ts';
import { createTables } from './tables.ts';

/** The caller holds the data folder. */
export async function openStore(config: Config, games: readonly Game[], log: Log) {
  const database = await openDatabase(config);
  const { db } = database;
  const defineRelease = async (tx: Tx) => {
    await lockEverything(tx);
    await storeRules(tx);
    await defineBuiltInBoards(tx, games);
  };
  await db.$transaction(defineRelease);
  const outbox = new Outbox(join(config.dataDir, 'waiting'), (match) => writeMatch(db, games, match), log);
  await outbox.resume();

  return {
    players: createPlayers(db),
    accounts: createAccounts(db),
    profiles: createProfiles(database),
    tables: createTables(db),
    admin: createAdmin(db),
    saves: createSaves(db),
    levels: createLevels(db, games),
    parties: createParties(db),
    dailies: createDailies(db),
    boards: createBoards(database, games),
    progress: {
      /** Saving a match moves it on. */
      find: (playerId: string, game: string) => findProgress(db, playerId, game),
    },
    matches: {
      /**
       * Settles once the match is in the database. While the database is down the match waits in a file, also through
       * a restart, and `onWaiting` is called.
       */
      save: (match: MatchRecord, onWaiting: () => void) => outbox.save(match, onWaiting),
      countWaiting: () => outbox.size,
      /** Throws a `Refusal` while the replay is sealed. */
      findReplay: (id: string) => findReplay(db, id),
      /** The source of a rules module, this release's or an earlier one's. */
      findRules: async (id: string) => (await db.rulesModule.findUnique({ where: { id } }))?.code ?? null,
    },
    /** Deletes what has expired, and keeps the embedded database compact. */
    async tidy(now = new Date()): Promise<void> {
      await prune(db, now);
      // PGlite runs no background processes, so nothing else would.
      if (!config.databaseUrl) for (const sql of ['VACUUM ANALYZE', 'CHECKPOINT']) await database.pool.query(sql);
    },
    /** It differs whenever anything has been written. */
    async changeMark(): Promise<string> {
      return (await database.pool.query('SELECT pg_snapshot_xmax(pg_current_snapshot()) AS mark')).rows[0].mark;
    },
    backUp: (path: string) => backUp(database.pool, path),
    async restore(path: string, options: { replace: boolean }): Promise<BackupSummary> {
      const summary = await restore(database.pool, path, options);
      await db.$transaction(defineRelease);
      return summary;
    },
    isHealthy: () =>
      database.pool.query('SELECT 1').then(
        () => true,
        () => false,
      ),
    async close(): Promise<void> {
      await outbox.close();
      await database.close();
    },
  };
}
