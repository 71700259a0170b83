import { join } from 'node:path';
import type { Game } from '#shared/engine/game.ts';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import { WorkerPool } from '../workers/worker-pool.ts';
import { createAnnouncements } from './boards/announcements.ts';
import { createBoards } from './boards/boards.ts';
import { createDailies } from './boards/dailies.ts';
import { defineBuiltInBoards, definePublishedBoards } from './boards/seasons.ts';
import { createStandings } from './boards/standings.ts';
import { createChallenges } from './challenges.ts';
import { openDatabase, type Tx } from './database/database.ts';
import { lockEverything } from './database/locks.ts';
import { createPartyHistory } from './history/history.ts';
import { createInvites } from './invites.ts';
import { defineExamples } from './levels/examples.ts';
import { createLevels } from './levels/levels.ts';
import type { MatchRecord } from './matches/match-record.ts';
import { writeMatch } from './matches/matches.ts';
import { findOutline } from './matches/outline.ts';
import { findReplayFile, storeRules } from './matches/replays.ts';
import { WaitingMatches } from './matches/waiting-matches.ts';
import { createAdmin } from './moderation/admin.ts';
import { createPolicy } from './moderation/policy.ts';
import { createReports } from './moderation/reports.ts';
import { createParties } from './parties.ts';
import { createAccounts } from './players/accounts.ts';
import { fillNameKeys } from './players/names.ts';
import { createPersonalItems } from './players/personal-items.ts';
import { createPlayers } from './players/players.ts';
import { createProfiles } from './players/profiles.ts';
import { createProgress } from './players/progress.ts';
import { createSaves } from './players/saves.ts';
import { createSignIns } from './players/sign-ins.ts';
import { watchRejoinTables, withPromptRejoins } from './rejoining.ts';
import { awardStoredRuns } from './trophies/awards.ts';
import { createTrophies } from './trophies/trophies.ts';
import { createMaintenance } from './upkeep/maintenance.ts';

/** After an upgrade this goes through every stored run, which on a small machine can outlast the usual limit. */
const DEFINING_TIMEOUT_MS = 3_600_000;

/** The caller holds the data folder. */
export async function openStore(config: Config, games: readonly Game[], log: Log) {
  const database = await openDatabase(config);
  const { db } = database;
  const defineRelease = async (tx: Tx) => {
    await lockEverything(tx);
    await storeRules(tx);
    await defineBuiltInBoards(tx, games);
    await defineExamples(tx, games);
    await definePublishedBoards(tx, games);
    await awardStoredRuns(tx);
    await fillNameKeys(tx);
    if (database.isEmbedded) await watchRejoinTables(tx);
  };
  const runDefinition = () => db.$transaction(defineRelease, { timeout: DEFINING_TIMEOUT_MS });
  await runDefinition().catch(async (error) => {
    await database.close();
    throw error;
  });
  const workers = new WorkerPool();
  const waiting = new WaitingMatches(
    join(config.dataDir, 'waiting'),
    (match) => writeMatch(database, games, workers, match),
    log,
  );
  await waiting.resume();

  return {
    ...withPromptRejoins(database, {
      players: createPlayers(db),
      signIns: createSignIns(db),
      invites: createInvites(db),
    }),
    accounts: createAccounts(db),
    profiles: createProfiles(database),
    standings: createStandings(db),
    admin: createAdmin(db),
    policy: createPolicy(db),
    reports: createReports(db),
    /** For large files that are not stored, such as a draft that is brought to a party. */
    workers,
    saves: createSaves(db, workers),
    personalItems: createPersonalItems(db),
    levels: createLevels(db, games, workers),
    parties: createParties(db),
    partyHistory: createPartyHistory(db),
    challenges: createChallenges(db, games, workers),
    dailies: createDailies(db),
    boards: createBoards(database, games),
    announcements: createAnnouncements(database, games),
    progress: createProgress(db),
    trophies: createTrophies(database, games),
    matches: {
      /**
       * Settles once the match is in the database. While the database is down the match waits in a file, also through
       * a restart, and `onWaiting` is called.
       */
      save: (match: MatchRecord, onWaiting: () => void) => waiting.save(match, onWaiting),
      countWaiting: () => waiting.size,
      /** Throws a `Refusal` while the replay is sealed. */
      findReplayFile: (id: string, addressKey: number | null = null) => findReplayFile(db, workers, id, addressKey),
      findOutline: (id: string) => findOutline(db, id),
      /** The source of a rules module, this release's or an earlier one's. */
      findRules: async (id: string) => (await db.rulesModule.findUnique({ where: { id } }))?.code ?? null,
    },
    ...createMaintenance(database, runDefinition),
    async close(): Promise<void> {
      await waiting.close();
      await workers.close();
      await database.close();
    },
  };
}

/** Everything the server keeps. */
export type Store = Awaited<ReturnType<typeof openStore>>;
