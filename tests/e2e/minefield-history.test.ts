import { describe, expect, onTestFinished, test } from 'vitest';
import type { Run } from '#client/games/minefield/history/summary.ts';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { TestPlayer } from '../support/party.ts';
import { gamesDealing } from '../support/rigged.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

/** Its opening leaves the bottom row, under a 1-1 at each end. Columns 2 and 3 of that row are safe. */
const BOARD = drawLevel('S... .... .... *..*');
const ACCOUNT = { name: 'Expert', password: 'correct horse' };
const FRAME_MS = 100;
const PARTS = 100;
const RUNS_A_PART = 1000;
const BETWEEN_RUNS_MS = 300_000;

/** About a year of Classic on Hard, in which every fourth board is won, and ever faster. */
async function storeLongHistory(url: string, account: Guest): Promise<void> {
  for (let part = 0; part < PARTS; part++) {
    const runs = Array.from({ length: RUNS_A_PART }, (_, index): Run => {
      const order = part * RUNS_A_PART + index;
      const startedAt = Date.UTC(2025, 0, 2) + order * BETWEEN_RUNS_MS;
      return order % 4 === 0 ? [startedAt, 190_000 - order, 170] : [startedAt, 20_000];
    });
    const path = `api/players/${account.player.id}/items/runs:minefield.classic.hard.${runs[0]?.[0]}?version=1&replaces=0`;
    const headers = { cookie: account.cookie, 'content-type': 'application/octet-stream' };
    const answer = await fetch(url + path, { method: 'PUT', headers, body: JSON.stringify(runs) });
    expect(answer.status).toBe(204);
  }
}

describe.skipIf(!CHROMIUM)("a Minefield player's history (needs Chromium)", () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ minefield: BOARD })) });
  const total = ({ page }: BrowserPlayer, title: string) => page.locator('dl > div').filter({ hasText: title });

  async function signIn(player: BrowserPlayer, more = {}): Promise<void> {
    const answer = await player.page.request.post(`${venue.url}api/sessions`, { data: { ...ACCOUNT, ...more } });
    expect(answer.ok()).toBe(true);
    await player.page.goto(`${venue.url}games/minefield/statistics`);
  }

  test("a guest's win, loss and restart join an account's 100,000 boards, on another device too", async () => {
    const account = await venue.arcade.guest(ACCOUNT.name);
    await account.call('POST', 'api/accounts', ACCOUNT);
    await storeLongHistory(venue.url, account);
    const guest = await venue.admit({ viewport: { width: 1000, height: 700 } });
    const { page } = guest;

    async function openNextBoard(): Promise<BoardOnPage> {
      const board = new BoardOnPage(page);
      await board.shows('message', /marked cell/);
      await board.click(0, 0);
      await page.getByText('Open the marked cell').waitFor({ state: 'detached' });
      return board;
    }

    await step('a board is lost, and the coach names the pattern', async () => {
      await guest.host(venue.url, 'Novice', 'Minefield');
      await guest.pick('No-guess');
      await guest.press('Start');
      await (await openNextBoard()).click(0, 3);
      await guest.press('Results');
      await guest.sees('Missed: 1-1.');
      await guest.button('Practise your misses (1)').scrollIntoViewIfNeeded();
      await keepPicture(page, 'history 1 coach');
    });

    await step('one is reloaded and then given up, and one is won', async () => {
      await page.keyboard.press('KeyN');
      const first = await openNextBoard();
      await first.shows('clock', /[2-9]/);
      await page.reload();
      await new BoardOnPage(page).shows('clock', /[2-9]/);
      await page.keyboard.press('KeyN');
      const second = await openNextBoard();
      for (const x of [1, 2]) await second.click(x, 3);
      await guest.seesResults();
      await page.goto(`${venue.url}games/minefield/statistics`);
      await total(guest, '1 won of 3').waitFor();
      expect(await total(guest, 'Not won').innerText()).toMatch(/^Not won\s+2\s/);
    });

    await step(
      'the guest is merged into the account, whose export then holds their boards and their miss',
      async () => {
        await signIn(guest, { merge: true });
        const exported = async () => JSON.stringify(await account.get('api/me/export'));
        await expect.poll(exported, { timeout: 60_000 }).toMatch(/missed:minefield.*runs:minefield\.noguess\.easy/);
      },
    );

    await step('a phone that signs in has both', async () => {
      const phone = await venue.admit(PHONE);
      await signIn(phone);
      await total(phone, '1 won of 3').waitFor();
      for (const player of [phone, guest]) {
        await player.pick('Classic');
        await player.pick('Hard');
        await total(player, '25,000 won of 100,000').waitFor();
        await keepPicture(player.page, 'history 2 statistics');
      }
      expect(await phone.page.locator('tbody tr').count()).toBe(12);
      await expectFitForAll(phone.page);
    });
  });

  test('a race with a head start is left out of best times and statistics, and the next one counts', async () => {
    const player = await (await venue.admit()).drawSlowly(FRAME_MS);
    const { page } = player;
    await player.host(venue.url, 'Novice', 'Minefield');
    const rival = await TestPlayer.join(await venue.arcade.guest('Rival'), player.code, venue.arcade);
    onTestFinished(() => rival.close());
    rival.startFrames();

    for (const [handicap, safeColumns] of [
      ['50', [2]],
      ['0', [1, 2]],
    ] as const) {
      await page.getByText('Set handicaps by hand').click();
      await page.getByLabel('Handicap for Novice').selectOption(handicap);
      await page
        .locator(`[aria-label="Handicap for Novice"] [value="${handicap}"]:checked`)
        .waitFor({ state: 'attached' });
      rival.send({ type: 'ready', isReady: true });
      await player.sees('2 of 2 ready');
      await player.press('Start');
      const board = new BoardOnPage(page);
      for (const x of safeColumns) await board.click(x, 3);
      await board.shows('message', /Cleared 1st/);
      await player.seesResults();
      await player.press('Lobby');
    }

    await page.goto(`${venue.url}games/minefield/statistics`);
    expect(await total(player, 'Win rate').innerText()).toContain('1 won of 1');
    await page.goto(`${venue.url}games/minefield/times`);
    await player.pick('Race');
    await expect.poll(() => page.locator('.minefield-tables li').count()).toBe(1);
  });
});
