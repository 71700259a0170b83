// Someone alone on a new arcade, who presses whatever is offered.
import { describe, expect, test } from 'vitest';
import { daysAgo } from '#server/store/periods.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { GAMES_WITH_CORRIDORS } from '../support/corridors.ts';
import { liveTable } from '../support/hands.ts';
import { runOf, save } from '../support/matches.ts';
import { Venue } from '../support/venue.ts';

const DAILY_BOARD = 'minefield.daily.medium.s1';
const FIRST_LEVELS = [
  { title: 'Minefield', game: 'minefield', mode: 'noguess', levelId: 'easy' },
  { title: 'Mango Quest', game: 'mango', mode: 'quest', levelId: 'first-bite' },
  { title: 'Worminator', game: 'worminator', mode: 'campaign', levelId: 'commissioning' },
];

describe.skipIf(!CHROMIUM)('a newcomer (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES_WITH_CORRIDORS) });

  test.for(FIRST_LEVELS)(
    'is in the first level of $title after one press, and can invite from there',
    async (first) => {
      const { title, ...selection } = first;
      const player = await (await venue.admit()).drawSlowly();
      await player.page.goto(venue.url);
      await player.press(`Play alone: ${title}`);
      await player.isInControlOf(first.game);
      expect(liveTable(player.code).deal.setup).toMatchObject(selection);
      // A reload must not start another round.
      expect(new URL(player.page.url()).search).toBe('');
      await player.press('Menu');
      await player.press('Invite a friend');
      await player.isTold('Link copied.');
    },
  );

  test('comes back to a page that leads with their run, their day and their nearest medal', async () => {
    const player = await (
      await venue.admit({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] })
    ).drawSlowly();
    const { page } = player;
    await page.goto(venue.url);
    await player.press('Play alone: Worminator');
    await player.isInControlOf('worminator');
    await page.keyboard.down('ArrowRight');
    await player.seesResults();
    await page.keyboard.up('ArrowRight');
    const me = await (await page.request.get(`${venue.url}api/me`)).json();
    for (const ago of [2, 0]) await save(venue.arcade, runOf(me, DAILY_BOARD, 62_345, { endedAt: daysAgo(ago) }));

    await page.goto(venue.url);
    await page
      .getByRole('region', { name: 'Nearest medal' })
      .getByRole('button', { name: /^Go for/ })
      .waitFor();
    await player.press('Copy my day');
    await player.isTold('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Tricade, \d+ \w+: Minefield 1:02\.345 \(1st\) · 2-day streak http/,
    );
    await keepPicture(page, 'welcome-back');
    await expectFitForAll(page);
    await player.press('Continue: Worminator');
    await player.isInControlOf('worminator');
    expect(liveTable(player.code).deal.setup).toMatchObject({ mode: 'campaign', levelId: 'assembly-line' });
  });

  test("finds the arcade's examples, opens one in the editor, and sees its own picture in the lobby", async () => {
    const player = await (await venue.admit()).drawSlowly();
    const { page } = player;
    await page.goto(`${venue.url}levels`);
    await page.getByRole('link', { name: /Drawbridge.*by the arcade/ }).click();
    await player.press('Edit a copy');
    await page.waitForURL(/editor\/./);
    await page.goBack();
    await player.press('Play');
    await player.giveName('Ann');
    await page.locator('.preview img[src^="data:image/png"]').waitFor();
    await keepPicture(page, 'example-lobby');
  });
});
