// PostgreSQL as hosts really have it: each set-up works, or is refused in one sentence with its remedy.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readConfig } from '#server/config.ts';
import { openDatabase } from '#server/store/database/database.ts';
import type { BoardPage } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { refusalOf, tricade } from '../support/command.ts';
import { scratchFolder } from '../support/daemons.ts';
import { runOf, save } from '../support/matches.ts';
import { OPENSSL, PGBOUNCER, startPgBouncer } from '../support/pgbouncer.ts';
import { type Cluster, createDatabase, POSTGRES, startPostgres } from '../support/postgres.ts';
import { type Facts, readArcade } from '../support/sample-arcade.ts';

const BOARD = 'minefield.classic.easy.s1';
const RELEASED = 'tests/fixtures/0.1.0';
const RELEASED_SQL = gunzipSync(readFileSync(`${RELEASED}/database.sql.gz`)).toString();
const FACTS: Facts = JSON.parse(readFileSync(`${RELEASED}/facts.json`, 'utf8'));
const ODD_SETTINGS = [
  "timezone = 'Pacific/Auckland'",
  "datestyle = 'SQL, DMY'",
  'bytea_output = escape',
  'extra_float_digits = -10',
  'synchronous_commit = off',
  "default_transaction_isolation = 'serializable'",
  'standard_conforming_strings = off',
];

let cluster: Cluster;

async function ask(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return [await client.query(sql).finally(() => client.end())].flat().at(-1)?.rows ?? [];
}

/** A new database, with addresses for its superuser and for the plain role `player`. `DB` stands for its name. */
async function databaseWith(...statements: string[]) {
  const admin = await createDatabase(cluster.url);
  for (const sql of statements) await ask(admin, sql.replaceAll(/\bDB\b/g, new URL(admin).pathname.slice(1)));
  return { admin, player: admin.replace('postgres@', 'player@') };
}

async function serve(DATABASE_URL: string, work: (arcade: TestArcade) => Promise<unknown>): Promise<void> {
  const arcade = await TestArcade.start({ DATABASE_URL });
  await work(arcade).finally(() => arcade.close());
}

/** Answers with the schema that it uses. */
async function open(DATABASE_URL: string): Promise<string> {
  const database = await openDatabase(readConfig({ DATABASE_URL }));
  await database.close();
  return database.schema;
}

async function expectReleasedArcade(arcade: TestArcade): Promise<void> {
  const games = FACTS.arcade.games.map(({ game }) => game);
  expect(await readArcade(arcade, games)).toMatchObject(FACTS.arcade);
}

async function expectTrueValues(arcade: TestArcade, admin: string, schema = 'public'): Promise<void> {
  await arcade.store.restore(`${RELEASED}/arcade.backup`, { replace: true });
  await expectReleasedArcade(arcade);
  const [zoe, endedAt] = [await arcade.guest('Zoë 雪'), new Date('2027-02-03T04:05:06.789Z')];
  const match = runOf(zoe, BOARD, 1, { endedAt });
  await save(arcade, match);
  const stored = `SELECT (extract(epoch FROM "endedAt") * 1000)::bigint AS ms FROM ${schema}."Match" WHERE id = '${match.id}'`;
  expect(await ask(admin, stored)).toEqual([{ ms: `${endedAt.getTime()}` }]);
  const pages = await Promise.all(Array.from({ length: 15 }, () => zoe.get<BoardPage>(`api/leaderboards/${BOARD}`)));
  for (const { entries } of pages)
    expect(entries[0]).toMatchObject({ name: 'Zoë 雪', playedAt: endedAt.toISOString() });
  const file = join(arcade.settings.DATA_DIR, 'again.backup');
  await arcade.store.backUp(file);
  await arcade.store.restore(file, { replace: true });
  expect(await ask(admin, stored)).toEqual([{ ms: `${endedAt.getTime()}` }]);
  expect((await zoe.fetch('GET', `api/replays/${match.id}`)).status).toBe(200);
}

