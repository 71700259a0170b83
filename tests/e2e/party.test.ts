import { describe, expect, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { stroll } from '../support/levels.ts';
import { gamesDealing, openSide, WALLED_BOARD } from '../support/rigged.ts';
import { Venue } from '../support/venue.ts';

const GAMES = gamesDealing({ minefield: WALLED_BOARD, worminator: stroll('A short walk') });

describe.skipIf(!CHROMIUM)('a party, off the straight path (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES) });

  async function gather(friendsScreen?: typeof PHONE): Promise<[BrowserPlayer, BrowserPlayer]> {
    const [ann, bob] = await Promise.all([venue.admit(), venue.admit(friendsScreen)]);
    await bob.join(await ann.host(venue.url, 'Ann', 'Minefield'), 'Bob');
    await ann.sees('Bob');
    return [ann, bob];
  }

  async function clearBoard(player: BrowserPlayer, seat: number): Promise<void> {
    await player.isInControlOf('minefield');
    await openSide(player, seat, 'left');
    await openSide(player, seat, 'right');
  }

  test('a wrong or locked code says so before it asks for a name', async () => {
    const [ann, stranger] = await Promise.all([venue.admit(), venue.admit(PHONE)]);
    const link = await ann.host(venue.url, 'Ann', 'Minefield');
    await stranger.page.goto(`${venue.url}party/BBBBBB`);
    await stranger.sees('There is no party with that code');
    await ann.press('Lock');
    await ann.sees('Locked');
    await stranger.page.goto(link);
    await stranger.sees('The host has locked this party.');
    await keepPicture(stranger.page, 'locked-party');
    expect(await stranger.page.getByText('You are invited').count()).toBe(0);
  });

  test("the lobby's links keep the host in the party, and removing a friend asks first", async () => {
    const [ann, bob] = await gather();
    const [settings] = await Promise.all([
      ann.page.context().waitForEvent('page'),
      ann.page.getByRole('link', { name: 'Settings' }).click(),
    ]);
    await settings.getByRole('heading', { name: 'Settings' }).waitFor();
    await settings.close();

    await ann.press('Remove Bob');
    await keepPicture(ann.page, 'remove-friend');
    await ann.press('Cancel');
    await bob.page.getByLabel('Message', { exact: true }).fill('Still here');
    await bob.press('Send');
    await ann.sees('Still here');
    await ann.press('Remove Bob');
    await ann.press('Remove');
    await bob.sees('The host has removed you');
  });

  test('a Cup, and a line of chat, wait in the lobby through a restart', async () => {
    const [ann, bob] = await gather();
    await bob.sees('Rated, for the first time');
    await ann.pick('3 rounds');
    await bob.press('Ready');
    await ann.sees('2 of 2 ready');
    await ann.press('Start');
    await Promise.all([clearBoard(ann, 0), clearBoard(bob, 1)]);
    await ann.seesResults();
    await ann.press('Lobby');
    await bob.button('Ready').waitFor();

    await venue.arcade.restart(async () => {
      await bob.sees('The arcade is restarting');
      await bob.page.getByLabel('Message', { exact: true }).fill('Are we back?');
      await bob.press('Send');
      await bob.sees('Sending: Are we back?');
    });
    await ann.sees('Are we back?');
    const standings = ann.page.getByRole('region', { name: 'Standings' });
    await standings.getByText('Bob').waitFor();
    expect(await standings.innerText()).toContain('round 1 of 3');
    await ann.page.setViewportSize({ width: 1280, height: 720 });
    await keepPicture(ann.page, 'cup-in-lobby');
    await ann.press('End the Cup');
    await ann.press('End it');
    await bob.page.getByRole('region', { name: 'Standings' }).waitFor({ state: 'detached' });
  });

  test("a watcher's results offer a seat, and a daily that is spent offers no Start", async () => {
    const [ann, bob] = await gather(PHONE);
    await bob.press('Just watch');
    await bob.button('Take a seat').waitFor();
    await ann.pick('Daily');
    await ann.press('Start');
    await clearBoard(ann, 0);
    await ann.seesResults();
    await bob.page.getByText('Leave', { exact: true }).waitFor();
    await keepPicture(bob.page, 'watchers-results');
    await bob.press('Take a seat');
    await ann.press('Lobby');
    await bob.sees('Had their try');
    await keepPicture(bob.page, 'daily-lobby');
    await bob.press('Leave');
    await ann.button('Start').and(ann.page.locator(':disabled')).waitFor();
    await ann.sees('You have had your try');
    await ann.page.setViewportSize({ width: 1280, height: 720 });
    await keepPicture(ann.page, 'spent-daily');
  });
});
