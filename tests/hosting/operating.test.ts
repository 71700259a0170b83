import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '#server/config.ts';
import { Bystander } from '../support/bystander.ts';
import { REDIS, startPostgresForTest, startRedis } from '../support/daemons.ts';
import { confirmedOf } from '../support/line-trial.ts';
import { until } from '../support/party.ts';
import { POSTGRES } from '../support/postgres.ts';
import { freePort, METRICS_TOKEN, ServerProcess } from '../support/server-process.ts';
import { Sweeper } from '../support/sweeper.ts';

const SECRET = 'hunter2-hunter2';

test.each<[Record<string, string>, RegExp]>([
  [{ MAX_PARTIES: '0' }, /^MAX_PARTIES must be a whole number from 1 up, not "0"\.$/],
  [{ METRICS_TOKEN: 'hunter2' }, /^METRICS_TOKEN must be at least 16 ASCII characters with no space\.$/],
  [{ REDIS_URL: 'http://:hunter2@host' }, /^REDIS_URL must be an address such as redis:\/\/host:6379\.$/],
  [{ REDIS_URL: 'redis://host' }, /must share a DATABASE_URL\.$/],
  [{ PROCESS_NAME: 'a' }, /also need REDIS_URL\.$/],
  [{ PROCESS_NAME: 'a/b' }, /^PROCESS_NAME must be/],
])('the setting %o is refused in a sentence', (settings, sentence) => {
  expect(() => readConfig(settings)).toThrow(sentence);
});

test('docs/hosting/hosting.md lists every setting that the server or Compose reads', () => {
  const names = new Set<string>();
  readConfig(new Proxy({}, { get: (_, name: string) => void names.add(name) }));
  const compose = ['docker-compose.yml', 'deploy/compose-ports.yml'].map((path) => readFileSync(path, 'utf8')).join('');
  // One that Compose did not name would reach the arcade raw, with its quotes and its comment.
  for (const name of names) expect(compose).toMatch(new RegExp(` ${name}(_FROM_COMPOSE)?: `));
  for (const [, name = ''] of compose.matchAll(/\$\{(\w+)/g)) names.add(name);
  const listed = [...readFileSync('docs/hosting/hosting.md', 'utf8').matchAll(/^\| `([A-Z_\d]+)` +\|/gm)].map(
    ([, name]) => name,
  );
  expect(listed.sort()).toEqual([...names, 'COMPOSE_PROFILES'].sort());
});

test.skipIf(!POSTGRES || !REDIS)('a start that fails says why, and no more (needs PostgreSQL and Redis)', async () => {
  const [postgres, redis] = await Promise.all([startPostgresForTest(), startRedis('--requirepass', 'another')]);
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const PORT = `${(squatter.address() as AddressInfo).port}`;
  const start = (settings: object) => ServerProcess.startForTest({ DATABASE_URL: postgres.url, ...settings });

  await expect(start({ PORT })).rejects.toThrow(/^Port \d+ is already in use; set PORT to another\.$/);
  await expect(start({ DATABASE_URL: `postgres://me:${SECRET}@127.0.0.1:${await freePort()}/db` })).rejects.toThrow(
    /^The database in DATABASE_URL cannot be reached: connect ECONNREFUSED [\d.:]+\.$/,
  );
  await expect(start({ REDIS_URL: redis.url.replace('//', `//:${SECRET}@`) })).rejects.toThrow(
    /^The Redis in REDIS_URL cannot be reached: WRONGPASS [a-z -]+\.$/,
  );
});

test('metrics need their token, the log is JSON without secrets, and a stop in mid-match loses nothing', async () => {
  const server = await ServerProcess.startForTest({ LOG_LEVEL: 'debug' });
  const [{ player }, sweeper] = await Promise.all([Bystander.arrive(server), Sweeper.arrive(server, 'Ann')]);
  await sweeper.guest.call('POST', 'api/accounts', { name: 'Ann', password: SECRET });

  const askWith = async (token: string) =>
    (await fetch(`${server.url}metrics`, { headers: { authorization: `Bearer ${token}` } })).status;
  expect([await askWith(''), await askWith(SECRET), await askWith(METRICS_TOKEN)]).toEqual([401, 401, 200]);
  // A copy that differs from the server's asks for the match again.
  Object.assign(confirmedOf(player).match ?? {}, { hash: () => -1 });
  await until(async () => (await server.metrics())('tricade_resyncs_total') === 1);
  const read = await server.metrics();
  expect(['parties', 'players', 'waiting_scores'].map((name) => read(`tricade_${name}`))).toEqual([2, 2, 0]);
  await until(async () => (await server.metrics())('tricade_tick_seconds_count') > 10);

  await sweeper.startBoard();
  const matchId = sweeper.player.knows.seating?.matchId;
  sweeper.isIdle = false;
  await until(() => sweeper.player.knows.isMatchOver);
  expect(await server.stop()).toBe(0);
  await until(() => player.knows.status.kind === 'restarting');

  server.env.METRICS_TOKEN = '';
  await server.start();
  expect(await askWith('')).toBe(404);
  await until(() => player.knows.status.kind === 'connected' && player.lobby.phase === 'lobby');
  expect((await sweeper.guest.fetch('GET', `api/replays/${matchId}`)).status).toBe(200);

  expect(server.logged('info').map(({ msg }) => msg)).toEqual(['Started', 'Stopping', 'Started']);
  expect(server.stderr.split('\n').filter((line) => !/^(\{.*\}$|Tricade is open| {2}\w|$)/.test(line))).toEqual([]);
  for (const secret of [SECRET, METRICS_TOKEN, sweeper.guest.cookie.replace(/.*=/, '')]) {
    expect(server.stderr).not.toContain(secret);
  }
});
