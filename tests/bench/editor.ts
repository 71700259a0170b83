// The editor at 256 by 192 in Chromium, and importing and publishing at their smallest and largest.

import { encodeReplay } from '#shared/engine/replay.ts';
import { seconds } from '#shared/engine/time.ts';
import { GAMES } from '#shared/games/registry.ts';
import { MapMaker } from '#shared/games/worminator/import/testing/original-map.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { openLevelFile } from '#shared/level-files/open.ts';
import { csvLayer, fileOf, tmx } from '#shared/level-files/testing/files.ts';
import { TILED_LIMITS } from '#shared/level-files/tiled/read.ts';
import { MAX_PROOF_MINUTES } from '#shared/protocol/limits.ts';
import { launchWholeBrowser } from '../support/browser.ts';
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
const IMPORTS = {
  smallMap: fileOf('small.map', new MapMaker().bytes),
  largeMap: fileOf('large.map', map.bytes),
  smallTiled: fileOf('small.tmx', tmx(32, 16, csvLayer(gids.slice(0, 32 * 16)))),
  largeTiled: fileOf('large.tmx', tmx(WIDTH, HEIGHT, csvLayer(gids))),
  largeTiledMostLayers: fileOf('deep.tmx', tmx(WIDTH, HEIGHT, csvLayer(gids).repeat(TILED_LIMITS.layers))),
};
// The readers load on demand.
await openLevelFile(GAMES, IMPORTS.smallMap);
for (const [name, file] of Object.entries(IMPORTS)) await time(`${name}Ms`, () => openLevelFile(GAMES, file));

const server = await (await ServerProcess.create()).start();
const author = await signInGuest(server, 'Author');
const { level: large } = await openLevelFile(GAMES, IMPORTS.largeMap);
const { width, height, objects } = large as Level;
const { objects: exit } = stroll('Large');
const crowd = objects.filter(({ x, y }) => x > 64 || y > 64);
const PROOFS = {
  // It waits for the worker thread to start.
  publishFirst: replayOf(stroll('First')),
  publishSmall: replayOf(stroll('Small')),
  // Its author stands still for nearly as long as is allowed.
  publishLargeAndLong: replayOf(
    stroll('Large', { width, height, objects: [...exit, ...crowd] }),
    [],
    seconds(MAX_PROOF_MINUTES * 60 - 10),
  ),
};
const files = Object.entries(PROOFS).map(([name, replay]) => [name, encodeReplay(replay)] as const);
report.whilePublishing = await timeAnswers(server, async () => {
  for (const [name, file] of files) await time(`${name}Ms`, () => publish(server, author, file));
});

const browser = await launchWholeBrowser();
const { page } = await BrowserPlayer.open(browser, { viewport: { width: 1280, height: 720 } });
// Each frame's script and each handler of an input, timed from outside the product.
await page.addInitScript(`
  globalThis.spans = { frames: [], inputs: [] };
  const request = requestAnimationFrame;
  globalThis.passFrames = () => new Promise((resolve) => request(() => request(() => setTimeout(resolve))));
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
  let more: typeof all;
  do {
    await page.evaluate('passFrames()');
    more = await takeSpans();
    all.frames.push(...more.frames);
  } while (more.frames.length > 0);
  const at = (spans: number[], share: number) =>
    Number((spans.toSorted((a, b) => a - b)[Math.floor((spans.length - 1) * share)] ?? 0).toFixed(1));
  report[name] = {
    frames: all.frames.length,
    medianFrameMs: at(all.frames, 0.5),
    p95FrameMs: at(all.frames, 0.95),
    slowestFrameMs: at(all.frames, 1),
    slowestInputMs: at(all.inputs, 1),
  };
}

const { keyboard, mouse } = page;
async function stroke(): Promise<void> {
  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(900, 500, { steps: 40 });
  await mouse.up();
}

await measure('open', () => page.getByRole('region', { name: 'Problems' }).waitFor());
await measure('stroke', stroke);
await page.getByRole('button', { name: 'Water', exact: true }).click();
await keyboard.press('f');
await measure('fill', () => mouse.click(600, 300));
await measure('undo', () => keyboard.press('Control+z'));
await measure('pan', async () => {
  for (let step = 0; step < 40; step++) await mouse.wheel(40, 20);
});
await measure('showAll', () => keyboard.press('0'));
await keyboard.press('b');
await measure('strokeOverAll', stroke);
await browser.close();
await server.remove();
console.log(JSON.stringify(report));
