import { Redis } from 'ioredis';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { REDIS, startPostgresForTest, startRedis } from '../support/daemons.ts';
import { POSTGRES } from '../support/postgres.ts';
import { ServerProcess } from '../support/server-process.ts';

test.skipIf(!POSTGRES || !REDIS)(
  'a process does not start beside another release, nor migrate its database (needs PostgreSQL and Redis)',
  async () => {
    const [postgres, { url }] = await Promise.all([startPostgresForTest(), startRedis()]);
    const [redis, database] = [new Redis(url).on('error', () => {}), new pg.Client(postgres.url)];
    const server = await ServerProcess.create({ DATABASE_URL: postgres.url, REDIS_URL: url, PROCESS_NAME: 'new' });
    onTestFinished(() => server.remove());
    onTestFinished(() => redis.disconnect());

    // A living process of release 0.1.0 keeps such a lease.
    await redis.set('lease:old', 1);
    await expect(server.start()).rejects.toThrow(
      /^Another process of this arcade runs release 0\.1\.0, .* one release\.$/,
    );
    await database.connect();
    const tables = await database
      .query("SELECT FROM pg_tables WHERE schemaname = 'public'")
      .finally(() => database.end());
    expect(tables.rowCount).toBe(0);

    // It has been killed, and its lease runs out while the new one starts.
    await redis.pexpire('lease:old', 4000);
    await server.start();
    expect(await redis.mget(await redis.keys('lease:*'))).toEqual([expect.stringMatching(/^[\d.]+\+\w{8}$/)]);
  },
);
