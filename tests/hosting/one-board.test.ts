// Results from several processes meet on one board. Only a real PostgreSQL lets their transactions overlap.
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '#server/config.ts';
import { createLog } from '#server/log.ts';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import { NEWCOMER, shownRating } from '#server/store/ratings/bouts.ts';
import { openStore, type Store } from '#server/store/store.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { freshSettings } from '../support/arcade.ts';
import { matchOf, runOf } from '../support/matches.ts';
import { OPENSSL, PGBOUNCER, startPgBouncer } from '../support/pgbouncer.ts';
import { type Cluster, createDatabase, POSTGRES, startPostgres } from '../support/postgres.ts';

const BURST = 25;
const BOARDS = ['minefield.classic.easy.s1', 'minefield.classic.hard.s1'] as const;
const WARRANT = { admin: 'Admin', reason: 'A test.' };

let cluster: Cluster;

/** Three stores on one database, the last behind PgBouncer if it is installed, and players who are named by their ids. */
async function openStores(playerCount: number) {
  const url = await createDatabase(cluster.url);
  const pooled = PGBOUNCER && OPENSSL ? (await startPgBouncer(url)).url : url;
  const stores: Store[] = [];
  const warn = vi.fn();
  for (const DATABASE_URL of [url, url, pooled]) {
    const config = readConfig(await freshSettings({ DATABASE_URL }));
    const store = await openStore(config, GAMES, Object.assign(createLog(config), { warn }));
    onTestFinished(() => store.close().then(() => rmSync(config.dataDir, { recursive: true })));
    stores.push(store);
  }
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  const ask = async (sql: string, ...values: unknown[]) => (await client.query(sql, values)).rows;
  const ids = Array.from({ length: playerCount }, (_, index) => `p${`${index}`.padStart(3, '0')}`);
  await ask(
    'INSERT INTO "Player" (id, name, "nameKey", "lookKey") SELECT id, id, id, id FROM unnest($1::text[]) id',
    ids,
  );
  const storeAt = (index: number) => stores[index % stores.length] as Store;
  return {
    ask,
    storeAt,
    /** A write that fails is logged and tried again, which would hide a deadlock. */
    warn,
    players: ids.map((id) => ({ player: { id, name: id, isGuest: true } })),
    save: (match: MatchRecord, index: number) => storeAt(index).matches.save(match, () => {}),
  };
}

type Ask = Awaited<ReturnType<typeof openStores>>['ask'];

async function expectBoardsToMatchRecount(ask: Ask): Promise<void> {
  const recounted = await ask(`
    SELECT *, rank() OVER (PARTITION BY "boardId", period ORDER BY "sortKey")::int FROM (
      SELECT DISTINCT ON (1, 2, 3) "boardId", period, team, id AS "runId", "sortKey", value, "matchId"
      FROM "Run", unnest(periods) period
      WHERE status = 'ranked' AND NOT EXISTS (SELECT FROM "Player" WHERE strpos(team, id) > 0 AND "isBanned")
      ORDER BY 1, 2, 3, "sortKey", "playedAt", id) best ORDER BY 1, 2, 3`);
  const shown = await ask(`
    SELECT "boardId", period, team, "runId", "sortKey", value, "matchId", rank_of("boardId", period, "sortKey") AS rank
    FROM "Best" ORDER BY 1, 2, 3`);
  expect(shown.length).toBeGreaterThan(0);
  expect(shown).toEqual(recounted);
  expect(await ask('SELECT * FROM "Tally" WHERE count <> 0 ORDER BY 1, 2, 3, 4')).toEqual(
    await ask(`
      SELECT "boardId", period, shift, "sortKey" >> shift AS bucket, count(*)::int
      FROM "Best", generate_series(0, 30, 6) shift GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4`),
  );
}

/** Races between two of the players, each ranked on both boards, in either order. */
function racesOf(players: Parameters<typeof matchOf>[0], count: number): MatchRecord[] {
  const race = fc.record({
    table: fc.shuffledSubarray(players, { minLength: 2, maxLength: 2 }),
    boards: fc.shuffledSubarray([...BOARDS], { minLength: 2 }),
    values: fc.array(fc.nat(300_000), { minLength: 2, maxLength: 2 }),
  });
  return fc.sample(race, { seed: 1, numRuns: count }).map(({ table, boards, values }) => {
    const runs = boards.flatMap((boardId) =>
      table.map(({ player }, seat) => ({ boardId, playerIds: [player.id], value: values[seat] as number })),
    );
    return matchOf(table, { runs, isPublic: true }, 'race');
  });
}

/** Each burst fills every connection. A longer queue would outwait the pool's limit on a slow machine. */
async function inBursts<Answer>(matches: MatchRecord[], send: (match: MatchRecord, index: number) => Promise<Answer>) {
  const answers: Answer[] = [];
  for (let from = 0; from < matches.length; from += BURST) {
    const burst = matches.slice(from, from + BURST);
    answers.push(...(await Promise.all(burst.map((match, offset) => send(match, from + offset)))));
  }
  return answers;
}

