import { describe, expect, test } from 'vitest';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { GAMES_WITH_CORRIDORS } from '../support/corridors.ts';
import { liveRound, liveTable } from '../support/hands.ts';
import { until } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

/** No frame is drawn while `window.isFrozen`, as on a machine that is slow to make its first picture. */
const FREEZABLE_FRAMES = `{
  const realFrame = requestAnimationFrame;
  const wanted = new Set();
  let count = 0;
  globalThis.cancelAnimationFrame = (id) => wanted.delete(id);
  globalThis.requestAnimationFrame = (draw) => {
    const id = ++count;
    const frame = (now) => (window.isFrozen ? realFrame(frame) : wanted.delete(id) && draw(now));
    wanted.add(id);
    realFrame(frame);
    return id;
  };
}`;

async function start(player: BrowserPlayer, button: string, game = 'worminator'): Promise<void> {
  await player.press(button);
  await player.isInControlOf(game);
}

async function walkToResults({ page }: BrowserPlayer): Promise<void> {
  await page.keyboard.down('KeyD');
  await page.getByRole('region', { name: 'Results' }).waitFor();
  await page.keyboard.up('KeyD');
}

describe.skipIf(!CHROMIUM)('a party of one (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES_WITH_CORRIDORS) });

  test('a returning player continues with one press, and a loaded game goes on unranked beside their run', async () => {
    const ann = await venue.admit();
    const { page } = ann;
    await ann.host(venue.url, 'Ann', 'Worminator');
    await ann.pick('Campaign');
    await ann.pickLevel('Assembly Line');
    await ann.pick('Wimp');
    await start(ann, 'Start');
    await walkToResults(ann);
    await ann.seesResults();
    await ann.press('Leave');

    await ann.openLobby('Worminator');
    await ann.sees('Continue your run at High Water');
    await start(ann, 'Continue');
    expect(liveTable(ann.code).deal.setup).toMatchObject({ levelId: 'high-water', options: { difficulty: 0 } });
    await page.keyboard.press('KeyO');
    await ann.isTold('Saved: Quick save.');
    await page.keyboard.press('KeyP');
    await page.waitForURL(/practice/);
    await ann.isInControlOf('worminator');
    await walkToResults(ann);
    await ann.press('Next level');
    await page.waitForURL(/party/);
    await ann.isInControlOf('worminator');
    expect(liveTable(ann.code).deal.setup).toMatchObject({ levelId: 'rooftops', carry: { '0.shotgun': 1 } });
    await page.locator('.worm-plate', { hasText: 'Unranked' }).waitFor();

    await page.keyboard.press('Escape');
    await ann.press('End round');
    await ann.sees('A saved game was loaded earlier in this run.');
    await ann.button(/^High Water/).waitFor();
    await expectFitForAll(page);
    await ann.press(/^High Water/);
    await page.locator('.preview-mark.ranked').waitFor();
    await ann.press('Give up your run at High Water');
    await ann.press('Give it up');
    await ann.button(/^High Water/).waitFor({ state: 'detached' });
    await ann.button('Start').waitFor();
  });

  test('the clock waits for the picture and for a hidden tab, and P does nothing once a friend has joined', async () => {
    const [ann, bob] = [await venue.admit(), await venue.admit()];
    await ann.page.addInitScript(FREEZABLE_FRAMES);
    const link = await ann.host(venue.url, 'Ann', 'Worminator');
    await ann.page.evaluate('window.isFrozen = true');
    await ann.button('Start').dispatchEvent('click');
    await expect.poll(() => ann.page.locator('.countdown').count(), { timeout: 60_000 }).toBe(1);
    await ann.page.waitForTimeout(1000);
    expect(liveRound(ann.code).clock.isSet).toBe(false);
    await ann.page.evaluate('window.isFrozen = false');
    await ann.isInControlOf('worminator');

    await ann.hideTab();
    await until(() => liveRound(ann.code).clock.timeline.pausedAt);
    await ann.press('Resume');

    await bob.join(link, 'Bob');
    for (const player of [bob, ann]) {
      await player.isInControlOf('worminator');
      await player.page.keyboard.press('KeyP');
      await player.isTold('Saves are for playing alone.');
    }
  });

  test('a Custom board is dealt as the lobby shows it, and mines that cannot fit stop Start', async () => {
    const ann = await venue.admit();
    const number = (title: string) => ann.page.getByLabel(`${title}, as a number`);
    await ann.host(venue.url, 'Ann', 'Minefield');
    await ann.pick('Classic');
    await ann.pick('Custom');
    await number('Mines').fill('9000');
    await number('Mines').press('Enter');
    await ann.sees('A board of 24x20 holds at most 471 mines');
    expect(await ann.button('Start').isDisabled()).toBe(true);

    await number('Mines').fill('90');
    await ann.page.getByRole('slider', { name: 'Height' }).click();
    const height = Number(await number('Height').inputValue());
    expect(height).not.toBe(20);
    await ann.press('Start');
    await ann.page.locator('.countdown').waitFor();
    expect(liveTable(ann.code).deal.setup.options).toMatchObject({ width: 24, height, mines: 90 });
  });

  test('no single press throws a daily try away', async () => {
    const ann = await venue.admit();
    await ann.host(venue.url, 'Ann', 'Minefield');
    await ann.pick('Daily');
    await start(ann, 'Start', 'minefield');
    await ann.page.locator('.minefield-console button').first().click({ button: 'right' });
    for (const name of ['End round', 'Leave']) {
      await ann.page.getByRole('dialog', { name: 'Menu' }).getByRole('button', { name }).click();
      await ann.sees('Give up your try?');
      await ann.press('Cancel');
    }
    expect(liveTable(ann.code).isOver).toBe(false);
  });
});
