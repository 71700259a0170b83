import { join } from 'node:path';
import type { Game } from '#shared/engine/game.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { createBoards } from './boards.ts';
import { createDailies } from './dailies.ts';
import { openDatabase } from './database.ts';
import { lockEverything } from './locks.ts';
import { writeMatch } from './matches.ts';
import { Outbox } from './outbox.ts';
import { createParties } from './parties.ts';
import { createPlayers } from './players.ts';
import { findProgress } from './progress.ts';
import { findReplay, storeRules } from './replays.ts';
import { defineBuiltInBoards } from './seasons.ts';
import type { MatchRecord } from './store.ts';

/** The caller holds the data folder. */
export async function openStore(config: Config, games: readonly Game[], log: Log) {
  const database = await openDatabase(config);
  const { db } = database;
  await db.$transaction(async (tx) => {
    await lockEverything(tx);
    await storeRules(tx);
    await defineBuiltInBoards(tx, games);
  });
  const outbox = new Outbox(join(config.dataDir, 'waiting'), (match) => writeMatch(db, games, match), log);
  await outbox.resume();

  return {
    players: createPlayers(db),
    parties: createParties(db),
    dailies: createDailies(db),
    boards: createBoards(db),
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
