// A server, a database and a role can each change how PostgreSQL reads and writes values, so the arcade sets its own.
import pg from 'pg';
import { createPool, inTransaction } from './pool.ts';

/** PostgreSQL's own defaults, but for the first and the last. */
export const SESSION_SETTINGS = [
  // Prisma sends times without a zone, and drops the zone of those that it reads.
  "TimeZone = 'UTC'",
  "DateStyle = 'ISO, MDY'",
  'IntervalStyle = postgres',
  "client_encoding = 'UTF8'",
  'bytea_output = hex',
  'extra_float_digits = 1',
  'standard_conforming_strings = on',
  'array_nulls = on',
  'transform_null_equals = off',
  'quote_all_identifiers = off',
  "default_transaction_isolation = 'read committed'",
  // PostgreSQL takes longer to compile any of our queries than to run it.
  'jit = off',
];

/** A pooler makes up the process id that it greets a client with, since it has no one process to name. */
export async function isBehindPooler(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]?.pid !== (client as unknown as { processID: number }).processID;
}

export function poolWithSessionSettings(options: pg.PoolConfig, settings: string[]): pg.Pool {
  const sql = settings.map((setting) => `SET ${setting}`).join(';');
  return createPool({ ...options, onConnect: (client) => client.query(sql) });
}

/**
 * A pooler may run each transaction in another session, which other programs use too. So nothing is left in a session:
 * each transaction begins with the settings, and a query outside any gets a transaction of its own.
 */
export function poolWithTransactionSettings(options: pg.PoolConfig, settings: string[]): pg.Pool {
  const begin = ['BEGIN ISOLATION LEVEL READ COMMITTED', ...settings.map((setting) => `SET LOCAL ${setting}`)].join(
    ';',
  );

  // The driver declares `query` with many overloads. Prisma and the store use only the one that answers with a promise.
  class Client extends pg.Client {
    override query(statement: unknown, values?: unknown): never {
      const { text } = typeof statement === 'string' ? { text: statement } : (statement as pg.QueryConfig);
      if (text === 'BEGIN') return super.query(begin).then((results) => [results].flat()[0]) as never;
      return super.query(statement as pg.QueryConfig, values as unknown[]) as never;
    }
  }
  class Pool extends pg.Pool {
    override query(statement: unknown, values?: unknown): never {
      return inTransaction(this, (client) => client.query(statement as pg.QueryConfig, values as unknown[])) as never;
    }
  }
  return createPool({ ...options, Client }, Pool);
}
