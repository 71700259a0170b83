import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import type { Me } from '#shared/protocol/api.ts';
import { startPostgresForTest } from '../../support/daemons.ts';
import { until } from '../../support/party.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { ServerProcess, through } from '../../support/server-process.ts';
import { Sweeper } from '../../support/sweeper.ts';
import { Witness } from '../../support/witness.ts';

test.skipIf(!POSTGRES)(
  'a laptop in play moves to a server that was killed in mid-migration (needs PostgreSQL)',
  async () => {
    const [laptop, postgres] = await Promise.all([ServerProcess.startForTest(), startPostgresForTest()]);
    const witness = new Witness();
    const sweeper = await Sweeper.arrive(laptop, 'Ann');
    witness.watch(sweeper.player);
    await sweeper.winUntilSaved();
    const seen = witness.freeze();
    sweeper.playsOn = true;
    const backup = await laptop.run(['backup', '-']);
    sweeper.leave();

    // A table of the same name, not yet committed, holds the migration up half-way.
    const blocker = new pg.Client(postgres.url).on('error', () => {});
    await blocker.connect();
    await blocker.query('BEGIN; CREATE TABLE "Run" ()');
    const server = await ServerProcess.create({ DATABASE_URL: postgres.url });
    onTestFinished(() => server.remove());
    const starting = server.start().catch(() => {});
    await until(async () => (await blocker.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount);
    await Promise.all([server.stop('SIGKILL'), starting]);
    await blocker.end();

    await (await server.start()).run(['restore', '-'], backup);
    seen.expectAllStored(await server.readRows());
    expect((await through(server, sweeper.guest).get<Me>('api/me')).player?.name).toBe('Ann');
  },
);

test('a damaged embedded database is refused with the way back, and a backup restores it', async () => {
  const server = await ServerProcess.startForTest();
  const { guest } = await Sweeper.arrive(server, 'Ann');
  const backup = await server.run(['backup', '-']);
  await server.stop('SIGKILL');
  const folder = join(server.env.DATA_DIR as string, 'database');
  for (const name of readdirSync(join(folder, 'pg_wal')).filter((each) => /^\w{24}$/.test(each))) {
    writeFileSync(join(folder, 'pg_wal', name), '');
  }

  await expect(server.start()).rejects.toThrow(/^The database in .* restore the newest backup in .*backups\.$/);
  renameSync(folder, `${folder}.damaged`);
  await server.run(['restore', '-'], backup);
  await server.start();
  expect((await guest.get<Me>('api/me')).player?.name).toBe('Ann');
});
