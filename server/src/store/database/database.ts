import { PrismaPg } from '@prisma/adapter-pg';
import type { Config } from '../../config.ts';
import { type Prisma, PrismaClient } from '../../generated/client.ts';
import type { Embedded } from './embedded.ts';
import { openEmbeddedFolder } from './embedded-folder.ts';
import { type LookUp, plannedEachTime } from './look-up.ts';
import { migrate } from './migrate.ts';
import { connectToServer } from './server.ts';
import { explainMigration, prepareSchema } from './server-schema.ts';

const TRANSACTION_TIMEOUT_MS = 60_000;

export type Db = PrismaClient;
/** Inside a transaction, use only this: the embedded database has one connection, and `Db` would wait for it. */
export type Tx = Prisma.TransactionClient;

/** A server is never `isBusy`, and reports no changes. */
export interface Database extends Embedded {
  db: Db;
  lookUp: LookUp;
  schema: string;
  isEmbedded: boolean;
}

async function connect({ databaseUrl, dataDir }: Config): Promise<Omit<Database, 'db'>> {
  if (databaseUrl)
    return { ...(await connectToServer(databaseUrl)), isEmbedded: false, isBusy: () => false, onChange() {} };
  const embedded = await openEmbeddedFolder(dataDir);
  return { ...embedded, lookUp: plannedEachTime(embedded.pool), schema: 'public', isEmbedded: true };
}

/** Connects and migrates. The caller holds the data folder. */
export async function openDatabase(config: Config): Promise<Database> {
  const connected = await connect(config);
  const { pool, schema } = connected;
  try {
    await prepareSchema(pool, schema);
    await migrate(pool);
  } catch (error) {
    await connected.close();
    throw explainMigration(error);
  }
  const transactionOptions = { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS };
  return { ...connected, db: new PrismaClient({ adapter: new PrismaPg(pool, { schema }), transactionOptions }) };
}
