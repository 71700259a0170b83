import pg from 'pg';
import { nameKey } from '#server/store/players/name-keys.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { startPostgres } from './postgres.ts';
import { ServerProcess } from './server-process.ts';

export const CROWDED_BOARD = 'minefield.classic.hard.s1';

/** From 1. */
export function crowdId(index: number): string {
  return index.toString(16).padStart(16, '0');
}

/**
 * Each score has its own player, match, seat and replay, of 256 bytes that do not compress. Times start at 30 s and
 * thin out exponentially.
 */
export async function fillBoard(client: Pick<pg.Client, 'query'>, scores: number): Promise<void> {
  await client.query(`
    SELECT setseed(0.5);
    CREATE TEMP TABLE made AS
      SELECT n, lpad(to_hex(n), 16, '0') AS id, (30000 - 60000 * ln(1 - random()))::int AS ms,
        now() - n * interval '1 second' AS at
      FROM generate_series(1, ${scores}) AS n;
    -- These rows refer to one another by construction, so the checks of their keys are skipped.
    SET session_replication_role = replica;
    INSERT INTO "Player" (id, name, "nameKey", "lookKey") SELECT id, 'Player ' || n, '${nameKey('Player')}' || n, id FROM made;
    INSERT INTO "Match" (id, game, mode, "levelId", finished, "isPublic", "endedAt")
      SELECT id, 'minefield', 'classic', 'hard', true, false, at FROM made;
    INSERT INTO "Seat" ("matchId", seat, "playerId", score, place, "hasQuit") SELECT id, 0, id, 0, 1, false FROM made;
    INSERT INTO "LevelContent" (hash, data) VALUES ('level', '');
    INSERT INTO "Replay" ("matchId", "rulesId", "levelHash", data)
      SELECT id, '${RULES_IDS.minefield}', 'level',
        sha512(int4send(n)) || sha512(int4send(-n)) || sha512(int8send(n)) || sha512(int8send(-n)) FROM made;
    INSERT INTO "Run" (id, "matchId", "boardId", team, value, "sortKey", "playedAt", periods, status)
      SELECT n, id, '${CROWDED_BOARD}', id, ms, ms, at, '{all}', 'ranked' FROM made;
    INSERT INTO "Runner" ("playerId", "boardId", "runId") SELECT id, '${CROWDED_BOARD}', n FROM made;
    ALTER TABLE "Best" ENABLE ALWAYS TRIGGER tally_inserted;
    INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat)
      SELECT '${CROWDED_BOARD}', 'all', id, n, ms, at, ms, id, 0 FROM made;
    RESET session_replication_role;
    DROP TABLE made`);
  await client.query('VACUUM ANALYZE');
  await client.query('CHECKPOINT');
}

/** The built server, on a private PostgreSQL that holds this many scores on one board. */
export async function withCrowdedArcade(
  scores: number,
  work: (server: ServerProcess, client: pg.Client) => Promise<void>,
): Promise<void> {
  const cluster = await startPostgres();
  const client = new pg.Client(cluster.url);
  const server = await ServerProcess.create({ DATABASE_URL: cluster.url });
  try {
    await client.connect();
    await server.start();
    console.error(`Filling a board with ${scores} scores.`);
    await fillBoard(client, scores);
    await work(server, client);
  } finally {
    await Promise.all([client.end(), server.remove()]);
    await cluster.remove();
  }
}
