// Reports, bans and the admins' switches, as the browser shows them to both sides.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import type { Policy } from '#shared/protocol/policy.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import type { Visitor } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { matchOf, runOf, save } from '../support/matches.ts';
import { Venue } from '../support/venue.ts';

const BOARD = 'minefield.classic.easy.s1';
const DAILY = 'minefield.daily.medium.s1';
const LAPTOP: BrowserContextOptions = { viewport: { width: 1000, height: 640 }, locale: 'en-US' };

describe.skipIf(!CHROMIUM)('moderation (needs Chromium)', () => {
  const venue = new Venue();
  let admin: Visitor;
  beforeAll(async () => {
    admin = venue.arcade.visitor();
    const account = await venue.arcade.store.admin.makeAdmin({ admin: 'test', reason: '' }, 'Root');
    await admin.call('POST', 'api/sessions', account);
  });

  async function visit(path: string, who?: Visitor, options = LAPTOP): Promise<Page> {
    const { page } = await venue.admit({ ...options, reducedMotion: 'reduce' });
    const [name = '', value = ''] = who?.cookie.split('=') ?? [];
    if (who) await page.context().addCookies([{ name, value, url: venue.url }]);
    await page.goto(venue.url + path);
    return page;
  }

  const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last().click();

  /** Fills in the dialog that is open, and waits for it to close. */
  async function confirm(page: Page, fields: Record<string, string>): Promise<void> {
    const dialog = page.getByRole('dialog');
    for (const [name, value] of Object.entries(fields)) await dialog.locator(`[name=${name}]`).fill(value);
    await keepPicture(page, `dialog-${await dialog.getAttribute('aria-label')}`);
    await dialog.locator('[type=submit]').click();
    await dialog.waitFor({ state: 'detached' });
  }

  test('a visitor reports a run, a name and a level, and an admin empties the queue', async () => {
    const troll = await venue.arcade.guest('<b>Troll</b>');
    const level = await publish(venue.arcade, troll, replayOf(stroll('Under the bridge')));
    await save(venue.arcade, runOf(troll, BOARD, 1000));
    const phone = await visit(`leaderboards/${BOARD}`, undefined, PHONE);
    for (const [button, next] of [
      [/^Report this run/, `players/${troll.player.id}`],
      [/^Report the name/, `levels/${level.id}`],
      [/^Report the level/, 'account'],
    ] as const) {
      await phone.getByRole('button', { name: button }).waitFor();
      await keepPicture(phone, button.source);
      await press(phone, button);
      await confirm(phone, { reason: 'It is not on' });
      await phone.goto(venue.url + next);
    }

    const page = await visit('admin', admin);
    await page.getByRole('row', { name: /A run of 1\.000 s by <b>Troll<\/b>.*It is not on/ }).waitFor();
    await keepPicture(page, 'reports');
    await page.setViewportSize({ width: 390, height: 844 });
    await keepPicture(page, 'reports');
    await expectFitForAll(page);
    await press(page, 'Rename');
    await confirm(page, { name: 'Billy Goat', reason: 'Rude' });
    await press(page, 'Void');
    await confirm(page, { reason: 'A solver' });
    await page.getByRole('button', { name: 'Restore' }).or(page.getByText('A run of')).waitFor({ state: 'detached' });
    await press(page, 'Dismiss');
    await confirm(page, { reason: 'It is fine' });
    await page.getByText('No report is waiting.').waitFor();
  });

  test('a guest who is banned with the page open presses Play, is told why, and is back when it is lifted', async () => {
    const guest = await venue.arcade.guest('Rowdy');
    const page = await visit('', guest);
    const order = (verb: string) =>
      admin.call('POST', `api/admin/players/${guest.player.id}/${verb}`, { reason: 'Noise' });
    await expect.poll(() => page.getByLabel('Your name').inputValue()).toBe('Rowdy');
    await order('ban');
    await press(page, 'With friends: Minefield');
    await page.getByRole('alert').getByText('The reason given: Noise').waitFor();
    await keepPicture(page, 'banned-home');
    await page.getByRole('link', { name: 'Sign in' }).click();
    await page.getByRole('region', { name: 'Not you?' }).waitFor();
    await keepPicture(page, 'banned-account');
    await order('unban');
    await page.reload();
    await page.getByText('You are playing as the guest Rowdy.').waitFor();
  });

  test("a device that was signed out from another says so, and a banned author's level offers no Play", async () => {
    const guest = await venue.arcade.guest('Away');
    const { id } = await publish(venue.arcade, guest, replayOf(stroll('Abandoned')));
    await guest.call('POST', 'api/accounts', { name: 'Away', password: 'correct horse' });
    const page = await visit('account', guest);
    await page.getByRole('form', { name: 'Change name' }).getByLabel('Name').fill('Back');
    // The other device signs out while the request is on its way, before this page can notice by itself.
    await page.route('**/api/me', async (route) => {
      if (route.request().method() === 'PATCH') await guest.call('DELETE', 'api/me/sessions');
      await route.continue();
    });
    await press(page, 'Change name');
    await page.getByText('You were signed out, so nothing was changed.').waitFor();

    await admin.call('POST', `api/admin/players/${guest.player.id}/ban`, { reason: 'Spam' });
    const adminsPage = await visit(`levels/${id}`, admin);
    await adminsPage.getByText('Its author is banned.').waitFor();
    expect(await adminsPage.getByRole('button', { name: 'Play' }).count()).toBe(0);
  });

  test('what an admin turns off is no longer offered, and the screens say so', async () => {
    const policy = await admin.get<Policy>('api/admin/policy');
    onTestFinished(() => admin.call('PATCH', 'api/admin/policy', { reason: 'As it was', ...policy }));
    const page = await visit('admin?tab=features', admin);
    for (const feature of ['Listed parties', 'New registrations']) {
      await page.getByRole('row', { name: feature }).getByRole('button', { name: 'Turn off' }).click();
      await confirm(page, { reason: 'Exams' });
    }
    await keepPicture(page, 'features');
    await page.getByRole('link', { name: 'Storage' }).click();
    await press(page, 'Change budgets');
    await confirm(page, { playerMegabytes: '8', reason: 'A small disk' });
    await page.getByText('One player may store 8 MB').waitFor();
    await keepPicture(page, 'storage');

    const visitor = await visit('');
    await visitor.getByText('An admin has turned off listed parties').waitFor();
    expect(await visitor.getByRole('button', { name: 'With strangers' }).count()).toBe(0);
    await keepPicture(visitor, 'no-quick-play');
    await visitor.getByRole('link', { name: 'Sign in' }).click();
    await visitor.getByText('An admin has turned off new registrations').waitFor();
    expect(await visitor.getByRole('form', { name: 'Register' }).count()).toBe(0);
  });

  test("a profile's link to a past daily opens that day, and another day can be typed", async () => {
    const owl = await venue.arcade.guest('Owl');
    await save(venue.arcade, runOf(owl, DAILY, 51_000, { day: '2026-05-01' }));
    await save(venue.arcade, runOf(owl, DAILY, 52_000, { day: '2025-11-23' }));
    const page = await visit(`players/${owl.player.id}`);
    await page
      .getByRole('row', { name: /51\.000 s/ })
      .getByRole('link', { name: /Daily/ })
      .click();
    await page.getByRole('row', { name: /^1 Owl.*51\.000 s/ }).waitFor();
    await page.getByLabel('Day, in UTC').pressSequentially('11232025', { delay: 30 });
    await page.getByRole('row', { name: /^1 Owl.*52\.000 s/ }).waitFor();
    await keepPicture(page, 'past-daily');
  });

  test("a withdrawn level's replay can be watched, and not raced", async () => {
    const author = await venue.arcade.guest('Author');
    const replay = replayOf(stroll('Gone'));
    const { id, revisions } = await publish(venue.arcade, author, replay);
    const setup = { ...replay.setup, levelId: revisions[0]?.levelId ?? '' };
    const match = matchOf([author], { replay: { ...replay, setup, names: ['Author'] } });
    await save(venue.arcade, match);
    await author.call('POST', `api/levels/${id}/withdraw`);
    const page = await visit(`replays/${match.id}`, author, { viewport: { width: 640, height: 400 } });
    await press(page, 'Race this');
    await page.getByText('Its author has withdrawn this level.').waitFor();
    expect(page.url()).toContain('replays/');
  });
});
