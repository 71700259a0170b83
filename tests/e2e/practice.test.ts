import { describe, expect, test } from 'vitest';
import { encodeReplay } from '#shared/engine/replay.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { SaveList } from '#shared/protocol/api.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { botReplay } from '../support/matches.ts';
import { Venue } from '../support/venue.ts';

/** Notes where a replay's slider stood when anything was first drawn. */
const NOTE_FIRST_PICTURE = `for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced']) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...parts) {
    window.stepAtFirstPicture ??= document.querySelector('[aria-label=Time]').value;
    return draw.apply(this, parts);
  };
}`;

async function savesOf({ page }: BrowserPlayer): Promise<SaveList['saves']> {
  return page.evaluate(async () => (await (await fetch('api/me/saves/worminator')).json()).saves ?? []);
}

describe.skipIf(!CHROMIUM)('matches that run in the page (needs Chromium)', () => {
  const venue = new Venue();

  test('a hidden tab pauses, and no single press loses a save', async () => {
    const ann = await venue.admit();
    const { page } = ann;
    await page.goto(`${venue.url}practice/worminator`);
    await ann.isInControlOf('worminator');
    await page.keyboard.press('KeyO');
    await ann.isTold('Saved: Quick save.');
    await page.keyboard.press('KeyO');
    await expect.poll(async () => (await savesOf(ann)).length, { timeout: 30_000 }).toBe(2);

    await ann.hideTab();
    await page.getByText('Saves and demos').click();
    await ann.button('Load Previous quick save').waitFor();
    await page.getByLabel('Name of the save').fill(' Previous  quick save');
    await ann.press('Save');
    await ann.sees('Save over Previous quick save?');
    await ann.press('Cancel');
    await ann.press('Delete Previous quick save');
    await ann.sees('Delete Previous quick save?');
    expect(await savesOf(ann)).toHaveLength(2);
    await ann.press('Delete');
    await ann.button('Load Previous quick save').waitFor({ state: 'detached' });
  });

  test("a play-test's quick save and load stay in the editor", async () => {
    const ann = await venue.admit({ viewport: { width: 800, height: 480 } });
    const { page } = ann;
    await page.goto(`${venue.url}editor`);
    await ann.press('New level');
    await page.getByRole('img', { name: 'The level' }).waitFor();
    await page.keyboard.press('t');
    await ann.isInControlOf('worminator');
    await page.keyboard.press('KeyO');
    await ann.isTold('Saved, until you leave this test.');
    const screen = await page.locator('.game-screen').elementHandle();
    await page.keyboard.press('KeyP');
    await screen?.waitForElementState('hidden');
    await ann.isInControlOf('worminator');
    expect([new URL(page.url()).pathname.split('/')[1], await savesOf(ann)]).toEqual(['editor', []]);
  });

  test('Space, tapped on as a match ends, presses nothing until it has been left alone', async () => {
    const ann = await venue.admit();
    const { page } = ann;
    // All but one cell are mines, and under the 1994 rules the first press ends the match either way.
    await page.goto(`${venue.url}practice/minefield?mode=classic&level=custom&width=4&height=4&mines=15&rules1994=1`);
    await ann.isInControlOf('minefield');
    const screen = await page.locator('.game-screen').elementHandle();
    const results = page.getByRole('region', { name: 'Results' });
    // Each tap bears the time of the first, so that a slow machine's gaps between them are not taken for a rest.
    const devtools = await page.context().newCDPSession(page);
    const space = { key: ' ', code: 'Space', windowsVirtualKeyCode: 32, timestamp: Date.now() / 1000 };
    async function tap(): Promise<void> {
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: ' ', ...space });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...space });
    }
    while (!(await results.isVisible())) await tap();
    for (let count = 0; count < 10; count++) await tap();
    expect(await screen?.isVisible()).toBe(true);

    await page.waitForTimeout(1100);
    await page.keyboard.press('Space');
    await screen?.waitForElementState('hidden');
  });

  test('the leaderboards lead to the page that opens a replay file, whose clock waits for its picture', async () => {
    const ann = await (await venue.admit()).drawSlowly();
    const { page } = ann;
    await page.addInitScript(NOTE_FIRST_PICTURE);
    await page.goto(`${venue.url}leaderboards`);
    await page.getByRole('link', { name: 'Open a replay file' }).click();
    const buffer = Buffer.from(encodeReplay(botReplay(worminator, {}, 1, 600)));
    await page.locator('input[type=file]').setInputFiles({ name: 'a.replay', mimeType: '', buffer });
    await page.locator('[aria-label=Time]:not([value="0"])').waitFor();
    expect(await page.evaluate('window.stepAtFirstPicture')).toBe('0');
  });

  test('a browser without WebGL 2 is told so on the first page', async () => {
    const ann = await venue.admit();
    await ann.page.addInitScript(`{
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    }`);
    await ann.page.goto(venue.url);
    await ann.page.getByRole('alert').filter({ hasText: 'The games need WebGL 2' }).waitFor();
    await ann.page.screenshot({ path: '/tmp/runs-webgl.png' });
  });
});
