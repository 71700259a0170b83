import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { minefield } from '#shared/games/minefield/game.ts';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { GAMES } from '#shared/games/registry.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { liveTable } from '../support/hands.ts';
import { rowsOf, runOf, save } from '../support/matches.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { POSTGRES, startPostgres } from '../support/postgres.ts';

const BOARD = 'minefield.classic.easy.s1';
// A wall of mines with an opening on each side, so two clicks clear it.
const LEVEL = { ...drawLevel(Array(8).fill('...*....').join(' ')), start: null };
/** Any quicker, and the run would be held for review. */
const BETWEEN_CLICKS_MS = 400;

describe.skipIf(!CHROMIUM || !POSTGRES)("a guest's ranked run (needs Chromium and PostgreSQL)", () => {
  test('says whether it counts, shows its rank and gap, retries on one key, and waits out an outage', async () => {
    const [cluster, browser] = await Promise.all([startPostgres(), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), cluster.remove()]).then());
    const games = GAMES.map((game) => (game.id === minefield.id ? { ...game, deal: () => LEVEL } : game));
    const arcade = await TestArcade.start({ DATABASE_URL: cluster.url, LOG_LEVEL: 'silent' }, games);
    onTestFinished(() => arcade.close());
    const leader = await arcade.guest('Leader');
    await save(arcade, runOf(leader, BOARD, 1));

    const ann = await BrowserPlayer.open(browser);
    const board = new BoardOnPage(ann.page);
    async function openFirstSide(): Promise<void> {
      await ann.isInControlOf('minefield');
      await board.click(0, 0);
      await expect
        .poll(() => liveTable(ann.code).referee.recording().inputs.length, { timeout: 60_000 })
        .toBeGreaterThan(0);
      await sleep(BETWEEN_CLICKS_MS);
    }

    await ann.host(arcade.url, 'Ann', 'Minefield');
    await ann.pick('Classic');
    await ann.pick('Custom');
    await ann.sees(/^Unranked$/);
    await ann.sees('Custom boards have no leaderboard.');
    await ann.pick('Easy');
    await ann.sees(/^Ranked$/);
    await ann.press('Start');
    await openFirstSide();
    await board.click(7, 7);
    await ann.sees(/Personal best: [\d.]+ s You are 2nd on Classic: Easy, [\d.]+ s from the next place\./);

    await ann.page.keyboard.press('Enter');
    await ann.page.locator('[data-storage]').waitFor({ state: 'detached' });
    await openFirstSide();
    await cluster.stop();
    await board.click(7, 7);
    await ann.sees('The result is waiting');
    await cluster.start();
    await ann.sees('Result saved.');

    expect(await rowsOf(leader, BOARD)).toEqual(['1 Leader 1', expect.stringMatching(/^2 Ann \d+$/)]);
    expect((await arcade.store.admin.runs({ limit: 9 })).runs.map(({ name }) => name)).toEqual([
      'Ann',
      'Ann',
      'Leader',
    ]);
    expect(ann.errors).toEqual([]);
  });
});
