// How many results one board takes in a second, from several processes at once.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import pg from 'pg';
import { freshSettings } from '../../support/arcade.ts';
import { createDatabase } from '../../support/postgres.ts';
import { quantile, tidy } from '../rooms/figures.ts';
import type { Order, Receipt } from './writer.ts';

const PROCESSES = 3;
const AT_ONCE = 3;
const PLAYERS = 12_000;
const TURNS = 3;
const WRITER = resolve('tests/bench/shared-parts/writer.ts');

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const playerIds = Array.from({ length: PLAYERS }, (_, index) => index.toString(16).padStart(16, '0'));

async function answerOf<Answer>(writer: ChildProcess): Promise<Answer> {
  const done = new AbortController();
  const exited = once(writer, 'exit', done).then(() => Promise.reject(new Error('A writer has failed.')));
  return (await Promise.race([once(writer, 'message', done), exited]).finally(() => done.abort()))[0];
}

/** A checkout's processes, with a database of their own. */
async function startSide(clusterUrl: string, checkout: string) {
  const DATABASE_URL = await createDatabase(clusterUrl);
  const settings = await Promise.all(Array.from({ length: PROCESSES }, () => freshSettings({ DATABASE_URL })));
  const writers = settings.map((env) => fork(WRITER, { cwd: checkout, env, execArgv: ['--import', 'tsx'] }));
  await Promise.all(writers.map(answerOf));
  const database = new pg.Client(DATABASE_URL);
  await database.connect();
  // A key that the checkout's table lacks is ignored.
  const flags = { isAdmin: false, isBanned: false, isUnlisted: false, isNameLocked: false, createdAt: new Date() };
  const players = playerIds.map((id) => ({ id, name: id, nameKey: id, lookKey: id, outfit: '', ...flags }));
  await database.query('INSERT INTO "Player" SELECT * FROM json_populate_recordset(NULL::"Player", $1)', [
    JSON.stringify(players),
  ]);

  function write(processes: number, atOnce: number, seconds: number): Promise<Receipt[]> {
    const orders = writers.slice(0, processes).map((writer, index) => {
      writer.send({
        playerIds: playerIds.filter((_, at) => at % PROCESSES === index),
        seconds,
        atOnce,
      } satisfies Order);
      return answerOf<Receipt>(writer);
    });
    return Promise.all(orders);
  }

  async function close(): Promise<void> {
    for (const writer of writers) writer.kill();
    await database.end();
    for (const { DATA_DIR } of settings) rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 3 });
  }
  return { database, write, close, turns: [] as Turn[] };
}

type Side = { database: pg.Client; write(processes: number, atOnce: number, seconds: number): Promise<Receipt[]> };
type Turn = Record<'perSecond' | 'serverCpuMs' | 'databaseCpuMs' | 'storedBytes', number>;

async function readDatabase({ database }: Side) {
  const { rows } = await database.query(`
    SELECT pid, pg_database_size(datname) AS bytes FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'`);
  const cpuMsOf = (pid: number) => Number.parseFloat(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;
  return { cpuMs: new Map(rows.map(({ pid }) => [pid, cpuMsOf(pid)])), bytes: Number(rows[0].bytes) };
}

async function takeTurn(side: Side, seconds: number): Promise<Turn> {
  // Connections that idled through the other side's turn have closed, so they are opened again first.
  await side.write(PROCESSES, AT_ONCE, 0.5);
  const [before, startedAt] = [await readDatabase(side), performance.now()];
  const receipts = await side.write(PROCESSES, AT_ONCE, seconds);
  const [tookMs, after] = [performance.now() - startedAt, await readDatabase(side)];
  const saved = sum(receipts.map((receipt) => receipt.saved));
  return {
    perSecond: (1000 * saved) / tookMs,
    serverCpuMs: sum(receipts.map(({ cpuMs }) => cpuMs)) / saved,
    databaseCpuMs: sum([...after.cpuMs].map(([pid, ms]) => ms - (before.cpuMs.get(pid) ?? 0))) / saved,
    storedBytes: (after.bytes - before.bytes) / saved,
  };
}

function summarise(turns: Turn[]) {
  const median = (field: keyof Turn) =>
    tidy(
      quantile(
        turns.map((turn) => turn[field]),
        0.5,
      ),
    );
  return {
    perSecond: median('perSecond'),
    perSecondByTurn: turns.map(({ perSecond }) => Math.round(perSecond)),
    serverCpuMs: median('serverCpuMs'),
    databaseCpuMs: median('databaseCpuMs'),
    storedBytes: Math.round(median('storedBytes')),
  };
}

/**
 * A board is locked for the end of one message, which PostgreSQL's log times together with its commit. Results go one
 * at a time here, so that none of that time is a wait for the lock or for a core.
 */
async function measureSerialSection(side: Side) {
  await side.database.query('ALTER SYSTEM SET log_min_duration_statement = 0');
  await side.database.query('ALTER SYSTEM SET log_parameter_max_length = 0');
  await side.database.query('SELECT pg_reload_conf()');
  await side.write(1, 1, 3);
  await side.database.query('ALTER SYSTEM RESET ALL');
  await side.database.query('SELECT pg_reload_conf()');
  const log: string = (await side.database.query(`SELECT pg_read_file('../log') AS log`)).rows[0].log;
  const times = [...log.matchAll(/duration: ([\d.]+) ms {2}statement: SELECT publish_match/g)].map(([, ms]) =>
    Number(ms),
  );
  const meanMs = sum(times) / times.length;
  return { meanMs: tidy(meanMs), allowsPerSecond: Math.round(1000 / meanMs) };
}

export async function measureResults(clusterUrl: string, seconds: number, otherCheckout?: string) {
  const ours = await startSide(clusterUrl, '.');
  const sides = [ours];
  try {
    if (otherCheckout) sides.push(await startSide(clusterUrl, otherCheckout));
    for (const side of sides) {
      await side.write(PROCESSES, AT_ONCE, seconds);
      await side.database.query('ANALYZE');
    }
    for (let turn = 0; turn < TURNS; turn++) for (const side of sides) side.turns.push(await takeTurn(side, seconds));
    const [here, against] = sides.map(({ turns }) => summarise(turns));
    const ratio = here && against && tidy(here.perSecond / against.perSecond);
    return { processes: PROCESSES, here, against, ratio, serialSection: await measureSerialSection(ours) };
  } finally {
    for (const side of sides) await side.close();
  }
}
