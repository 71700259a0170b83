import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Config } from '../../config.ts';
import { type Prisma, PrismaClient } from '../../generated/client.ts';
import { openEmbeddedFolder } from './embedded-folder.ts';
import { type LookUp, ONE_PLAN_FOR_ALL, plannedEachTime, plannedOnce } from './look-up.ts';
import { migrate } from './migrate.ts';
import { type Connection, createPool } from './pool.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** A query to a machine that has vanished would otherwise wait for two hours. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 } as const;
/** The connections that read leaderboards. One stays open, and so keeps its plans. */
const READERS = { min: 1, max: 4 } as const;
const TRANSACTION_TIMEOUT_MS = 60_000;

export type Db = PrismaClient;
/** Inside a transaction, use only this: the embedded database has one connection, and `Db` would wait for it. */
export type Tx = Prisma.TransactionClient;

export interface Database extends Connection {
  db: Db;
  lookUp: LookUp;
}

type Opened = Omit<Database, 'db'>;

async function openFolder(dataDir: string): Promise<Opened> {
  const connection = await openEmbeddedFolder(dataDir);
  return { ...connection, lookUp: plannedEachTime(connection.pool) };
}

async function openServer(connectionString: string): Promise<Opened> {
  const poolWith = (settings: string[], options?: pg.PoolConfig) =>
    createPool({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // PostgreSQL takes longer to compile any of our queries than to run it.
      onConnect: (client) => client.query(['SET jit = off', ...settings].join(';')),
      ...KEEP_ALIVE,
      ...options,
    });
  const pool = poolWith([]);
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refusal(`The database in DATABASE_URL cannot be reached: ${message || code}.`, { cause: error });
  }
  const readers = poolWith(ONE_PLAN_FOR_ALL, READERS);
  return {
    pool,
    lookUp: plannedOnce(readers),
    close: async () => void (await Promise.all([pool.end(), readers.end()])),
  };
}

/** Connects and migrates. The caller holds the data folder. */
export async function openDatabase({ databaseUrl, dataDir }: Config): Promise<Database> {
  const opened = await (databaseUrl ? openServer(databaseUrl) : openFolder(dataDir));
  try {
    await migrate(opened.pool);
  } catch (error) {
    await opened.close();
    throw error;
  }
  const transactionOptions = { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS };
  return { ...opened, db: new PrismaClient({ adapter: new PrismaPg(opened.pool), transactionOptions }) };
}
