import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { callApi } from '#client/api/api.ts';
import { MAX_LISTED_PARTIES } from '#shared/protocol/limits.ts';
import type { Admission, Invite, OpenParties } from '#shared/protocol/parties-api.ts';
import { type Guest, Visitor } from '../../support/arcade.ts';
import { Bystander } from '../../support/bystander.ts';
import { REDIS, startPostgresForTest, startRedis } from '../../support/daemons.ts';
import { IS_LONG, report } from '../../support/length.ts';
import { createParty, TestPlayer, until } from '../../support/party.ts';
import { POSTGRES } from '../../support/postgres.ts';
import { CADDY, startCaddy } from '../../support/proxies.ts';
import { type Environment, freePort, ServerProcess, signInGuest, through } from '../../support/server-process.ts';
import { Sweeper } from '../../support/sweeper.ts';
import { Witness } from '../../support/witness.ts';

const OUTAGE_MS = IS_LONG ? 30_000 : 0;
const plainFetch = fetch;

/** The `several` profile of docker-compose.yml, under a path. */
async function startCluster(settingsOfFirst: Environment = {}) {
  const [postgres, redis, port] = await Promise.all([startPostgresForTest(), startRedis(), freePort()]);
  const site = { url: `http://127.0.0.1:${port}/games/` };
  const shared = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, PUBLIC_URL: site.url, TRUST_PROXY: 'true' };
  const [first, second] = await Promise.all([
    ServerProcess.startForTest({ ...shared, PROCESS_NAME: 'arcade', ...settingsOfFirst }),
    ServerProcess.startForTest({ ...shared, PROCESS_NAME: 'arcade-2' }),
  ]);
  const upstreams = { 'arcade:{$PORT}': `127.0.0.1:${first.port}`, 'arcade-2:{$PORT}': `127.0.0.1:${second.port}` };
  await startCaddy('compose-several.Caddyfile', port, upstreams, { DOMAIN: `http://127.0.0.1:${port}` });
  return { site, first, second, redis };
}

const askForSeat = (guest: Visitor, code: string) => guest.call<Admission>('POST', `api/parties/${code}/seats`, {});
const homeOf = async (guest: Visitor, code: string) => (await askForSeat(guest, code)).reservation.publicAddress;
/** Slowly enough to stay under the limit for one address. */
const awaitHomeOf = (guest: Visitor, code: string) => until(() => homeOf(guest, code).catch(() => sleep(250, null)));

/** A party opens in whichever process is asked for it, if that has room. */
async function openOn(process: ServerProcess, site: { url: string }, name: string, wishes = {}) {
  const host = await signInGuest(site, name);
  return { host, code: await createParty(through(process, host), wishes) };
}

async function join(site: { url: string }, guest: Guest, code: string): Promise<TestPlayer> {
  const player = await TestPlayer.join(guest, code, { ...site, isPatient: true });
  onTestFinished(() => player.close());
  return player;
}

/** Settles once all of them are in one room, which they prove by hearing the same line of chat. */
async function expectTogether(players: TestPlayer[], text: string): Promise<void> {
  await until(() => players.every(({ knows }) => knows.status.kind === 'connected'));
  players[0]?.send({ type: 'chat', text });
  await until(() => players.every(({ knows }) => knows.chat.some((message) => message.text === text)));
}

/** Through the page's own code, whose addresses are relative to the site. */
function askAsPage(site: { url: string }, path: string, body: object): Promise<unknown> {
  vi.stubGlobal('fetch', (url: string | URL, init?: RequestInit) => plainFetch(new URL(url, site.url), init));
  return callApi('POST', path, body);
}

const listedBy = async (arcade: { url: string }) =>
  (await new Visitor(arcade).get<OpenParties>('api/parties')).parties.map((party) => party.code);
const quickPlay = async (guest: Guest, game: string) =>
  (await guest.call<Invite>('POST', 'api/quick-play', { game })).code;

