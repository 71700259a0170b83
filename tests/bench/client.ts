// What the browser downloads, and what a frame costs it. Drawing is in software here, so frames a second mean nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { seatLimit, select } from '#shared/engine/selection.ts';
import { GAMES } from '#shared/games/registry.ts';
import { TestArcade } from '../support/arcade.ts';
import { launchWholeBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';
import { measureLargeBoard } from './client/large-board.ts';
import { traceScripts } from './client/script-trace.ts';
import { quantile, tidy } from './rooms/figures.ts';
import { heaviestLevel } from './rooms/levels.ts';

const PLAY_SECONDS = { warmUp: 10, measured: 20 };
/** Several times what a game takes to arrive. */
const DOWNLOAD_SECONDS = 4;
const TEN_MBIT_BYTES = 10_000_000 / 8;
/** This makes each rollback nine ticks or more, and the other seats' bots cause one in nearly every frame. */
const ROLLBACK_LINE = { roundTripMs: 150, jitterMs: 0 };
const WINDOW = { viewport: { width: 480, height: 270 } };
const LARGEST_GAME = 'worminator';
const KEYS = ['KeyW', 'KeyD', 'KeyX', 'Space', 'ArrowRight'];

interface Probe {
  mostDrawCalls: number;
  commits: number;
}
declare const probe: Probe;

const [arcade, browser] = await Promise.all([TestArcade.start(), launchWholeBrowser()]);

/** On the wire, with headers. */
function kilobytesLoaded(page: Page): Promise<number> {
  return page.evaluate(() => {
    const entries = ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type),
    ) as PerformanceResourceTiming[];
    return Math.round(entries.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000);
  });
}

/** Over plain HTTP, as on a LAN, browsers take gzip and not Brotli. */
async function kilobytesMoreWithGzip(page: Page): Promise<number> {
  const files = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, transferSize }) => name.includes('/assets/') && transferSize > 0)
      .map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
  );
  const extras = files.map(async ({ name, encodedBodySize }) => {
    const { headers } = await fetch(name, { method: 'HEAD', headers: { 'accept-encoding': 'gzip' } });
    return Number(headers.get('content-length')) - encodedBodySize;
  });
  return Math.round((await Promise.all(extras)).reduce((sum, bytes) => sum + bytes, 0) / 1000);
}

async function measureHome() {
  const visitor = await BrowserPlayer.open(browser, { viewport: { width: 1280, height: 720 } });
  await visitor.page.goto(arcade.url, { waitUntil: 'networkidle' });
  const kilobytes = await kilobytesLoaded(visitor.page);
  await visitor.close();
  return kilobytes;
}

/**
 * A first visit: until the lobby shows, and until the game that the lobby then fetches has all arrived. The time that
 * the visitor spends on their name is left out.
 */
async function measureFirstVisit() {
  const proxy = await DelayingProxy.start(arcade.port, { roundTripMs: 100, jitterMs: 0 });
  const code = await createParty(await arcade.guest('Host'), { game: LARGEST_GAME });
  const visitor = await BrowserPlayer.open(browser);
  const { page } = visitor;
  const limits = { offline: false, latency: 0, downloadThroughput: TEN_MBIT_BYTES, uploadThroughput: TEN_MBIT_BYTES };
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', limits);
  const shownAt = async (selector: string) =>
    (
      await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector)
    ).jsonValue() as Promise<number>;

  await page.goto(`${proxy.url}party/${code}`, { waitUntil: 'commit' });
  const promptMs = await shownAt('form');
  const joinedAt = await page.evaluate(() => {
    document.querySelector('form')?.requestSubmit();
    return performance.now();
  });
  const lobbyAt = await shownAt('.party-code');
  await sleep(DOWNLOAD_SECONDS * 1000);
  const loadedAt = await page.evaluate(() =>
    Math.max(
      ...(performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ name }) => name.includes('/assets/'))
        .map(({ responseEnd }) => responseEnd),
    ),
  );
  await visitor.close();
  proxy.close();
  const sinceLink = (at: number) => Math.round(promptMs + at - joinedAt);
  return { linkToLobbyMs: sinceLink(lobbyAt), linkToGameLoadedMs: sinceLink(loadedAt) };
}

/** From a party's link, on the heaviest level, with every other seat taken by a bot. */
async function measureGame(game: (typeof GAMES)[number]) {
  const proxy = await DelayingProxy.start(arcade.port, ROLLBACK_LINE);
  const selection = select(game, { levelId: game.rules.clock === 'ticks' ? heaviestLevel(game.id) : 'hard' });
  const guest = await arcade.guest('Host');
  const code = await createParty(guest, selection);
  const host = (await TestPlayer.join(guest, code, arcade)).playAsBot(1);
  for (let seat = 2; seat < seatLimit(game, selection); seat++) host.send({ type: 'addBot', strength: 1 });

  const player = await BrowserPlayer.open(browser, WINDOW);
  const { page } = player;
  await page.addInitScript({ path: 'tests/bench/client/page-probe.mjs' });

  async function play(seconds: number): Promise<void> {
    await page.evaluate(() => Object.assign(probe, { commits: 0 }));
    for (let step = 0; step < 4 * seconds; step++) {
      await page.keyboard[step % 3 === 2 ? 'up' : 'down'](KEYS[step % KEYS.length] as string);
      await sleep(250);
    }
  }
  const arrival = await traceScripts(browser, page, async () => {
    await player.join(`${proxy.url}party/${code}`, 'Player');
    await player.press('Ready');
    await until(() => Object.values(host.lobby.members).some(({ isReady, bot }) => isReady && !bot));
    host.send({ type: 'start' });
    await player.isInControlOf(game.id);
    await play(PLAY_SECONDS.warmUp);
  });
  const kilobytes = await kilobytesLoaded(page);
  const kilobytesWithGzip = kilobytes + (await kilobytesMoreWithGzip(page));
  const { framesMs } = await traceScripts(browser, page, () => play(PLAY_SECONDS.measured));
  const { mostDrawCalls, commits } = await page.evaluate(() => probe);
  host.close();
  await player.close();
  proxy.close();

  return {
    levelId: selection.levelId,
    kilobytes,
    kilobytesWithGzip,
    longestScriptMs: Math.round(arrival.longestMs),
    frames: framesMs.length,
    scriptMsMedian: tidy(quantile(framesMs, 0.5)),
    scriptMsP99: tidy(quantile(framesMs, 0.99)),
    mostDrawCalls,
    reactCommitsPerSecond: tidy(commits / PLAY_SECONDS.measured),
  };
}

const report: Record<string, unknown> = {
  homeKilobytes: await measureHome(),
  ...(await measureFirstVisit()),
};
for (const game of GAMES.filter(({ id }) => !process.argv[2] || id === process.argv[2]))
  report[game.id] = await measureGame(game);
// A process holds one arcade at a time, and the largest board has its own.
await arcade.close();
if ('minefield' in report) report.largestMinefield = await measureLargeBoard(browser);
await browser.close();
console.log(JSON.stringify(report));
