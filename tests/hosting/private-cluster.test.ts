import { expect, onTestFinished, test } from 'vitest';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { REDIS, startPostgresForTest, startRedis } from '../support/daemons.ts';
import { TestPlayer, until } from '../support/party.ts';
import { POSTGRES } from '../support/postgres.ts';
import { Caller, letsIn, PASSPHRASE } from '../support/private-arcade.ts';
import { ServerProcess } from '../support/server-process.ts';

test.skipIf(!POSTGRES || !REDIS)(
  'several processes honour the same passes, and one drops a player whom another removed (needs PostgreSQL and Redis)',
  async () => {
    const [postgres, redis] = await Promise.all([startPostgresForTest(), startRedis()]);
    const shared = {
      DATABASE_URL: postgres.url,
      REDIS_URL: redis.url,
      PASSPHRASE,
      PUBLIC_URL: 'http://lan.test/games',
    };
    const [first, second] = await Promise.all([
      ServerProcess.startForTest({ ...shared, PROCESS_NAME: 'first' }),
      ServerProcess.startForTest({ ...shared, PROCESS_NAME: 'second' }),
    ]);
    const ann = await Caller.enter(first, 'Ann');
    const annAtSecond = Object.assign(new Caller(second), { cookie: ann.cookie });
    const links = await Promise.all([ann, annAtSecond, ann, annAtSecond].map((caller) => caller.ownLink()));
    expect(new Set(links.map(({ link }) => link)).size).toBe(1);

    const { code, link } = await ann.call<Invite>('POST', 'api/parties', {});
    const bob = await Caller.enter(second, 'Bob', link);
    const player = await TestPlayer.join(bob, code, { url: first.url, isPatient: true });
    onTestFinished(() => player.close());
    expect(player.knows.status.kind).toBe('connected');

    await annAtSecond.call('DELETE', `api/invites/${links[0]?.id}`, { removeInvited: true });
    expect(await letsIn(first, link)).toBe(false);
    await until(() => player.knows.status.kind === 'closed');
    expect(player.knows.status).toMatchObject({ code: 401 });

    // With the database down, a member still gets pages, and a stranger still gets the door.
    const cy = await Caller.enter(first, 'Cy', (await ann.ownLink()).link);
    await postgres.stop();
    const statuses = [ann, cy, new Caller(first)].map(async (caller) => (await caller.fetch('GET', '')).status);
    expect(await Promise.all(statuses)).toEqual([200, 200, 401]);
  },
);