/** Every key in Redis, and everything in its hashes and sorted sets, as one text. */
async function readAll(redis: Redis): Promise<string> {
  const read = async (key: string) => {
    const type = await redis.type(key);
    return [key, type === 'hash' && (await redis.hgetall(key)), type === 'zset' && (await redis.zrange(key, 0, -1))];
  };
  return JSON.stringify(await Promise.all((await redis.keys('*')).map(read)));
}

const countParties = async (...processes: ServerProcess[]) =>
  (await Promise.all(processes.map((process) => process.metrics()))).map((read) => read('tricade_parties'));

describe.skipIf(!REDIS || !POSTGRES || !CADDY)('several processes (need redis-server, PostgreSQL and caddy)', () => {
  test('share each party, outlast Redis, and lose only the matches of one that dies', async () => {
    const { site, first, second, redis } = await startCluster({ MAX_PARTIES: '3' });
    const { host, code } = await openOn(first, site, 'Host');
    const friends = await Promise.all([1, 2, 3, 4, 5].map((number) => signInGuest(site, `Friend ${number}`)));
    const players = [await join(site, host, code)];
    for (const friend of friends) players.push(await join(site, friend, code));
    for (const process of [first, second]) expect(await homeOf(through(process, host), code)).toBe('via/arcade');
    await expectTogether(players, 'One link, either process');
    players[0]?.send({ type: 'list', isPublic: true });
    await until(async () => (await listedBy(second)).includes(code));
    players[0]?.send({ type: 'list', isPublic: false });

    const witness = new Witness();
    const sweeper = await Sweeper.arrive(site, 'Sweeper', first);
    const bystander = await Bystander.arrive(site, second);
    witness.watch(sweeper.player);

    // A process that is full hands new parties to the other.
    const homes = [];
    for (const name of ['Third', 'Fourth']) homes.push(await homeOf(host, (await openOn(first, site, name)).code));
    expect(homes).toEqual(['via/arcade', 'via/arcade-2']);

    await redis.stop();
    const outage = sleep(OUTAGE_MS);
    await sweeper.winUntilSaved();
    await expect(createParty(host)).rejects.toThrow(/^503 .*out of touch/);
    expect(await homeOf(through(first, host), code)).toBe('via/arcade');
    await outage;
    await redis.start();
    // Redis has come back empty, and yet the other process does not open the party again.
    expect(await awaitHomeOf(through(second, host), code)).toBe('via/arcade');
    await bystander.playsOn();

    await first.stop('SIGKILL');
    const killedAt = Date.now();
    // Until the proxy notices, it may answer these with 502, and the page asks again.
    const newcomers = Promise.all(
      [1, 2, 3, 4, 5, 6].map((number) => askAsPage(site, 'guests', { name: `New ${number}` })),
    );
    await until(() => players.every(({ knows }) => knows.status.kind !== 'connected'));
    await expectTogether(players, 'Back together');
    const backAfterMs = Date.now() - killedAt;
    expect(await newcomers).toHaveLength(6);
    expect(await homeOf(host, code)).toBe('via/arcade-2');
    await until(() => sweeper.player.knows.status.kind === 'connected' && sweeper.player.lobby.phase === 'lobby');
    await sweeper.winUntilSaved();

    await bystander.playsOn();
    report({ backAfterMs, bystander: bystander.figures });
    witness.expectAllStored(await second.readRows());
    expect([...first.logged('error'), ...second.logged('error')]).toEqual([]);
  });

  test('never open a party twice, though both are asked at once', async () => {
    const { site, first, second } = await startCluster();
    const parties = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => openOn(first, site, `Host ${number}`)));
    // A process that is stopped gives its parties up at once.
    expect(await first.stop()).toBe(0);
    await first.start();
    for (const { host, code } of parties) {
      const ask = (process: ServerProcess) => awaitHomeOf(through(process, host), code);
      expect(new Set(await Promise.all([first, second, first, second].map(ask))).size).toBe(1);
      // An empty room would close before a slow machine had counted it.
      await join(site, host, code);
    }
    await until(async () => (await countParties(first, second)).reduce((a, b) => a + b) === parties.length);
  });

  test('bring quick players together, and keep nothing of a process that has died', async () => {
    const { site, first, second, redis } = await startCluster();
    const guests = await Promise.all([1, 2, 3, 4].map((number) => signInGuest(site, `Guest ${number}`)));
    for (const game of ['worminator', 'mango']) {
      const presses = guests.map((guest, index) => quickPlay(through(index % 2 ? first : second, guest), game));
      expect(new Set(await Promise.all(presses)).size).toBe(1);
    }

    // A burst from one player stays within their budget, and leaves no claim behind on a code whose room has closed.
    const inspector = new Redis(redis.url);
    onTestFinished(() => inspector.disconnect());
    const hasty = through(first, await signInGuest(site, 'Hasty'));
    await Promise.allSettled(Array.from({ length: 30 }, () => createParty(hasty)));
    await until(async () => {
      const open = (await countParties(first, second)).reduce((a, b) => a + b);
      return open <= 2 + 8 && open === (await inspector.keys('room:*')).length;
    });

    // The first process fills the whole list, with parties that each have one more player than the survivor's.
    const survivor = await openOn(second, site, 'Survivor', { game: 'minefield' });
    (await join(site, survivor.host, survivor.code)).send({ type: 'list', isPublic: true });
    const doomed: string[] = [];
    for (let index = 0; index < MAX_LISTED_PARTIES; index++) {
      const [host, friend] = [guests[index % 4], guests[(index + 1) % 4]] as [Guest, Guest];
      const code = await createParty(through(first, host), { game: 'minefield' });
      const [player] = await Promise.all([host, friend].map((guest) => join(site, guest, code)));
      player?.send({ type: 'list', isPublic: true });
      doomed.push(code);
    }
    await until(async () => (await listedBy(second)).filter((code) => doomed.includes(code)).length === doomed.length);
    expect(await listedBy(second)).not.toContain(survivor.code);
    const { processId } = (await askForSeat(guests[0] as Guest, doomed[0] ?? '')).reservation;

    first.signal('SIGSTOP');
    // The first answer after its lease has ended is already whole.
    await until(async () => !(await inspector.exists(`lease:${processId}`)));
    expect(await listedBy(second)).toContain(survivor.code);
    expect(await quickPlay(through(second, hasty), 'minefield')).toBe(survivor.code);
    await until(async () => !(await readAll(inspector)).includes(processId));
    expect(second.logged('error')).toEqual([]);
  });

  test('close a party in a process that hung for so long that another took it over', async () => {
    const { site, first, second } = await startCluster();
    const { host, code } = await openOn(first, site, 'Host');
    const stranded = await join(site, host, code);
    first.signal('SIGSTOP');
    const friend = await join(site, through(second, await signInGuest(second, 'Friend')), code);
    first.signal('SIGCONT');
    await until(() => friend.lobby.members[stranded.id]);
    await expectTogether([friend, stranded], 'One room');
    await until(async () => `${await countParties(first, second)}` === '0,1');
  });

  test('play on while Redis hangs, stop without it, and start again once it is back', async () => {
    const { site, first, second, redis } = await startCluster();
    const bystander = await Bystander.arrive(site, second);
    const witness = new Witness();
    const sweeper = await Sweeper.arrive(site, 'Sweeper', first);
    witness.watch(sweeper.player);
    redis.signal('SIGSTOP');
    const outage = sleep(OUTAGE_MS);
    await sweeper.winUntilSaved();
    expect(await first.stop()).toBe(0);
    await expect(first.start()).rejects.toThrow(/^The Redis in REDIS_URL cannot be reached: .*\.$/);
    await outage;
    redis.signal('SIGCONT');
    await first.start();
    await until(() => sweeper.player.knows.status.kind === 'connected' && sweeper.player.lobby.phase === 'lobby');
    await sweeper.winUntilSaved();
    await bystander.playsOn();
    witness.expectAllStored(await first.readRows());
  });
});
