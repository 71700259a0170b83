// The set-ups of docs/hosting/tunnels.md. nginx stands for each service, and sends the headers listed there for it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import dotenv from 'dotenv';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { startRound, TestPlayer } from '../support/party.ts';
import { Caller, PASSPHRASE } from '../support/private-arcade.ts';
import { NGINX, startNginx } from '../support/proxies.ts';
import { freePort, ServerProcess } from '../support/server-process.ts';

const FORWARDED_HOST = 'proxy_set_header X-Forwarded-Host $http_host;';
const PUBLIC_HOST = 'proxy_set_header Host $http_host;';
const TAILSCALE = { $proxy_add_x_forwarded_for: '$remote_addr', [FORWARDED_HOST]: FORWARDED_HOST + PUBLIC_HOST };
const CLOUDFLARE = { [FORWARDED_HOST]: `${PUBLIC_HOST} proxy_set_header CF-Connecting-IP $remote_addr;` };
const GUESS_LIMIT = 10;

let server: ServerProcess;

async function startProxy(changes: Record<string, string>): Promise<{ url: string; origin: string }> {
  const port = await freePort();
  await startNginx(port, server.port, { '^~ /arcade/': '/', ...changes });
  return { url: `https://localhost:${port}/`, origin: `https://localhost:${port}` };
}

/** All of 127.0.0.0/8 is this machine, on Linux. The forged header must count for nothing. */
async function guessFrom(localAddress: string, url: string, attempt: number): Promise<number | undefined> {
  const headers = { 'x-forwarded-for': `198.51.100.${attempt}`, 'content-type': 'application/x-www-form-urlencoded' };
  const call = request(`${url}door`, { method: 'POST', localAddress, family: 4, headers }).end('passphrase=wrong');
  const [response] = (await once(call, 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe.skipIf(!NGINX)('with no PUBLIC_URL (needs nginx)', () => {
  beforeAll(async () => {
    // The proxy's certificate is made on the spot.
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
    const documented = dotenv.parse(
      /```sh\n(.*?)```/s.exec(readFileSync('docs/hosting/tunnels.md', 'utf8'))?.[1] ?? '',
    );
    server = await (await ServerProcess.create({ ...documented, PASSPHRASE })).start();
  });
  afterAll(() => server.remove());

  test.each([
    { name: 'Tailscale Funnel', changes: TAILSCALE, net: 1 },
    { name: 'Cloudflare Tunnel', changes: CLOUDFLARE, net: 2 },
  ])('behind $name, a friend comes in by a link and plays, and limits count each visitor', async ({ changes, net }) => {
    const site = await startProxy(changes);
    // A name of the service's own, since the arcade never invites anyone to localhost.
    const asBrowser = { host: 'arcade.example.net', origin: 'https://arcade.example.net' };
    const host = await Caller.enter(site, 'Ann');
    const headers = { ...asBrowser, cookie: host.cookie, 'content-type': 'application/json' };
    const call = request(`${site.url}api/parties`, { method: 'POST', family: 4, headers }).end('{}');
    const { code, link } = (await json((await once(call, 'response'))[0])) as Invite;
    expect(link).toMatch(new RegExp(`^${asBrowser.origin}/party/${code}\\?invite=`));
    expect((await new Caller(site).follow(link)).headers.get('set-cookie')).toContain('Secure');

    const friend = await Caller.enter(site, 'Bob', link);
    const players = [await TestPlayer.join(host, code, site), await TestPlayer.join(friend, code, site)] as const;
    for (const player of players) onTestFinished(() => player.close());
    await startRound(...players);

    const guess = (visitor: number, attempt: number) => guessFrom(`127.0.${net}.${visitor}`, site.url, attempt);
    for (let attempt = 0; attempt < GUESS_LIMIT; attempt++) expect(await guess(1, attempt)).toBe(401);
    expect([await guess(1, 99), await guess(2, 99)]).toEqual([429, 401]);
  });

  test('behind a proxy that drops the port from Host, Play names the setting that mends it', async () => {
    const site = await startProxy({ [FORWARDED_HOST]: 'proxy_set_header Host $host;' });
    const ann = await Caller.enter(site, 'Ann');
    ann.headers = { origin: site.origin };
    const play = () => ann.call<Invite>('POST', 'api/parties', {});
    await expect(play()).rejects.toThrow(`set PUBLIC_URL=${site.origin} and restart it.`);

    await server.stop();
    server.env.PUBLIC_URL = site.origin;
    try {
      await server.start();
      expect((await play()).link).toContain(`${site.url}party/`);
    } finally {
      await server.stop();
      delete server.env.PUBLIC_URL;
      await server.start();
    }
  });
});
