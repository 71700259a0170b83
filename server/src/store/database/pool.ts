import pg from 'pg';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** A connection that breaks is replaced, and its query, if it had one, fails by itself. */
export function createPool(options: pg.PoolConfig, Pool = pg.Pool): pg.Pool {
  return new Pool(options).on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

async function withBegun<T>(pool: pg.Pool, workAndCommit: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    return await workAndCommit(client);
  } catch (error) {
    // If the connection is gone, so is the transaction, and the first error is the one to tell.
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}

/** For work that Prisma cannot do, or that comes before it. */
export function inTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  return withBegun(pool, async (client) => {
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  });
}

/**
 * `work` answers with the transaction's last statement, whose rows are the result. That goes in one message with
 * COMMIT, so the locks that it takes are never held while the database waits for the network or for a busy process.
 */
export function inTransactionEndingWith<Row>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<string>) {
  return withBegun(pool, async (client): Promise<Row[]> => {
    const results = await client.query(`${await work(client)}; COMMIT`);
    return [results].flat()[0]?.rows ?? [];
  });
}
