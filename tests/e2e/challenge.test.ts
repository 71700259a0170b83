import { describe, expect, test } from 'vitest';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { liveTable } from '../support/hands.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { gamesDealing, openSide, SIDES, WALLED_BOARD } from '../support/rigged.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 } };
const WALL = 3;

describe.skipIf(!CHROMIUM)('a challenge (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ minefield: WALLED_BOARD })) });

  test('is sent from the results and raced later on a phone, and both see how it went', async () => {
    const [ann, bob] = [await (await venue.admit(LAPTOP)).drawSlowly(), await (await venue.admit(PHONE)).drawSlowly()];

    const { link, matchId } = await step('Ann hits a mine halfway, and sends that run', async () => {
      await ann.host(venue.url, 'Ann', 'Minefield');
      await ann.pick('Classic');
      await ann.press('Start');
      await openSide(ann, 0, 'left');
      await new BoardOnPage(ann.page).click(WALL, 0);
      const matchId = liveTable(ann.code).id;
      await ann.press('Results');
      await ann.press('Challenge a friend');
      const link = await ann.page.getByLabel("The challenge's link").inputValue();
      await keepPicture(ann.page, 'challenge-sent');
      await ann.page.goto(link);
      await ann.sees('No friend has raced your ghost yet.');
      return { link, matchId };
    });

    await step('Bob, who has never been here, ties with the ghost and then beats it', async () => {
      const tries = { 'You tied with Ann’s ghost': WALL, 'You beat Ann’s ghost': SIDES.right };
      await bob.page.goto(link);
      await bob.sees('Ann challenges you');
      await expectFitForAll(bob.page);
      await keepPicture(bob.page, 'challenge');
      await bob.press('Race');
      await bob.giveName('Bob');
      for (const [headline, secondTap] of Object.entries(tries)) {
        await bob.page.locator('[data-has-ghost=true]').waitFor();
        const board = new BoardOnPage(bob.page);
        for (const x of [SIDES.left, secondTap]) await board.tap(x, 0);
        await bob.sees(headline);
        await bob.sees('Ann can see your best try.');
        await keepPicture(bob.page, headline);
        await bob.press(secondTap === WALL ? 'Race again' : 'Standings');
      }
      await bob.sees('Best of 2 tries');
    });

    await step("Ann's home page tells her", async () => {
      await ann.page.reload();
      await ann.sees('Best of 2 tries');
      await keepPicture(ann.page, 'challenge');
      await ann.page.goto(venue.url);
      const news = ann.page.getByRole('region', { name: 'Your challenges' }).getByRole('listitem');
      expect(await news.innerText()).toMatch(/^Bob beat your ghost.\s+Minefield: Classic, Easy/);
    });

    await step("the run can be sent again from its replay's menu", async () => {
      await ann.page.goto(`${venue.url}replays/${matchId}`);
      await ann.press('Menu');
      await ann.press('Challenge a friend');
      expect(await ann.page.getByLabel("The challenge's link").inputValue()).toContain(`${venue.url}challenges/`);
    });
  });
});
