import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '#server/store/database/embedded.ts';
import { Bystander } from '../../support/bystander.ts';
import { startPostgresForTest } from '../../support/daemons.ts';
import { IS_LONG, report } from '../../support/length.ts';
import { until } from '../../support/party.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { ServerProcess, TRICADE } from '../../support/server-process.ts';
import { CAN_UNSHARE, mountSmallDisk } from '../../support/small-disk.ts';
import { Sweeper } from '../../support/sweeper.ts';
import { Witness } from '../../support/witness.ts';

const OUTAGE_MS = IS_LONG ? 30_000 : 0;

const countWaiting = async (server: ServerProcess) => (await server.metrics())('tricade_waiting_scores');

async function gather(server: ServerProcess) {
  const witness = new Witness();
  const [bystander, sweeper] = await Promise.all([Bystander.arrive(server), Sweeper.arrive(server, 'Sweeper')]);
  witness.watch(sweeper.player);
  return { witness, bystander, sweeper };
}

async function expectNothingLost(server: ServerProcess, witness: Witness): Promise<void> {
  await until(async () => (await countWaiting(server)) === 0);
  const rows = await server.readRows();
  witness.expectAllStored(rows);
  expect(rows.Run).toHaveLength(witness.count('saved') + witness.count('waiting'));
}

test.skipIf(!POSTGRES)('without PostgreSQL matches go on, and scores wait (needs PostgreSQL)', async () => {
  const postgres = await startPostgresForTest();
  const server = await ServerProcess.startForTest({ DATABASE_URL: postgres.url });
  const { witness, bystander, sweeper } = await gather(server);

  await postgres.stop();
  const outage = sleep(OUTAGE_MS);
  expect((await sweeper.win()).storage).toBe('waiting');
  const health = await fetch(`${server.url}healthz`);
  expect([health.status, await health.json()]).toEqual([503, { status: 'database down', waitingResults: 1 }]);
  expect(await countWaiting(server)).toBe(1);
  await outage;
  await bystander.playsOn();
  await postgres.start();
  await until(() => sweeper.saved);
  report({ gone: 'PostgreSQL', bystander: bystander.figures });

  await postgres.stop();
  expect((await sweeper.win()).storage).toBe('waiting');
  await server.stop('SIGKILL');
  await expect(server.start()).rejects.toThrow(/^The database in DATABASE_URL cannot be reached: .*\.$/);
  await postgres.start();
  await expectNothingLost(await server.start(), witness);
});

test.skipIf(!CAN_UNSHARE)('on a full disk matches go on, and scores wait (needs unshare)', async () => {
  const disk = await mountSmallDisk(80);
  const server = await ServerProcess.create({}, { command: [...disk.enter, ...TRICADE] });
  await disk.takeOver(server);
  const { witness, bystander, sweeper } = await gather(await server.start());

  /** The database has room left inside its files, so the first results still fit. */
  async function playUntilOneWaits(): Promise<void> {
    const countFailures = () => server.logged('warn').filter(({ msg }) => /is waiting/.test(msg)).length;
    for (const before = countFailures(); countFailures() === before; ) {
      disk.fill();
      await sweeper.win();
      await until(() => sweeper.saved || countFailures() > before);
    }
  }

  await playUntilOneWaits();
  await sleep(OUTAGE_MS);
  await bystander.playsOn();
  disk.free();
  await until(() => sweeper.saved);
  report({ gone: 'disk space', bystander: bystander.figures });

  await playUntilOneWaits();
  await server.stop('SIGKILL');
  const waiting = join(disk.fromOutside, 'waiting');
  const files = readdirSync(waiting).filter((name) => name.endsWith('.match'));
  expect(files.map((name) => statSync(join(waiting, name)).size > 0)).toEqual([true]);
  disk.free();
  await expectNothingLost(await server.start(), witness);
});

test.skipIf(!CAN_UNSHARE)('the embedded database recovers when its log meets a full disk (needs unshare)', async () => {
  const disk = await mountSmallDisk(80);
  await disk.takeOver(await ServerProcess.create());
  const { pool, close } = await openEmbedded(join(disk.fromOutside, 'database'));
  onTestFinished(close);
  await pool.query("CREATE TABLE kept AS SELECT 'before' AS word");
  disk.fill();
  // This needs a new file for the log, which PostgreSQL cannot do without.
  const longEntry = "SELECT pg_logical_emit_message(true, 'test', repeat('x', 20000000))";
  await expect(pool.query(longEntry)).rejects.toThrow(/The embedded database stopped/);
  disk.free();
  await until(() => pool.query("INSERT INTO kept VALUES ('after')").catch(() => null));
  expect((await pool.query('SELECT word FROM kept')).rows).toEqual([{ word: 'before' }, { word: 'after' }]);
});
