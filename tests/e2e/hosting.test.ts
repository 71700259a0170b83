import type { Browser, Page, Route } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { BrowserPlayer, SMALL_WINDOW } from '../support/browser-player.ts';
import { NGINX, startNginx } from '../support/proxies.ts';
import { freePort, ServerProcess } from '../support/server-process.ts';
import { Sweeper } from '../support/sweeper.ts';

/** To a browser it is another machine, as on a LAN: not a secure context. */
const LAN_HOST = 'arcade.test';

/** Notes all that the page asks for, and all that the content policy stops. */
async function observe(page: Page) {
  const seen = { addresses: [] as string[], violations: [] as string[] };
  page.on('request', (request) => seen.addresses.push(request.url().replace(/^blob:/, '')));
  page.on('websocket', (socket) => seen.addresses.push(socket.url().replace(/^ws/, 'http')));
  await page.exposeFunction('noteViolation', (text: string) => seen.violations.push(text));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    noteViolation(event.effectiveDirective + ' ' + event.blockedURI))`);
  return seen;
}

/** Libraries try `eval` to go faster, and do without it. */
const isHarmless = (violation: string) => violation === 'script-src eval';

describe.skipIf(!CHROMIUM)('a browser (needs Chromium)', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser(`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`);
  });
  afterAll(() => browser.close());

  async function open() {
    const player = await BrowserPlayer.open(browser, { ...SMALL_WINDOW, ignoreHTTPSErrors: true });
    onTestFinished(() => player.close());
    return { player, page: player.page, seen: await observe(player.page) };
  }

  test('on a plain-HTTP LAN, plays each game and edits under the content policy and asks no other host', async () => {
    const server = await ServerProcess.startForTest();
    const url = `http://${LAN_HOST}:${server.port}/`;
    const { player, page, seen } = await open();
    const link = await player.host(url, 'Ann', 'Minefield');
    expect(link).toBe(`${url}party/${player.code}`);
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await player.press('Copy link');
    await player.isTold('Link copied.');

    for (const { id, title } of GAMES) {
      await page.goto(url);
      await player.openLobby(title);
      await player.press('Start');
      await player.isInControlOf(id);
    }
    await page.goto(`${url}editor`);
    // The search that gives this verdict runs in a worker.
    await Promise.all([page.waitForEvent('worker'), player.press('New level')]);
    await player.sees('It can be finished.');
    expect(seen.violations.filter((violation) => !isHarmless(violation))).toEqual([]);
    expect(seen.addresses.filter((address) => !address.startsWith(url) && !address.startsWith('data:'))).toEqual([]);
    expect(player.errors).toEqual([]);

    // The policy does bite.
    await expect(page.addScriptTag({ content: 'document.title = "Ran"' })).rejects.toThrow(/Content Security Policy/);
  });

  test('a tab that misses a script in mid-upgrade is told, waits, and reloads once into its lobby', async () => {
    const server = await ServerProcess.startForTest();
    const { player, page, seen } = await open();
    // A lobby fetches this ahead of the first match.
    const fetching = new Promise<Route>((hold) => page.route(/assets\/MatchScreen.*\.js$/, hold, { times: 1 }));
    const link = await player.host(server.url, 'Ann', 'Minefield');
    const route = await fetching;
    await server.stop();
    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.url().endsWith('/livez')),
      route.continue(),
    ]);
    await player.sees('The arcade is restarting.');

    await Promise.all([page.waitForEvent('load'), server.start()]);
    await player.press('Start');
    await player.isInControlOf('minefield');
    expect(seen.addresses.filter((address) => address === link)).toHaveLength(1);
  });

  test('a tab whose scripts are gone reloads once, and not for ever', async () => {
    const server = await ServerProcess.startForTest();
    const { player, page, seen } = await open();
    const url = `${server.url}settings`;
    await page.route(/assets\/SettingsPage.*\.js$/, (route) => route.continue({ url: `${server.url}assets/old.js` }));
    await page.goto(url, { waitUntil: 'commit' });
    const countLoads = () => seen.addresses.filter((address) => address === url).length;
    await expect.poll(countLoads, { timeout: 60_000 }).toBe(2);
    await page.waitForFunction("performance.getEntriesByType('navigation')[0].type === 'reload'");
    await player.sees('Out of order');
    await page.waitForLoadState('networkidle');
    expect(countLoads()).toBe(2);
  });

  test.skipIf(!NGINX)('behind a proxy that drops the upgrade, names the cause (needs nginx)', async () => {
    const port = await freePort();
    const url = `https://localhost:${port}/arcade/`;
    const server = await ServerProcess.startForTest({ PUBLIC_URL: url, TRUST_PROXY: 'true' });
    await startNginx(port, server.port, { 'proxy_set_header Upgrade': '#', 'proxy_set_header Connection': '#' });
    const { player, page } = await open();
    await page.goto(url);
    await player.openLobby('Minefield');
    await player.sees('WebSocket blocked');
    await player.sees('docs/hosting/hosting.md');
  });

  test.skipIf(!NGINX)('behind nginx, keeps pages, sockets and its cookie under /arcade (needs nginx)', async () => {
    const port = await freePort();
    const url = `https://localhost:${port}/arcade/`;
    const server = await ServerProcess.startForTest({ PUBLIC_URL: url, TRUST_PROXY: 'true' });
    await startNginx(port, server.port);
    const { id, rankings } = await (await Sweeper.arrive(server, 'Bob')).winUntilSaved();
    const { player, page, seen } = await open();

    const link = await player.host(url.slice(0, -1), 'Ann', 'Minefield');
    await page.reload();
    await player.sees(link);
    await page.goto(`${url}leaderboards/${rankings[0]?.boardId}`);
    await player.sees(rankings[0]?.title ?? 'a board');
    await page.goto(`${url}replays/${id}`);
    await player.sees('Bob');
    const { games } = (await (await fetch(`${server.url}api/games`)).json()) as { games: { rulesId: string }[] };
    const importRules = `import('${url}api/rules/${games[0]?.rulesId}.mjs').then((module) => typeof module.default)`;
    expect(await page.evaluate(importRules)).toBe('object');
    const downloading = page.waitForEvent('download');
    await player.press(/download/i);
    expect(await (await downloading).failure()).toBeNull();

    expect(await page.context().cookies()).toMatchObject([{ path: '/arcade', secure: true, httpOnly: true }]);
    const strays = seen.addresses.filter((address) => !`${address}/`.startsWith(url) && !address.startsWith('data:'));
    expect(strays).toEqual([]);
    expect(seen.violations.filter((violation) => !isHarmless(violation))).toEqual([]);
    expect(player.errors).toEqual([]);
  });
});
