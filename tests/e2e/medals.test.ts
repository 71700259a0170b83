import { describe, expect, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { sketchMaze } from '../support/mango-page.ts';
import { gamesDealing } from '../support/rigged.ts';
import { Venue } from '../support/venue.ts';

const CORRIDOR = sketchMaze(`
  #########
  #>......#
  #########`);

describe.skipIf(!CHROMIUM)('medals (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ mango: CORRIDOR })) });

  test('a first clear wins a medal and a hat, a retry brings the ghost, and a friend sees the hat', async () => {
    const ann = await (await venue.admit()).drawSlowly();
    const link = await ann.host(venue.url, 'Ann', 'Mango Quest');
    await ann.pick('Quest');
    await ann.press('Start');
    await ann.isInControlOf('mango');
    expect(await ann.page.locator('.ghost-gap').count()).toBe(0);
    await ann.page.keyboard.down('KeyW');
    await ann.sees('Ace medal!');
    await ann.page.keyboard.up('KeyW');
    await ann.sees('Feat: Slippery');
    await ann.press('Wear: Cap');
    await ann.sees('Worn');
    await keepPicture(ann.page, 'medal won');
    const shelf = await ann.page.getByRole('link', { name: /Your trophies/ }).getAttribute('href');

    await ann.press('Retry');
    await ann.page
      .locator('.ghost-gap')
      .filter({ hasText: /^Ace[+-]?\d+\.\d s$/ })
      .waitFor();

    const bob = await (await venue.admit()).drawSlowly();
    await bob.page.goto(venue.url + shelf);
    await bob.page.getByRole('button', { name: /^Ace First Bite/ }).waitFor();
    await bob.join(link, 'Bob');
    await bob.press('Menu');
    await bob.press('Party');
    await bob.page.locator('.member', { hasText: 'Ann' }).locator('[data-hat=cap]').waitFor();
  });
});
