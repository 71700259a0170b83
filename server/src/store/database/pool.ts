import pg from 'pg';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** A connection that breaks is replaced, and its query, if it had one, fails by itself. */
export function createPool(options: pg.PoolConfig, Pool = pg.Pool): pg.Pool {
  return new Pool(options).on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** For work that Prisma cannot do, or that comes before it. */
export async function inTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    // If the connection is gone, so is the transaction, and the first error is the one to tell.
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
