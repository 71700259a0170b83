import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { Visitor } from '../../support/arcade.ts';
import { IS_LONG } from '../../support/length.ts';
import { createParty, TestPlayer, until } from '../../support/party.ts';
import { CADDY, NGINX, startCaddy, startNginx } from '../../support/proxies.ts';
import { freePort, ServerProcess, signInGuest } from '../../support/server-process.ts';
import { Sweeper } from '../../support/sweeper.ts';

const IDLE_MS = IS_LONG ? 10 * 60_000 : 0;
/** An address may ask for this many parties in a minute. */
const PARTY_LIMIT = 60;

let server: ServerProcess;
let port: number;
const site = { url: '' };

beforeAll(async () => {
  // The proxies' certificates are made on the spot.
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  port = await freePort();
  site.url = `https://localhost:${port}/arcade/`;
  server = await ServerProcess.create({ PUBLIC_URL: `https://localhost:${port}/arcade`, TRUST_PROXY: 'true' });
  await server.start();
});
afterAll(() => server.remove());

/** All of 127.0.0.0/8 is this machine, on Linux. The forged header must count for nothing. */
async function askFrom(localAddress: string, attempt: number): Promise<number | undefined> {
  const headers = { 'x-forwarded-for': `198.51.100.${attempt}` };
  const call = request(`${site.url}api/parties`, { method: 'POST', localAddress, family: 4, headers }).end();
  const [response] = (await once(call, 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

const hostCaddy = (at: number) =>
  startCaddy('Caddyfile', at, { 'example.org {': `localhost:${at} {`, ':8080': `:${server.port}` });
const composeCaddy = () =>
  startCaddy(
    'compose-tls.Caddyfile',
    port,
    { 'arcade:': '127.0.0.1:' },
    { DOMAIN: `localhost:${port}`, PORT: `${server.port}` },
  );

describe.each([
  { file: 'nginx.conf', needs: 'nginx', program: NGINX, net: 1, start: () => startNginx(port, server.port) },
  { file: 'Caddyfile', needs: 'caddy', program: CADDY, net: 2, start: () => hostCaddy(port) },
  { file: 'compose-tls.Caddyfile', needs: 'caddy', program: CADDY, net: 3, start: composeCaddy },
])('behind deploy/$file', ({ needs, program, net, start }) => {
  test.skipIf(!program)(`all stays under /arcade, and limits count each visitor (needs ${needs})`, async () => {
    await start();
    await until(() => fetch(`${site.url}healthz`).catch(() => null));
    const visitor = new Visitor(site);
    const signIn = await visitor.fetch('POST', 'api/guests', { name: 'Ann' });
    expect(signIn.headers.get('set-cookie')).toMatch(/Path=\/arcade;.*Secure/);
    const { code, link } = await visitor.call<Invite>('POST', 'api/parties', {});
    expect(link).toBe(`${site.url}party/${code}`);

    const sweeper = await Sweeper.arrive(site, 'Bob');
    const { id } = await sweeper.winUntilSaved();
    expect((await visitor.fetch('GET', `api/replays/${id}`)).status).toBe(200);

    for (let attempt = 0; attempt < PARTY_LIMIT; attempt++) expect(await askFrom(`127.0.${net}.1`, attempt)).toBe(400);
    expect([await askFrom(`127.0.${net}.1`, 99), await askFrom(`127.0.${net}.2`, 99)]).toEqual([429, 400]);
  });
});

test.skipIf(!NGINX)("without nginx's upgrade headers, a client knows that it is blocked (needs nginx)", async () => {
  await startNginx(port, server.port, { 'proxy_set_header Upgrade': '#', 'proxy_set_header Connection': '#' });
  const guest = await signInGuest(site, 'Cy');
  const player = TestPlayer.approach(guest, await createParty(guest), site);
  onTestFinished(() => player.close());
  expect(await until(() => player.knows.status.kind !== 'connecting' && player.knows.status.kind)).toBe('blocked');
});

test.runIf(IS_LONG && NGINX && CADDY)('a lobby left idle for ten minutes stays connected behind both', async () => {
  const caddyPort = await freePort();
  await Promise.all([startNginx(port, server.port), hostCaddy(caddyPort)]);
  const changes: string[] = [];
  for (const url of [site.url, `https://localhost:${caddyPort}/arcade/`]) {
    await until(() => fetch(`${url}healthz`).catch(() => null));
    const guest = await signInGuest({ url }, 'Idler');
    const player = await TestPlayer.join(guest, await createParty(guest), { url });
    onTestFinished(() => player.close());
    player.party.store.subscribe(({ status }, before) => status !== before.status && changes.push(status.kind));
  }
  await sleep(IDLE_MS);
  expect(changes).toEqual([]);
  expect((await server.metrics())('tricade_players')).toBe(2);
});
