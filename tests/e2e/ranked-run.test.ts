import { describe, expect, onTestFinished, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { rowsOf, runOf, save } from '../support/matches.ts';
import { POSTGRES, startPostgres } from '../support/postgres.ts';
import { gamesDealing, openSide, WALLED_BOARD } from '../support/rigged.ts';

const BOARD = 'minefield.classic.easy.s1';

describe.skipIf(!CHROMIUM || !POSTGRES)("a guest's ranked run (needs Chromium and PostgreSQL)", () => {
  test('says whether it counts, shows its rank and gap, retries on one key, and waits out an outage', async () => {
    const [cluster, browser] = await Promise.all([startPostgres(), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), cluster.remove()]).then());
    const games = gamesDealing({ minefield: WALLED_BOARD });
    const arcade = await TestArcade.start({ DATABASE_URL: cluster.url, LOG_LEVEL: 'silent' }, games);
    onTestFinished(() => arcade.close());
    const leader = await arcade.guest('Leader');
    await save(arcade, runOf(leader, BOARD, 1));

    const ann = await BrowserPlayer.open(browser);

    await ann.host(arcade.url, 'Ann', 'Minefield');
    await ann.pick('Classic');
    await ann.pick('Custom');
    await ann.sees(/^Unranked$/);
    await ann.sees('Custom boards have no leaderboard.');
    await ann.pick('Easy');
    await ann.sees(/^Ranked$/);
    await ann.press('Start');
    await ann.isInControlOf('minefield');
    await openSide(ann, 0, 'left');
    await openSide(ann, 0, 'right');
    await ann.sees(/Personal best: [\d.]+ s You are 2nd on Classic: Easy, [\d.]+ s from the next place\./);

    await ann.page.keyboard.press('Enter');
    await ann.page.locator('[data-storage]').waitFor({ state: 'detached' });
    await ann.isInControlOf('minefield');
    await openSide(ann, 0, 'left');
    await cluster.stop();
    await openSide(ann, 0, 'right');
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
