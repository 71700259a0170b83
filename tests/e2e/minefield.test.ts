import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { writeMbf } from '#shared/games/minefield/mbf.ts';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { CHROMIUM } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import {
  HAS_MINEFIELD_DATA,
  NEEDS_MINEFIELD_DATA,
  RECORDED_WINS,
  type RecordedWin,
} from '../support/minefield-data.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { startRiggedArcade, winInBrowser } from '../support/minefield-wins.ts';
import { until } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

// Its opening leaves the bottom row and the two cells above that row's right-hand end.
const BOARD = drawLevel('..... ..... ...*. .*..*');

describe.skipIf(!CHROMIUM)('Minefield in a browser (needs Chromium)', () => {
  const venue = new Venue({ start: startRiggedArcade });

  async function visit(path: string, options: BrowserContextOptions = {}): Promise<Page> {
    const { page } = await venue.admit({ viewport: { width: 800, height: 600 }, ...options });
    await page.goto(venue.url + path);
    return page;
  }

  const choose = (page: Page, bytes: Uint8Array) =>
    page.setInputFiles('input[type=file]', { name: 'corner.mbf', mimeType: '', buffer: Buffer.from(bytes) });

  async function loadBoard(options?: BrowserContextOptions): Promise<BoardOnPage> {
    const page = await visit('games/minefield/boards', options);
    await choose(page, writeMbf(BOARD).subarray(0, 7));
    await page.getByText('corner.mbf: This is not a whole MBF board').waitFor();
    await choose(page, writeMbf(BOARD));
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    const board = new BoardOnPage(page);
    await board.shows('message', /marked cell/);
    await board.isInControl();
    return board;
  }

  test("a Mac's Ctrl and click flags, and a German keyboard's minus zooms", async () => {
    const board = await loadBoard();
    const { page } = board;
    await page.evaluate(`Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }); 0`);
    await board.click(0, 0);
    await page.keyboard.down('Control');
    await board.click(3, 2);
    await page.keyboard.up('Control');
    await board.shows('mines', /2/);
    const { cellSize } = await board.placement();
    await page.dispatchEvent('body', 'keydown', { key: '-', code: 'Slash' });
    await expect.poll(async () => (await board.placement()).cellSize).toBeLessThan(cellSize);
  });

  test('a board from a file is won by mouse, with a 1.5-click and a middle click', async () => {
    const board = await loadBoard();
    const { mouse } = board.page;
    await board.click(0, 0);
    await mouse.move(...(await board.pointAt(3, 2)));
    await mouse.down({ button: 'right' });
    await board.shows('mines', /^2$/);
    await board.click(3, 1);
    await mouse.up({ button: 'right' });
    await board.click(1, 3, 'right');
    await board.click(0, 2, 'middle');
    await board.click(2, 2, 'middle');
    await board.shows('message', /Cleared/);
    await board.shows('clock', /^\d+\.\d{3}$/);
  });

  test('with the Fast picture, a click still lands on the cell under the pointer', async () => {
    const board = await loadBoard();
    const { page } = board;
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings', exact: true }).click();
    await page.getByRole('group', { name: 'Picture' }).getByText('Fast', { exact: true }).click();
    await page.keyboard.press('Escape');
    await page.waitForFunction(() => document.querySelector('canvas')?.width === innerWidth / 2);
    await board.click(0, 0);
    await board.click(3, 2);
    await board.shows('message', /Hit a mine/);
  });

  test('the keys alone open, flag, chord, lose and start again', async () => {
    const board = await loadBoard();
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await board.page.keyboard.press(key);
    };
    await press('Space Shift+ArrowRight ArrowDown ArrowDown KeyF');
    await board.shows('cursor', /flag, column 5, row 3/);
    await press('ArrowUp Enter');
    await board.shows('message', /Hit a mine/);
    await press('KeyN');
    await board.shows('message', /marked cell/);
  });

  test('on a phone, a long press and flag mode flag, and a pan or a pinch opens nothing', async () => {
    const page = await visit('practice/minefield?mode=classic&level=hard&seed=1', PHONE);
    const board = new BoardOnPage(page);
    const devTools = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 400, id })) });
    const before = await board.placement();

    // The cue is a ring that runs through the cells around the finger.
    const nextCell = before.left + Math.ceil((200 - before.left) / before.cellSize) * before.cellSize;
    const besideFinger = () => page.screenshot({ clip: { x: nextCell, y: 390, width: before.cellSize, height: 20 } });
    const withoutCue = await besideFinger();
    await touch('touchStart', 200);
    await board.shows('mines', /^98$/);
    expect((await besideFinger()).equals(withoutCue)).toBe(false);
    await touch('touchEnd');
    await until(async () => (await besideFinger()).equals(withoutCue));
    await page.getByRole('button', { name: 'Tap to flag' }).tap();
    await page.touchscreen.tap(100, 400);
    await board.shows('mines', /^97$/);
    await page.getByRole('button', { name: 'Tap to flag' }).tap();

    await Promise.all([touch('touchStart', 150, 250), touch('touchMove', 50, 350), touch('touchEnd')]);
    await until(async () => (await board.placement()).cellSize > 2 * before.cellSize);
    const { left } = await board.placement();
    await Promise.all([touch('touchStart', 300), touch('touchMove', 250), touch('touchMove', 150), touch('touchEnd')]);
    await until(async () => (await board.placement()).left === left - 150);
    await board.shows('message', /Open any cell/);
    await board.shows('mines', /^97$/);

    await page.touchscreen.tap(200, 250);
    await board.shows('clock', /[1-9]/);
  });

  test('a lost game is coached, and its board saves as the file that it came from', async () => {
    const board = await loadBoard();
    const { page } = board;
    await board.click(0, 0);
    await board.click(3, 2);
    await page.getByRole('button', { name: 'Results' }).click();
    await page.getByText('The cell with the target, at column 5, row 3, was safe.').waitFor();
    const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText('Save as .mbf').click()]);
    expect(readFileSync(await saved.path()).equals(writeMbf(BOARD))).toBe(true);
    await page.getByText('Practise this board').click();
    await board.shows('message', /marked cell/);
  });

  test.skipIf(!HAS_MINEFIELD_DATA)(
    `a recorded win enters a table that can be reset (${NEEDS_MINEFIELD_DATA})`,
    async () => {
      const { page } = await winInBrowser(RECORDED_WINS[0] as RecordedWin, venue.arcade, venue.browser);
      await page.goto(`${venue.url}games/minefield/times`);
      const times = page.locator('.minefield-tables li');
      await times.waitFor();
      await page.getByText('Reset the tables').click();
      await page.getByText('Erase them').click();
      await times.waitFor({ state: 'detached' });
    },
  );

  test('music reaches the speakers after the first click', async () => {
    const page = await visit('practice/minefield?seed=1');
    await page.evaluate(`{
      const connect = AudioNode.prototype.connect;
      AudioNode.prototype.connect = function (target) {
        if (target === this.context.destination) connect.call(this, (window.meter = new AnalyserNode(this.context)));
        return connect.call(this, target);
      };
    }`);
    await new BoardOnPage(page).click(4, 4);
    await page.waitForFunction(() => {
      const samples = new Float32Array(2048);
      (window as { meter?: AnalyserNode }).meter?.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample > 0.01);
    });
  });
});