describe.skipIf(!POSTGRES)('on a PostgreSQL server (needs PostgreSQL)', () => {
  beforeAll(async () => {
    cluster = await startPostgres();
    await ask(cluster.url, 'CREATE USER player');
  });
  afterAll(() => cluster.remove());

  const oddDatabase = () =>
    databaseWith(
      'CREATE SCHEMA player AUTHORIZATION player',
      ...ODD_SETTINGS.map((setting) => `ALTER ROLE player IN DATABASE DB SET ${setting}`),
    );

  test('a role with only a schema of its own, and odd settings, stores and reads true values', async () => {
    const { admin, player } = await oddDatabase();
    await serve(player, (arcade) => expectTrueValues(arcade, admin, 'player'));
  });

  describe.skipIf(!PGBOUNCER || !OPENSSL)('behind PgBouncer in transaction mode (needs it, and openssl)', () => {
    test('so does the same role, and it leaves nothing in the sessions that others share', async () => {
      const { admin, player } = await oddDatabase();
      const { url } = await startPgBouncer(player);
      await serve(url, (arcade) => expectTrueValues(arcade, admin, 'player'));
      const left = `SELECT name FROM pg_settings WHERE source = 'session' AND name IN ('search_path', 'jit', 'enable_seqscan')
        UNION ALL SELECT name FROM pg_prepared_statements`;
      expect(await ask(url, left)).toEqual([]);
    });

    test('a private authority is refused with two remedies, and both work', async () => {
      const { url, certificate } = await startPgBouncer((await databaseWith()).admin);
      const refusal = refusalOf(
        await tricade([], { DATABASE_URL: `${url}?sslmode=require`, DATA_DIR: scratchFolder() }),
      );
      expect(refusal).toMatch(/sslrootcert=.*sslmode=no-verify/);
      expect(await open(`${url}?sslmode=require&sslrootcert=${certificate}`)).toBe('public');
      expect(await open(`${url}?sslmode=no-verify`)).toBe('public');
    });
  });

  test("the changelog's repair puts right the times that release 0.1.0 stored in another zone", async () => {
    const { admin } = await databaseWith(RELEASED_SQL);
    // As that release sent it: without a zone.
    await ask(admin, `SET timezone = 'Pacific/Auckland'; UPDATE "Run" SET "playedAt" = '2027-01-02 03:04:05'`);
    const repair = /```sql\n([^`]*timestamp with time zone[^`]*)```/.exec(readFileSync('CHANGELOG.md', 'utf8'))?.[1];
    await ask(admin, `SET timezone = 'Pacific/Auckland'; ${repair}`);
    expect(await ask(admin, 'SELECT DISTINCT "playedAt" FROM "Run"')).toEqual([
      { playedAt: new Date('2027-01-02T03:04:05Z') },
    ]);
  });

  test('a role that cannot create tables is told the statement that lets it', async () => {
    const { admin, player } = await databaseWith('REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    for (const [url, schema] of [
      [player, 'public'],
      [`${player}&schema=My Games`, 'My Games'],
    ] as const) {
      const refusal = await open(url).catch((error: Error) => error.message);
      await ask(admin, /^The role player cannot create tables .* run (.*)\.$/.exec(refusal)?.[1] ?? refusal);
      expect(await open(url)).toBe(schema);
    }
  });

  test('?schema= keeps two arcades apart, and away from the tables of another program', async () => {
    const { admin } = await databaseWith('CREATE TABLE "Session" ()');
    await expect(open(admin)).rejects.toThrow("another program's tables; add schema=tricade");
    await ask(admin, 'DROP TABLE "Session"');
    await serve(admin, (arcade) => arcade.guest('Ann'));
    await serve(`${admin}&schema=tricade`, (arcade) => arcade.guest('Bob'));
    const names = 'SELECT name FROM public."Player" UNION ALL SELECT name FROM tricade."Player"';
    expect(await ask(admin, names)).toEqual([{ name: 'Ann' }, { name: 'Bob' }]);
  });

  test('an arcade of release 0.1.0 is found in public, whatever the address and the search path say', async () => {
    const { admin } = await databaseWith(RELEASED_SQL, 'CREATE SCHEMA postgres');
    await serve(`${admin}&schema=ignored`, expectReleasedArcade);
    expect([await open(`${admin}&schema=ignored`), await open(admin)]).toEqual(['public', 'public']);
  });

  test('a LATIN1 database is refused untouched, and its arcade moves by backup and restore', async () => {
    await ask(cluster.url, "CREATE DATABASE latin ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    const DATABASE_URL = cluster.url.replace('/postgres?', '/latin?');
    // The released rules have letters that LATIN1 lacks.
    await ask(DATABASE_URL, RELEASED_SQL.replace(/[^\0-\xff]/g, '?'));
    await ask(DATABASE_URL, `UPDATE "Player" SET name = 'Zoë'`);
    await expect(open(DATABASE_URL)).rejects.toThrow(/encoding is LATIN1.*ENCODING 'UTF8'.*backup and restore/);

    const DATA_DIR = scratchFolder();
    const file = join(DATA_DIR, 'latin.backup');
    expect(await tricade(['backup', file], { DATABASE_URL, DATA_DIR })).toMatchObject({ status: 0, stderr: '' });
    expect(await ask(DATABASE_URL, `SELECT to_regclass('"Upkeep"') AS migrated`)).toEqual([{ migrated: null }]);
    const { admin } = await databaseWith();
    await serve(admin, ({ store }) => store.restore(file, { replace: false }));
    expect(await ask(admin, 'SELECT DISTINCT name FROM "Player"')).toEqual([{ name: 'Zoë' }]);
  });
});
