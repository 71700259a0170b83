// What keeps an arcade's data safe: the folder's lock, migrations, backups, and the rules that old replays need.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'esbuild';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { claimDataFolder, findOwner } from '#server/data-folder.ts';
import { restore as restoreInto } from '#server/store/backup/restore.ts';
import { applyMigrations, migrate, readMigrations } from '#server/store/database/migrate.ts';
import { inTransaction } from '#server/store/database/pool.ts';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import { rerun, summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { bundleRules } from '../../scripts/build-rules.mjs';
import { type Guest, TestArcade, withDatabase } from '../support/arcade.ts';
import { linesOf, refusalOf, tricade } from '../support/command.ts';
import { matchOf, rowsOf, runOf, save, storedReplay } from '../support/matches.ts';
import { until } from '../support/party.ts';
import { downloadAndRun, importRules } from '../support/sample-arcade.ts';

const BOARD = 'minefield.classic.easy.s1';
const folder = mkdtempSync(join(tmpdir(), 'tricade-files-'));

let arcade: TestArcade;
let ann: Guest;
/** Takes the database back to where Ann is all that it holds. */
let rewind: () => Promise<void>;
beforeAll(async () => {
  arcade = await TestArcade.start();
  ann = await arcade.guest('Ann');
  rewind = await arcade.snapshot();
});
afterAll(async () => {
  await arcade.close();
  rmSync(folder, { recursive: true });
});

describe('the data folder', () => {
  test('is refused to a second server, and its socket is for its owner alone', async () => {
    expect(refusalOf(await tricade([], arcade.settings))).toContain('is in use by another Tricade process.');
    expect(statSync(dirname((await findOwner(arcade.settings.DATA_DIR)) ?? '')).mode & 0o777).toBe(0o700);
  });

  test.each(['short', 'long'.repeat(40)])('never has two owners, at a %.5s path', async (name) => {
    const dataDir = join(folder, name);
    const claims = await Promise.allSettled([1, 2, 3].map(() => claimDataFolder(dataDir)));
    const owners = claims.flatMap((claim) => (claim.status === 'fulfilled' ? claim.value : []));
    expect(owners.length).toBeLessThanOrEqual(1);
    owners[0]?.close();
    const owner = await claimDataFolder(dataDir);
    await expect(claimDataFolder(dataDir)).rejects.toThrow('in use');
    const sockets = dirname(owner.address() as string);
    owner.close();
    rmSync(sockets, { recursive: true });
  });
});

test('a migration that fails leaves nothing behind, and a newer or altered database is refused', () =>
  arcade.restart(() =>
    withDatabase(arcade.settings, async ({ pool }) => {
      const withNext = (sql: string) =>
        inTransaction(pool, (client) =>
          applyMigrations(client, [...readMigrations(), { name: 'next', sql, checksum: '' }]),
        );
      await expect(withNext('CREATE TABLE half (); SELECT 1 / 0')).rejects.toThrow('division by zero');
      await withNext('CREATE TABLE half ()');
      await expect(migrate(pool)).rejects.toThrow('The database comes from a newer release (migration next)');
      await pool.query("DELETE FROM _prisma_migrations WHERE migration_name = 'next'");
      const altered = readMigrations().map((migration) => ({ ...migration, checksum: '' }));
      await expect(inTransaction(pool, (client) => applyMigrations(client, altered))).rejects.toThrow('has changed');
    }),
  ));

describe('a backup', () => {
  const file = join(folder, 'arcade.backup');
  const withoutHeader = (backup: Uint8Array) => gunzipSync(backup).toString().split('\n').slice(1);
  const rowsIn = (backup: Uint8Array) =>
    withoutHeader(backup)
      .flatMap((line) => (line ? (JSON.parse(line).rows ?? []).map((row: object) => JSON.stringify(row)) : []))
      .sort();
  const restore = (bytes: Uint8Array, ...flags: string[]) =>
    tricade(['restore', '-', ...flags], arcade.settings, bytes);

  let match: MatchRecord;
  // Large files go in batches of their own.
  const longSave = encodeReplay({ ...matchOf([]).replay, inputs: randomBytes(5000) });

  beforeEach(async () => {
    await rewind();
    match = runOf(ann, BOARD, 5000);
    await save(arcade, match);
    await save(arcade, matchOf([ann, await arcade.guest('Rival')], {}, 'race'));
    for (const name of '123456789') {
      await arcade.store.saves.put({ playerId: ann.player.id, game: minefield.id, name }, longSave);
    }
    await arcade.store.backUp(file);
  });

  test('is taken during play, and brings back the same sign-ins, ranks and replays', async () => {
    rmSync(file);
    expect(linesOf(await tricade(['backup', file], arcade.settings))).toEqual([{ file, bytes: statSync(file).size }]);
    const later = await arcade.guest('Later');
    await save(arcade, runOf(later, BOARD, 1000));

    expect(refusalOf(await tricade(['restore', file], arcade.settings))).toContain('add --replace');
    linesOf(await restore(readFileSync(file), '--replace'));
    expect(rowsIn((await tricade(['backup', '-'], arcade.settings)).stdout)).toEqual(rowsIn(readFileSync(file)));
    expect(await later.get('api/me')).toEqual({ player: null });
    for (const name of '123456789') {
      expect(await arcade.store.saves.find({ playerId: ann.player.id, game: minefield.id, name })).toEqual(longSave);
    }
    expect(await rowsOf(ann, BOARD, 'scope=around')).toEqual(['1 Ann 5000']);
    expect(await storedReplay(arcade, match.id)).toEqual({ ...match.replay, names: ['Ann'] });
    expect(await save(arcade, runOf(await arcade.guest('Next'), BOARD, 6000))).toMatchObject([{ rank: 2 }]);
  });

  test('that an editor or a JSON tool has saved again holds the same rows', async () => {
    const respell = (line: string) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).reverse()));
    const text = gunzipSync((await tricade(['backup', '-'], arcade.settings)).stdout).toString();
    const lines = text.trim().split('\n');
    const edited = join(folder, 'edited.backup');
    writeFileSync(edited, gzipSync(`${lines.map((line, n) => (n % 2 ? line : respell(line))).join('\r\n')}\r\n\r\n`));
    await arcade.store.restore(edited, { replace: true });
    await arcade.store.backUp(edited);
    expect(rowsIn(readFileSync(edited))).toEqual(rowsIn(gzipSync(text)));
  });

  test('that is cut short, foreign or newer is refused before anything changes', async () => {
    await save(arcade, runOf(await arcade.guest('Next'), BOARD, 6000));
    const whole = readFileSync(file);
    const edited = (edit: (text: string) => string) => gzipSync(edit(gunzipSync(whole).toString()));
    const faults: [Uint8Array, string][] = [
      [whole.subarray(0, -5), 'cut short or damaged'],
      [whole.subarray(0, whole.length >> 1), 'cut short or damaged'],
      [edited((text) => text.replace(/\{"total":\d+\}\n$/, '')), 'cut short or damaged'],
      [edited((text) => text.replace('"table":"Session"', '"table":"x\\"; --"')), 'cut short or damaged'],
      [edited((text) => text.replace(/"playerId":"\w+"/, '"playerId":"nobody"')), 'cut short or damaged'],
      [edited((text) => text.replace(/"rows":\[(\{.*?\}),\{.*?\}/, '"rows":[$1,$1')), 'cut short or damaged'],
      [edited((text) => text.replace('"rows":[{', '"rows":[{{')), 'cut short or damaged'],
      [gzipSync('name,score\n'), 'not a Tricade backup'],
      [Buffer.from('name,score\n'), 'not a Tricade backup'],
      [Buffer.alloc(0), 'not a Tricade backup'],
      [edited((text) => text.replace('"version":1', '"version":2')), 'in format 2'],
      [edited((text) => text.replace('"]}', '","2999_later"]}')), 'newer release'],
    ];
    const faulty = join(folder, 'faulty.backup');
    for (const [bytes, cause] of faults) {
      writeFileSync(faulty, bytes);
      await expect(arcade.store.restore(faulty, { replace: true })).rejects.toThrow(cause);
    }
    await save(arcade, runOf(await arcade.guest('Last'), BOARD, 7000));
    expect(await rowsOf(ann, BOARD)).toEqual(['1 Ann 5000', '2 Next 6000', '3 Last 7000']);
  });

  test.runIf(process.env.TEST_POSTGRES)('that is asked for during a restore holds what was restored', async () => {
    // This reader holds the restore up at its last table, and the backup then waits for the first.
    const reader = new pg.Client(arcade.settings.DATABASE_URL);
    await reader.connect();
    await reader.query('BEGIN; SELECT FROM "Tally"');
    const waiting = `SELECT FROM pg_locks JOIN pg_database ON oid = database
      WHERE NOT granted AND datname = current_database()`;
    const awaitWaiting = (count: number) => until(async () => (await reader.query(waiting)).rowCount === count);
    const during = join(folder, 'during.backup');
    const restoring = arcade.store.restore(file, { replace: true });
    await awaitWaiting(1);
    const backingUp = arcade.store.backUp(during);
    await awaitWaiting(2);
    await Promise.all([reader.end(), restoring, backingUp]);
    expect(rowsIn(readFileSync(during))).toEqual(rowsIn(readFileSync(file)));
  });

  test('goes into a later release, whose migrations then run on its rows', async () => {
    const sql = `ALTER TABLE "Run" ADD doubled int; UPDATE "Run" SET doubled = value * 2`;
    const later = [...readMigrations(), { name: 'later', sql, checksum: '' }];
    await arcade.restart(() =>
      withDatabase(arcade.settings, async ({ pool }) => {
        await pool.query(sql);
        await restoreInto(pool, file, { replace: true }, later);
        expect((await pool.query('SELECT doubled FROM "Run"')).rows).toEqual([{ doubled: 10_000 }]);
        await pool.query('ALTER TABLE "Run" DROP doubled');
      }),
    );
    expect(await rowsOf(ann, BOARD, 'scope=around')).toEqual(['1 Ann 5000']);
  });

  test('of a folder with no arcade in it is refused', async () => {
    const empty = { DATA_DIR: join(folder, 'empty'), DATABASE_URL: '' };
    expect(refusalOf(await tricade(['backup', file], empty))).toContain('There is no arcade in');
  });
});

