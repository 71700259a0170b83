import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { minefield } from '#shared/games/minefield/game.ts';
import { LONGEST_SIDE } from '#shared/games/minefield/levels.ts';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { TestArcade } from '../../support/arcade.ts';
import { BrowserPlayer } from '../../support/browser-player.ts';
import { BoardOnPage } from '../../support/minefield-page.ts';
import { quantile, tidy } from '../rooms/figures.ts';
import { traceScripts } from './script-trace.ts';

/** Rows of mines cut the board into bands, each of which is one opening of 900 cells. */
const BANDS = 10;
const BAND_ROWS = LONGEST_SIDE / BANDS;
const rowOf = (symbol: string) => `${symbol.repeat(LONGEST_SIDE)} `;
const BAND = rowOf('.').repeat(BAND_ROWS - 1) + rowOf('*');
/** The cells that the cursor crosses with Shift held. */
const STRIDE = 5;
/** One sweep of a trackpad. */
const SWEEP = { steps: 10, everyMs: 16, pixels: 30 };

async function press(page: Page, key: string, times: number): Promise<void> {
  for (let done = 0; done < times; done++) await page.keyboard.press(key);
}

async function sweepThereAndBack(page: Page): Promise<void> {
  for (const way of [1, -1]) {
    for (let step = 0; step < SWEEP.steps; step++) {
      await Promise.all([page.mouse.wheel(way * SWEEP.pixels, way * SWEEP.pixels), sleep(SWEEP.everyMs)]);
    }
  }
}

/** The last band stays shut, so that the game goes on. */
async function openPanAndZoom(page: Page): Promise<void> {
  for (let band = 1; band < BANDS; band++) {
    await page.keyboard.press('Space');
    await new BoardOnPage(page).shows('cursor', /empty/);
    await sweepThereAndBack(page);
    await page.keyboard.down('Control');
    await sweepThereAndBack(page);
    await page.keyboard.up('Control');
    await press(page, 'Shift+ArrowDown', BAND_ROWS / STRIDE);
  }
}

/** What a frame of Minefield's largest board costs, in a party of one. */
export async function measureLargeBoard(browser: Browser) {
  const arcade = await TestArcade.start({}, [{ ...minefield, deal: () => drawLevel(BAND.repeat(BANDS)) }]);
  const player = await BrowserPlayer.open(browser, { viewport: { width: 1280, height: 720 } });
  const { page } = player;
  await page.addInitScript({ path: 'tests/bench/client/page-probe.mjs' });
  await player.host(arcade.url, 'Player', minefield.title);
  await player.pick('Classic');
  await player.press('Start');
  await player.isInControlOf(minefield.id);
  await page.mouse.move(640, 360);
  await press(page, 'Shift+ArrowUp', LONGEST_SIDE / STRIDE);
  await press(page, 'Shift+ArrowDown', 1);

  const { framesMs } = await traceScripts(browser, page, () => openPanAndZoom(page));
  await Promise.all([player.close(), arcade.close()]);
  return {
    frames: framesMs.length,
    scriptMsMedian: tidy(quantile(framesMs, 0.5)),
    scriptMsP99: tidy(quantile(framesMs, 0.99)),
    scriptMsMost: tidy(Math.max(...framesMs)),
  };
}
