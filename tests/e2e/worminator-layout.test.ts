import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { Venue } from '../support/venue.ts';
import { countDrawing, letFramesPass } from '../support/worminator-page.ts';

/** The names of the parts of the HUD and the touch controls that overlap another, or leave the screen or their box. */
function findClashes(page: Page): Promise<string[]> {
  // As text, since a compiler may add helpers to a function that the page does not have.
  return page.evaluate(`{
    const selector = '.touch-stick, .touch-button, .worm-mate, .worm-speech, .worm-status > *, [aria-label="Menu"]';
    const parts = [...document.querySelectorAll(selector)]
      .map((part) => ({ part, name: part.className + ' ' + part.textContent, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    parts.flatMap(({ part, name, box }, index) => [
      ...parts.slice(index + 1).filter((other) => meet(box, other.box)).map((other) => name + ' / ' + other.name),
      ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight ? [name + ' is off screen'] : []),
      ...(part.scrollHeight > part.clientHeight + 1 ? [name + ' is cut short'] : []),
    ]);
  }`);
}

describe.skipIf(!CHROMIUM)("Worminator's HUD, with eight heroes (needs Chromium)", () => {
  const venue = new Venue();

  test.each([
    { device: 'phone', options: PHONE, sizes: ['320x568', '390x720', '667x331', '844x340'] },
    { device: 'laptop', options: {}, sizes: ['640x400', '1000x520'] },
  ])('nothing overlaps or is cut off on a small $device', async ({ device, options, sizes }) => {
    const { page } = await venue.admit(options);
    await countDrawing(page);
    await page.goto(`${venue.url}practice/worminator?level=assembly-line&seed=1&bots=7`);
    await page.locator('.worm-speech').waitFor();
    expect(await page.locator('.worm-mate').count()).toBe(7);
    for (const size of sizes) {
      const [width = 0, height = 0] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await letFramesPass(page);
      await keepPicture(page, `worminator-${device}-${size}`);
      expect(await findClashes(page), size).toEqual([]);
    }
  });
});
