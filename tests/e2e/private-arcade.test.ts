import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { PASSPHRASE } from '../support/private-arcade.ts';
import { freePort } from '../support/server-process.ts';
import { Venue } from '../support/venue.ts';

const LAPTOP = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' } as const;

async function startUnderPath(): Promise<TestArcade> {
  const PORT = `${await freePort()}`;
  return TestArcade.start({ PASSPHRASE, PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}/arcade` });
}

async function knock(player: BrowserPlayer, passphrase: string): Promise<void> {
  await player.page.getByLabel('Passphrase').fill(passphrase);
  await player.press('Come in');
}

describe.skipIf(!CHROMIUM)('a private arcade (needs Chromium)', () => {
  const venue = new Venue({ start: startUnderPath });

  test('shows a door that loads nothing, and leads on to the page that was asked for', async () => {
    const ann = await venue.admit(LAPTOP);
    const { page } = ann;
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(`${venue.url}settings`);
    const countFonts = "document.fonts.ready.then((all) => [...all].filter((font) => font.status === 'loaded').length)";
    expect([await page.evaluate(countFonts), asked]).toEqual([2, [`${venue.url}settings`]]);
    await keepPicture(page, 'door');

    await knock(ann, 'not this one');
    await ann.sees('That is not the passphrase.');
    await expectFitForAll(page);
    await knock(ann, PASSPHRASE);
    await page.getByRole('heading', { name: 'Settings', level: 1 }).waitFor();
  });

  test("lets a friend in by a party's link, and puts them out when it is revoked", async () => {
    const [ann, bob] = await Promise.all([venue.admit(LAPTOP), venue.admit(PHONE)]);
    await ann.page.goto(venue.url);
    await knock(ann, PASSPHRASE);
    await ann.page.getByLabel('Your name').waitFor();
    const link = await ann.host(venue.url, 'Ann', 'Minefield');
    await bob.page.goto(link.replace(/\?.*/, ''));
    await bob.sees('A private arcade');
    await bob.join(link, 'Bob');
    await ann.sees('Bob');
    await bob.button('Revoke link').waitFor();
    for (const { page } of [ann, bob]) await keepPicture(page, 'private lobby');

    await ann.press('Revoke link');
    await keepPicture(ann.page, 'revoke');
    await ann.press('Revoke');
    const newLink = await ann.page.locator('.invite-link').filter({ hasNotText: link }).innerText();

    const account = await ann.openTab();
    await account.page.goto(`${venue.url}account`);
    await account.sees('Used once · revoked');
    await expectFitForAll(account.page);
    await account.button('Remove people').scrollIntoViewIfNeeded();
    await keepPicture(account.page, 'invite links');
    await account.press('Remove people');
    await account.press('Remove them');
    await bob.sees('This invite link no longer works.');
    await expectFitForAll(bob.page);
    await keepPicture(bob.page, 'door');

    await bob.page.goto(newLink);
    await bob.button('Copy link').waitFor();
  });

  test('it can be installed to a home screen from any of its pages', async () => {
    const ann = await venue.admit();
    const { page } = ann;
    await page.goto(`${venue.url}editor`);
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await page.keyboard.press('Enter');
    await ann.sees('Level editor');
    const tools = await page.context().newCDPSession(page);
    const { url, errors, manifest } = await tools.send('Page.getAppManifest');
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], venue.url, venue.url]);
    // A phone fetches icons with no cookie.
    const { icons } = await (await fetch(url)).json();
    for (const { src, sizes } of [...icons, { src: 'icon-180.png', sizes: '180x180' }]) {
      const { width, height } = decode(await (await fetch(new URL(src, url))).arrayBuffer());
      expect(`${width}x${height}`).toBe(sizes);
    }
  });
});
