import pg from 'pg';
import { type LookUp, ONE_PLAN_FOR_ALL, plannedEachTime, plannedOnce } from './look-up.ts';
import type { Connection } from './pool.ts';
import { findPlacement, type Placement } from './server-schema.ts';
import { connectionRefusal, readServerUrl } from './server-url.ts';
import {
  isBehindPooler,
  poolWithSessionSettings,
  poolWithTransactionSettings,
  SESSION_SETTINGS,
} from './session-settings.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** A query to a machine that has vanished would otherwise wait for two hours. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 } as const;
/** The connections that read leaderboards. One stays open, and so keeps its plans. */
const READERS = { min: 1, max: 4 } as const;

export interface Server extends Connection, Placement {
  lookUp: LookUp;
}

/** Looks at the server as the role finds it, before any setting of the arcade's. */
async function inspect(options: pg.ClientConfig, namedSchema: string | undefined) {
  const client = new pg.Client(options).on('error', () => {});
  try {
    await client.connect();
    const { synchronous_commit } = (await client.query('SHOW synchronous_commit')).rows[0];
    return {
      placement: await findPlacement(client, namedSchema),
      isPooled: await isBehindPooler(client),
      waitsForDisk: synchronous_commit !== 'off',
    };
  } finally {
    await client.end();
  }
}

/** Connects to a PostgreSQL server, and changes nothing in it. */
export async function connectToServer(url: string): Promise<Server> {
  const { connectionString, schema } = readServerUrl(url);
  const options = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...KEEP_ALIVE };
  const { placement, isPooled, waitsForDisk } = await inspect(options, schema).catch((error) => {
    throw connectionRefusal(error);
  });
  const settings = [
    ...SESSION_SETTINGS,
    `search_path = ${pg.escapeIdentifier(placement.schema)}`,
    // Any other value is the host's choice about replicas, and waits for this disk at least.
    ...(waitsForDisk ? [] : ['synchronous_commit = on']),
  ];
  if (isPooled) {
    const pool = poolWithTransactionSettings(options, settings);
    return { ...placement, pool, lookUp: plannedEachTime(pool), close: () => pool.end() };
  }
  const pool = poolWithSessionSettings(options, settings);
  const readers = poolWithSessionSettings({ ...options, ...READERS }, [...settings, ...ONE_PLAN_FOR_ALL]);
  return {
    ...placement,
    pool,
    lookUp: plannedOnce(readers),
    close: async () => void (await Promise.all([pool.end(), readers.end()])),
  };
}
