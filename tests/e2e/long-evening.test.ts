import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.ts';
import { Venue } from '../support/venue.ts';

const GAMES = { minefield: 'Minefield', mango: 'Mango Quest', worminator: 'Worminator' };
const SWITCHES = 30;
/** A PNG of one flat colour is a small fraction of this. */
const LEAST_PICTURE_BYTES = 8000;

describe.skipIf(!CHROMIUM)('a long evening (needs Chromium)', () => {
  const venue = new Venue();

  test('after 30 switches of game and a lost WebGL context, the picture draws and memory has not crept', async () => {
    const player = await venue.admit();
    const { page } = player;
    const devtools = await page.context().newCDPSession(page);
    async function heapBytes(): Promise<number> {
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    }
    const isDrawing = async () => {
      const picture = await page.locator('.game-surface').screenshot({ style: '.game-hud, button { display: none }' });
      return picture.length > LEAST_PICTURE_BYTES;
    };

    await player.host(venue.url, 'Ann', 'Minefield');
    const heaps = [];
    for (let count = 1; count <= SWITCHES; count += 3) {
      for (const [game, title] of Object.entries(GAMES)) {
        if (await player.button('Menu').isVisible()) {
          await page.keyboard.press('Escape');
          await player.press('End round');
        }
        await player.pick(title);
        await player.press('Start');
        await player.isInControlOf(game);
        await page.locator('.game-hud > *').first().waitFor({ state: 'attached' });
      }
      heaps.push(await heapBytes());
    }
    expect(heaps.at(-1)).toBeLessThan(1.3 * (heaps[0] as number));
    expect(await isDrawing()).toBe(true);

    await page.locator('.game-surface canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      const hasCome = (type: string) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      await Promise.all([hasCome('webglcontextlost'), context?.loseContext()]);
      await Promise.all([hasCome('webglcontextrestored'), context?.restoreContext()]);
    });
    await expect.poll(isDrawing, { timeout: 60_000 }).toBe(true);
  });
});
