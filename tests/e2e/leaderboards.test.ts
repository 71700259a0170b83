// The leaderboard journey as a player's browser makes it, under a sub-path and away from UTC.
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { COURSES } from '#server/store/trophies/awards.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { matchOf, runOf, save } from '../support/matches.ts';
import { Venue } from '../support/venue.ts';

const BOARD = 'minefield.classic.easy.s1';
const password = 'correct horse';

describe.skipIf(!CHROMIUM)('leaderboards and accounts (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({ PUBLIC_URL: 'http://arcade.example/fun' }) });
  let zoe: Guest;
  let rewind: () => Promise<void>;
  beforeAll(async () => {
    const endedAt = new Date('2026-03-01T23:30:00Z');
    for (let place = 1; place <= 52; place++) {
      await save(venue.arcade, runOf(await venue.arcade.guest(`<i>${place}</i>`), BOARD, 30_000 + place, { endedAt }));
    }
    zoe = await venue.arcade.guest('Zoë');
    await save(venue.arcade, runOf(zoe, BOARD, 31_000));
    await save(venue.arcade, matchOf([zoe, await venue.arcade.guest('Rival')], {}, 'race'));
    rewind = await venue.arcade.snapshot();
  });
  afterEach(() => rewind());

  async function visit(path: string, guest?: Guest): Promise<Page> {
    const { page } = await venue.admit({
      viewport: { width: 900, height: 600 },
      timezoneId: 'Asia/Tokyo',
      locale: 'en-GB',
    });
    const [name = '', value = ''] = guest?.cookie.split('=') ?? [];
    if (guest) await page.context().addCookies([{ name, value, domain: '127.0.0.1', path: '/fun' }]);
    await page.goto(venue.url + path);
    return page;
  }

  const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();
  const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const ranksOn = (page: Page) => expect.poll(() => page.locator('td[data-kind=rank]').allTextContents());

  async function submit(page: Page, action: string, fields: Record<string, string>): Promise<void> {
    const form = page.getByRole('form', { name: action });
    for (const [name, value] of Object.entries(fields)) await form.locator(`[name=${name}]`).fill(value);
    await form.getByRole('button', { name: action, exact: true }).click();
  }

  test("a visitor reaches a board in two clicks, pages and searches it, and watches the leader's replay", async () => {
    const page = await visit('');
    await page.getByRole('region', { name: 'New records' }).getByText('30.001 s').waitFor();
    await page.getByRole('region', { name: 'Today' }).getByText('Minefield').waitFor();
    await page.getByRole('article', { name: 'Minefield' }).getByRole('link', { name: 'Leaderboards' }).click();
    await follow(page, /^Easy/);
    await ranksOn(page).toHaveLength(50);
    expect(page.url()).toBe(`${venue.url}leaderboards/${BOARD}`);
    expect(await page.locator('tbody tr:not(.medal-row)').first().textContent()).toMatch(
      /<i>1<\/i>guest30\.001 s2 Mar 2026, 0?8:30/,
    );
    await press(page, 'Show more');
    await ranksOn(page).toHaveLength(53);

    await page.getByLabel('Search by name').fill('zoe');
    await ranksOn(page).toEqual(['53']);
    await page.getByRole('navigation', { name: 'Period' }).getByText('Today').click();
    await page.reload();
    await ranksOn(page).toEqual(['1']);

    await page.goto(`${venue.url}leaderboards/${BOARD}`);
    await follow(page, 'Watch the replay');
    await page.getByRole('region', { name: 'Replay controls' }).waitFor();
  });

  test('a level opens on the difficulty that you play, with its medals among the rows', async () => {
    const hardTime = worminator.boards.find(({ title }) => title === 'First Strike: time, Hard, solo')?.id ?? '';
    const [, silver = 0] = COURSES.find(({ level }) => level === 'first-strike')?.figures ?? [];
    await save(venue.arcade, runOf(zoe, hardTime, silver));
    const page = await visit('leaderboards?game=worminator', zoe);
    await follow(page, /^Commissioning/);
    await page.getByRole('heading', { name: 'Commissioning: time, Hard, solo' }).last().waitFor();
    await page.getByLabel('team').selectOption('Duo');
    await page.getByRole('heading', { name: 'Commissioning: time, Hard, duo' }).last().waitFor();

    await follow(page, 'Worminator leaderboards');
    await follow(page, /^First Strike/);
    await expect
      .poll(() => page.locator('tbody td:nth-child(2)').allTextContents())
      .toEqual(['Ace medal', 'Gold medal', 'Zoëguest', 'Silver medal', 'Bronze medal']);
    await keepPicture(page, 'board-with-medals');
    await expectFitForAll(page);
  });

  test('no page names a secret level to someone who has not found it', async () => {
    const secrets = worminator.levels.filter(({ isSecret }) => isSecret);
    const board = worminator.boards.find(({ level }) => level === secrets[0]?.id)?.id ?? '';
    await save(venue.arcade, runOf(zoe, board, 5000));
    const page = await visit('');
    for (const [path, landmark] of [
      ['leaderboards', 'New records'],
      ['leaderboards?game=worminator', 'A secret level'],
      [`leaderboards/${board}`, 'Zoë'],
    ] as const) {
      await page.goto(venue.url + path);
      await page.getByText(landmark).first().waitFor();
      for (const { name } of secrets) expect(await page.content()).not.toContain(name);
    }
  });

  test('a player who has been passed hears of it, and is on that level in one press', async () => {
    await save(venue.arcade, runOf(await venue.arcade.guest('Upstart'), BOARD, 30_500));
    const page = await visit('leaderboards', zoe);
    const news = page.getByRole('region', { name: 'Who passed you' });
    await news.getByText(/Upstart.*ahead by 0\.500 s/).waitFor();
    await keepPicture(page, 'leaderboards-latest');
    await expectFitForAll(page);
    await news.getByRole('button', { name: 'Beat it' }).click();
    await page.locator('[data-game=minefield][data-in-control=true]').waitFor();
  });

  test('a guest finds their row in one click, registers, and has it all on another device', async () => {
    const laptop = await visit(`leaderboards/${BOARD}`, zoe);
    await laptop.getByText('You are 53rd of 53, with 31.000 s.').waitFor();
    await follow(laptop, 'Around me');
    await ranksOn(laptop).toEqual(['49', '50', '51', '52', '53']);
    await follow(laptop, 'Sign in');
    await submit(laptop, 'Register', { password });
    await laptop.getByText('You are signed in as Zoë.').waitFor();

    const sofa = await venue.arcade.guest('Sofa');
    await save(venue.arcade, runOf(sofa, BOARD, 29_000));
    const phone = await visit('account', sofa);
    await submit(phone, 'Sign in', { name: 'zoë', password: 'not the one' });
    await phone.getByText('That name and password do not match.').waitFor();
    await submit(phone, 'Sign in', { password });
    await press(phone, 'Merge and sign in');
    await phone.getByText('You are signed in as Zoë.').waitFor();
    const [download] = await Promise.all([phone.waitForEvent('download'), follow(phone, 'Export my data')]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8')).runs).toHaveLength(2);

    await follow(phone, 'Your profile');
    await follow(phone, 'Bests and matches');
    await phone.getByRole('img', { name: /Rating over time/ }).waitFor();
    await ranksOn(phone).toEqual(['1']);
    await phone
      .getByRole('row', { name: /29\.000 s/ })
      .getByRole('button', { name: 'Withdraw' })
      .click();
    await ranksOn(phone).toEqual(['53']);

    await follow(phone, 'Your account');
    await press(phone, 'Delete everything');
    await submit(phone, 'Delete for good', { password });
    await phone.getByRole('form', { name: 'Register' }).waitFor();
    await laptop.goto(`${venue.url}leaderboards/${BOARD}`);
    await laptop.getByText('52 on this board.').waitFor();
  });

  test('an admin voids a score with a reason, undoes it, and starts a season', async () => {
    const cheat = await venue.arcade.guest('Cheat');
    await save(venue.arcade, runOf(cheat, BOARD, 1000));
    const page = await visit('account');
    await submit(page, 'Sign in', await venue.arcade.store.admin.makeAdmin({ admin: 'test', reason: '' }, 'Root'));
    await page.getByText('You are signed in as Root.').waitFor();
    await page.goto(`${venue.url}players/${cheat.player.id}`);
    await follow(page, 'Review these runs');
    await press(page, 'Void');
    await submit(page, 'Void', { reason: 'A solver played it' });
    await press(page, 'Restore');
    await submit(page, 'Restore', { reason: 'My mistake' });
    await page.getByRole('button', { name: 'Void' }).waitFor();

    await follow(page, 'Seasons');
    await page
      .getByRole('row', { name: /Minefield/ })
      .getByRole('button')
      .click();
    await submit(page, 'Start a season', { reason: 'Spring' });
    await page.getByRole('row', { name: /Minefield Season 2/ }).waitFor();
    await follow(page, /^Log$/);
    await page.getByRole('row', { name: /Root void run \d+ by Cheat .* A solver played it/ }).waitFor();

    await page.goto(`${venue.url}leaderboards?game=minefield`);
    await follow(page, /^Easy/);
    await page.getByLabel('mode').selectOption('Classic');
    await page.getByText('Nobody is on this board yet.').waitFor();
    await page.getByLabel('Season').selectOption('Season 1');
    await page.getByRole('row', { name: /^1 Cheat/ }).waitFor();
  });

  test("on a phone, each of the admin's desks passes axe and fits the screen", async () => {
    const { page } = await venue.admit(PHONE);
    const data = await venue.arcade.store.admin.makeAdmin({ admin: 'test', reason: '' }, 'Root');
    await page.request.post(`${venue.url}api/sessions`, { data });
    await page.goto(venue.url);
    await follow(page, 'Admin');
    const desks = page.getByRole('navigation', { name: 'Desk' }).getByRole('link');
    await desks.first().waitFor();
    for (const desk of await desks.all()) {
      await desk.tap();
      await desk.and(page.locator('[aria-current=page]')).waitFor();
      await page.locator('.marching-lights').waitFor({ state: 'detached' });
      await keepPicture(page, `admin-${await desk.innerText()}`);
      await expectFitForAll(page);
    }
  });
});
