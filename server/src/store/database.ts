import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Refusal } from '#shared/engine/refusal.ts';
import type { Config } from '../config.ts';
import { type Prisma, PrismaClient } from '../generated/client.ts';
import { type Connection, openEmbedded } from './embedded.ts';
import { migrate } from './migrate.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** A query to a machine that has vanished would otherwise wait for two hours. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 } as const;
const TRANSACTION_TIMEOUT_MS = 60_000;

export type Db = PrismaClient;
/** Inside a transaction, use only this: the embedded database has one connection, and `Db` would wait for it. */
export type Tx = Prisma.TransactionClient;

export interface Database extends Connection {
  db: Db;
}

async function openFolder(dataDir: string): Promise<Connection> {
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) {
    // Made aside and then moved, so that a first start that is killed leaves no half-made database.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await openEmbedded(draft)).close();
    await rename(draft, folder);
  }
  return openEmbedded(folder);
}

async function openServer(connectionString: string): Promise<Connection> {
  // PostgreSQL takes longer to compile any of our queries than to run it.
  const onConnect = (client: pg.ClientBase) => client.query('SET jit = off');
  const pool = new pg.Pool({ connectionString, onConnect, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...KEEP_ALIVE });
  // A connection that breaks is replaced, and its query, if it had one, fails by itself.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refusal(`The database in DATABASE_URL cannot be reached: ${message || code}.`, { cause: error });
  }
  return { pool, close: () => pool.end() };
}

/** Connects and migrates. The caller holds the data folder. */
export async function openDatabase({ databaseUrl, dataDir }: Config): Promise<Database> {
  const { pool, close } = await (databaseUrl ? openServer(databaseUrl) : openFolder(dataDir));
  try {
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }
  const transactionOptions = { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS };
  return { pool, close, db: new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions }) };
}
