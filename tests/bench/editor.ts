// The editor at 256 by 192 in Chromium, the importers at their largest, and publishing beside other requests.

import { setTimeout as sleep } from 'node:timers/promises';
import { encodeReplay } from '#shared/engine/replay.ts';
import { seconds } from '#shared/engine/time.ts';
import { GAMES } from '#shared/games/registry.ts';
import { MapMaker } from '#shared/games/worminator/import/testing/original-map.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { csvLayer, fileOf, tmx } from '#shared/level-files/testing/files.ts';
import { launchBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { ServerProcess, signInGuest } from '../support/server-process.ts';
import { timeAnswers } from './levels/answers.ts';

const [WIDTH, HEIGHT] = [256, 192];
const report: Record<string, unknown> = {};

async function time(name: string, work: () => Promise<unknown>): Promise<void> {
  const startedAt = performance.now();
  await work();
  report[name] = Math.round(performance.now() - startedAt);
}

const isRock = (x: number, y: number) => (y + (x >> 3)) % 12 < 3 && x % 40 > 4;
const map = new MapMaker(WIDTH, HEIGHT);
const gids = Array.from({ length: WIDTH * HEIGHT }, (_, cell) =>
  Number(isRock(cell % WIDTH, Math.floor(cell / WIDTH))),
);
gids.forEach((gid, cell) => void map.info(gid, cell % WIDTH, Math.floor(cell / WIDTH)));
for (let slot = 1; slot < 255; slot++) map.object(16 + (slot % 60), (slot * 7) % 250, (slot * 11) % 186);
await openLevelFile(GAMES, fileOf('warm.map', new MapMaker().bytes));
await time('importMapMs', () => openLevelFile(GAMES, fileOf('large.map', map.bytes)));
await time('importTiledFourLayersMs', () =>
  openLevelFile(GAMES, fileOf('large.tmx', tmx(WIDTH, HEIGHT, csvLayer(gids).repeat(4)))),
);

const server = await (await ServerProcess.create()).start();
const author = await signInGuest(server, 'Author');
// Its author stands still for ten minutes first.
const proof = encodeReplay(replayOf(stroll('Long'), [], seconds(600)));
report.whilePublishing = await timeAnswers(server, () =>
  time('publishTenMinutesMs', () => publish(server, author, proof)),
);

const browser = await launchBrowser();
const { page } = await BrowserPlayer.open(browser, { viewport: { width: 1280, height: 720 } });
// Each frame's script and each handler of an input, timed from outside the product.
await page.addInitScript(`
  globalThis.spans = { frames: [], inputs: [] };
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => request((time) => {
    const startedAt = performance.now();
    callback(time);
    spans.frames.push(performance.now() - startedAt);
  });
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown']) {
    let startedAt = 0;
    addEventListener(type, () => { startedAt = performance.now(); }, true);
    setTimeout(() => addEventListener(type, () => spans.inputs.push(performance.now() - startedAt)));
  }`);
await page.goto(`${server.url}editor`);
await page
  .locator('input[type=file]')
  .setInputFiles({ name: 'large.map', mimeType: '', buffer: Buffer.from(map.bytes) });
await page.getByRole('button', { name: 'Edit it' }).click();

const takeSpans = () =>
  page.evaluate('({ frames: spans.frames.splice(0), inputs: spans.inputs.splice(0) })') as Promise<
    Record<'frames' | 'inputs', number[]>
  >;

/** Until nothing is left to paint. */
async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
  await work();
  const all = await takeSpans();
  for (let more = all; more === all || more.frames.length > 0; ) {
    await sleep(500);
    more = await takeSpans();
    all.frames.push(...more.frames);
  }
  const at = (spans: number[], share: number) =>
    Number((spans.toSorted((a, b) => a - b)[Math.floor((spans.length - 1) * share)] ?? 0).toFixed(1));
  report[name] = {
    frames: all.frames.length,
    medianFrameMs: at(all.frames, 0.5),
    p95FrameMs: at(all.frames, 0.95),
    slowestInputMs: at(all.inputs, 1),
  };
}

const { keyboard, mouse } = page;
await measure('open', () => page.locator('[aria-label=Problems][aria-busy=false]').waitFor());
await measure('stroke', async () => {
  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(900, 500, { steps: 40 });
  await mouse.up();
});
await measure('fill', async () => {
  await keyboard.press('f');
  await mouse.click(280, 200);
});
await measure('undo', () => keyboard.press('Control+z'));
await measure('showAll', () => keyboard.press('0'));
await browser.close();
await server.remove();
console.log(JSON.stringify(report));