test('a replay and a save from a release with other rules still end on their own scores', async () => {
  const otherScoring: Plugin = {
    name: 'an earlier release',
    setup: (build) =>
      build.onLoad({ filter: /minefield.ending\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace('WHOLE_BOARD = 1000', 'WHOLE_BOARD = 777'),
        loader: 'ts',
      })),
  };
  const old = await bundleRules(minefield.id, [otherScoring]);
  const { setup, seed, names } = matchOf([]).replay;
  const oldGame = { ...minefield, rules: (await importRules(old.code)).start(setup, seed).rules };
  const referee = new Referee(oldGame, setup, seed);
  const stopAt = (time: number) => {
    referee.advanceTo(time);
    return { ...referee.recording(), rulesId: old.id, hash: summarise(referee.match).hash, names };
  };
  const [halfWay, replay] = [stopAt(1000), stopAt(Number.POSITIVE_INFINITY)];
  const ending = summarise(referee.match);
  expect(rerun(minefield.rules, replay).scores).not.toEqual(ending.scores);

  const verify = () => tricade(['replay', 'verify', '-'], arcade.settings, encodeReplay(replay));
  expect(refusalOf(await verify())).toBe(`This replay needs rules "${old.id}", which this arcade has never run.`);
  await arcade.restart(async () => {
    // As that release did when it started.
    await withDatabase(arcade.settings, ({ db }) => db.rulesModule.create({ data: { ...old, game: minefield.id } }));
    expect(linesOf(await verify())).toEqual([ending]);
  });
  expect(linesOf(await verify())).toEqual([ending]);

  // As the browser does it.
  const match = matchOf([ann], { replay });
  await save(arcade, match);
  await arcade.store.saves.put({ playerId: ann.player.id, game: minefield.id, name: 'old' }, encodeReplay(halfWay));
  expect(await downloadAndRun(ann, `api/replays/${match.id}`)).toEqual(ending);
  expect(await downloadAndRun(ann, 'api/me/saves/minefield/old')).toMatchObject({ ticks: 1000, hash: halfWay.hash });
});