describe.skipIf(!POSTGRES)('results that arrive together (need PostgreSQL)', () => {
  beforeAll(async () => {
    cluster = await startPostgres();
  });
  afterAll(() => cluster.remove());

  test('are each told the rank that counting gives at the moment of their commit', async () => {
    const { ask, players, save, warn } = await openStores(40);
    await ask('CREATE TABLE written (turn serial, "matchId" text)');
    await ask(`CREATE FUNCTION note_turn() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN INSERT INTO written ("matchId") VALUES (NEW."matchId"); RETURN NULL; END $$`);
    await ask(`CREATE TRIGGER note_turn AFTER INSERT OR UPDATE ON "Best"
      FOR EACH ROW WHEN (NEW.period = 'all') EXECUTE FUNCTION note_turn()`);
    const matches = fc
      .sample(fc.tuple(fc.constantFrom(...players), fc.nat(5000)), { seed: 1, numRuns: 150 })
      .map(([who, value]) => runOf(who, BOARDS[0], value));
    const told = (await inBursts(matches, save)).map(({ rankings }) => rankings[0]);

    const turns = await ask('SELECT "matchId" FROM written ORDER BY turn');
    expect(turns).toHaveLength(told.filter((ranking) => ranking?.isPersonalBest).length);
    const bests = new Map<string, number>();
    for (const { matchId } of turns) {
      const { playerIds = [], value = 0, rank } = told[matches.findIndex(({ id }) => id === matchId)] ?? {};
      bests.set(`${playerIds}`, value);
      expect(rank).toBe(1 + [...bests.values()].filter((other) => other < value).length);
    }
    await expectBoardsToMatchRecount(ask);
    expect(warn).not.toHaveBeenCalled();
  });

  test('are stored once though each is sent twice, and lose no step of a rating or of progress', async () => {
    const { ask, players, save, storeAt, warn } = await openStores(12);
    const levels = minefield.modes.find(({ id }) => id === 'race')?.levels ?? [];
    const races = racesOf(players, 100).map((race, index) => {
      const setup = { ...race.replay.setup, levelId: levels[index % levels.length] as string };
      return { ...race, replay: { ...race.replay, setup } };
    });
    await inBursts(races, (race, index) => Promise.all([save(race, index), save(race, index + 1)]));

    expect(await ask('SELECT count(*)::int FROM "Run"')).toEqual([{ count: 4 * races.length }]);
    await expectBoardsToMatchRecount(ask);
    for (const { id } of players.map(({ player }) => player)) {
      const steps = await ask('SELECT bout, rating FROM "Seat" WHERE "playerId" = $1 AND rating IS NOT NULL', id);
      const [last] = await ask('SELECT rating, matches FROM "Rating" WHERE "playerId" = $1', id);
      expect(last.matches).toBe(steps.length);
      // Each match began from the rating that one other had left.
      expect([...steps.map(({ bout }) => bout.ratingBefore), last.rating].sort()).toEqual(
        [shownRating(NEWCOMER), ...steps.map(({ rating }) => rating)].sort(),
      );
      const own = races.filter(({ seats }) => seats.some(({ playerId }) => playerId === id));
      const { cleared } = await storeAt(0).progress.find(id, minefield);
      expect(new Set(cleared)).toEqual(new Set(own.map(({ replay }) => replay.setup.levelId)));
    }
    expect(warn).not.toHaveBeenCalled();
  });

  test('cost no more on a crowded board, though the plans were made when it was empty', async () => {
    const { ask, players, save } = await openStores(2);
    async function pagesRead(index: number): Promise<number> {
      const match = runOf(players.slice(index, index + 1), BOARDS[0], 1000);
      await save(match, 0);
      const [{ 'QUERY PLAN': plans }] = await ask(
        `EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) SELECT publish_match('${match.id}', NULL)`,
      );
      return plans[0].Plan['Shared Hit Blocks'] + plans[0].Plan['Shared Read Blocks'];
    }
    await ask('ALTER TABLE "Best" SET (autovacuum_enabled = off)');
    await pagesRead(0);
    await ask(`INSERT INTO "Best" ("boardId", period, team, "runId", "sortKey", "playedAt", value, "matchId", seat)
      SELECT "boardId", period, 'team' || n, "runId", n * 7919 % 10000, "playedAt", value, "matchId", seat
      FROM "Best", generate_series(1, 10000) n`);
    expect(await pagesRead(1)).toBeLessThan(200);
  });

  test('leave true boards while their players are banned, merged and deleted', async () => {
    const { ask, players, save, storeAt, warn } = await openStores(12);
    const credentials = { name: 'Account', password: 'long enough to pass' };
    const { player: account } = await storeAt(0).accounts.register(null, credentials);
    const selfOf = (id: string) => ({ ...account, id, isGuest: true });
    const deeds = [
      () => storeAt(0).accounts.signIn(selfOf('p000'), { ...credentials, merge: true }),
      () => storeAt(1).admin.setBanned(WARRANT, 'p001', true),
      () => storeAt(2).admin.setBanned(WARRANT, 'p002', true),
      () => storeAt(0).accounts.delete('p003', ''),
      () => storeAt(1).admin.setBanned(WARRANT, 'p001', false),
    ];
    // Results keep arriving for as long as the deeds take.
    const races = racesOf(players, 60);
    let isDone = false;
    async function keepSaving(lane: number): Promise<void> {
      for (let index = lane; !isDone || index < races.length; index += 6) {
        await save({ ...(races[index % races.length] as MatchRecord), id: `race-${index}` }, lane);
      }
    }
    const saving = Promise.all([0, 1, 2, 3, 4, 5].map(keepSaving));
    try {
      for (const deed of deeds) await deed();
    } finally {
      isDone = true;
      await saving;
    }

    await expectBoardsToMatchRecount(ask);
    const teams = (await ask('SELECT DISTINCT team FROM "Best"')).map(({ team }) => team);
    expect(teams).toEqual(expect.arrayContaining([account.id, 'p001']));
    for (const gone of ['p000', 'p002', 'p003']) expect(teams).not.toContain(gone);
    expect(warn).not.toHaveBeenCalled();
  });
});
