// A player's settings, keys, best times and drafts, through second tabs, other devices and other players.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Me } from '#shared/protocol/api.ts';
import type { LevelList } from '#shared/protocol/levels.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { EditorOnPage } from '../support/editor-page.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { createParty, TestPlayer } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

const WINDOW = { viewport: { width: 1000, height: 560 } };
const PASSWORD = 'correct horse';
const MAZE = JSON.parse(readFileSync('tests/fixtures/0.1.0/mango.level.json', 'utf8'));

/** The keys and the shapes that release 0.1.0 wrote. */
const OLD_LOCAL_STORAGE = {
  'tricade.settings': { state: { musicVolume: 35 }, version: 1 },
  'tricade.keys': { state: { minefield: { flag: ['KeyG'] } }, version: 1 },
  'tricade.muted': { state: { '0123456789abcdef': true, fedcba9876543210: false }, version: 1 },
  'tricade.minefield.times': { state: { classic: { easy: [{ timeMs: 12_345, playedAt: 1.79e12 }] } }, version: 1 },
};
const OLD_DRAFT = { id: 'old1', game: 'mango', name: MAZE.name, level: MAZE, savedAt: 1.79e12, revises: 'abc123' };
const STORE_AS_OLD_RELEASE = `new Promise((resolve) => {
  for (const [key, value] of ${JSON.stringify(Object.entries(OLD_LOCAL_STORAGE))}) localStorage[key] = JSON.stringify(value);
  const request = indexedDB.open('tricade-drafts');
  request.onupgradeneeded = () => request.result.createObjectStore('drafts').put(${JSON.stringify(OLD_DRAFT)}, 'old1');
  request.onsuccess = () => resolve();
})`;

describe.skipIf(!CHROMIUM)('what is kept for a player (needs Chromium)', () => {
  const venue = new Venue();

  const visit = ({ page }: BrowserPlayer, path: string) => page.goto(venue.url + path);
  const nameField = ({ page }: BrowserPlayer) => page.getByLabel('Name', { exact: true });
  const musicOf = ({ page }: BrowserPlayer) => page.getByRole('slider', { name: /^Music/ });
  const effectsOf = ({ page }: BrowserPlayer) => page.getByRole('slider', { name: /^Effects/ });
  const isInArcade = ({ page }: BrowserPlayer) => page.locator('[data-kept-in=arcade]').waitFor();
  const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 60_000 });

  async function post({ page }: BrowserPlayer, path: string, data: object): Promise<void> {
    expect((await page.request.post(`${venue.url}api/${path}`, { data })).ok()).toBe(true);
  }

  async function keysOnServer({ page }: BrowserPlayer): Promise<string[]> {
    const { player }: Me = await (await page.request.get(`${venue.url}api/me`)).json();
    return (await venue.arcade.store.personalItems.list(player?.id ?? '')).items.map(({ key }) => key);
  }

  async function signIn(player: BrowserPlayer, name: string): Promise<void> {
    await visit(player, 'account');
    const form = player.page.getByRole('form', { name: 'Sign in' });
    await form.getByLabel('Name').fill(name);
    await form.getByLabel('Password').fill(PASSWORD);
    await form.getByRole('button').click();
  }

  async function newMaze(author: BrowserPlayer, name: string): Promise<string> {
    await visit(author, 'editor');
    await author.press('New maze');
    await nameField(author).fill(name);
    await author.sees(/^Saved in/);
    return `editor/${author.code}`;
  }

  test('two tabs keep both their changes, with no name and no server', async () => {
    const one = await venue.admit(WINDOW);
    const two = await one.openTab();
    for (const tab of [one, two]) await visit(tab, 'settings');
    for (const tab of [one, two]) await tab.button('Default keys').waitFor();
    await one.page.context().setOffline(true);
    await musicOf(one).fill('10');
    await effectsOf(two).fill('20');
    await eventually(() => effectsOf(one).inputValue()).toBe('20');
    await one.page.context().setOffline(false);
    await two.page.reload();
    await eventually(() => musicOf(two).inputValue()).toBe('10');
    expect(await effectsOf(two).inputValue()).toBe('20');
  });

  test('a browser that has localStorage turned off still opens what it keeps in IndexedDB', async () => {
    const one = await venue.admit(WINDOW);
    await one.page.context().addInitScript(`Object.defineProperty(window, 'localStorage', { value: null })`);
    const two = await one.openTab();
    for (const tab of [one, two]) await visit(tab, 'settings');
    for (const tab of [one, two]) await tab.button('Default keys').waitFor();
    await musicOf(one).fill('10');
    await eventually(() => musicOf(two).inputValue()).toBe('10');
    await two.page.reload();
    await eventually(() => musicOf(two).inputValue()).toBe('10');
  });

  test('what release 0.1.0 stored opens whole, and a guest gets it back when the browser erases its storage', async () => {
    const ann = await venue.admit(WINDOW);
    await post(ann, 'guests', { name: 'Ann' });
    await visit(ann, 'api/me');
    await ann.page.evaluate(STORE_AS_OLD_RELEASE);
    await visit(ann, 'settings');
    await eventually(() => keysOnServer(ann)).toEqual([
      'bestTimes:minefield.classic.easy',
      'drafts:old1',
      'keys:minefield',
      'muted:0123456789abcdef',
      'publications:old1',
      'settings:musicVolume',
    ]);

    const erased = await venue.admit({
      ...WINDOW,
      storageState: { cookies: await ann.page.context().cookies(), origins: [] },
    });
    await visit(erased, 'editor/old1');
    expect(await new EditorOnPage(erased).level()).toMatchObject(MAZE);
    await visit(erased, 'games/minefield/times');
    await erased.sees('12.345');
    await keepPicture(erased.page, 'best times');
    await visit(erased, 'settings');
    await eventually(() => musicOf(erased).inputValue()).toBe('35');
    await erased.pick('Minefield');
    await erased.button('Flag: G').waitFor();
  });

  test("a key that is in use is taken only after a question, and the lobby's card shows it", async () => {
    const gus = await venue.admit(WINDOW);
    await visit(gus, 'settings');
    await gus.pick('Minefield');
    await gus.press('Open or chord: Space');
    await gus.page.keyboard.press('f');
    await gus.sees('It is a key for "Flag", which would then be on Space.');
    await keepPicture(gus.page, 'key in use');
    await gus.press('Use it here');
    await gus.button('Flag: Space').waitFor();
    await gus.host(venue.url, 'Gus', 'Minefield');
    const row = gus.page.locator('.controls-card div', { hasText: 'Flag a mine' });
    await eventually(() => row.locator('kbd').allTextContents()).toEqual(['Right click', 'Space']);
  });

  test('a draft follows its author to another device, where edits made offline cost neither version', async () => {
    const [laptop, phone] = [await venue.admit(WINDOW), await venue.admit(WINDOW)];
    const draft = await newMaze(laptop, 'Cellar');
    await post(laptop, 'accounts', { name: 'Bo', password: PASSWORD });
    await laptop.page.reload();
    await isInArcade(laptop);
    await post(phone, 'sessions', { name: 'Bo', password: PASSWORD });
    await visit(phone, draft);
    await isInArcade(phone);

    await laptop.page.context().setOffline(true);
    await nameField(laptop).fill('Cellar, on the train');
    await laptop.sees('Saved in this browser');
    await nameField(phone).fill('Cellar, on the sofa');
    await phone.sees('Saved in this browser');
    await isInArcade(phone);
    await laptop.page.context().setOffline(false);
    await isInArcade(laptop);
    await eventually(() => keysOnServer(laptop)).toHaveLength(2);
    await visit(phone, 'editor');
    for (const text of ['on the train', 'on the sofa', "Another device's version"]) await phone.sees(text);
    await keepPicture(phone.page, 'drafts in conflict');
  });

  test('a guest brings their drafts into an account, and the next player at that browser sees none', async () => {
    const elsewhere = venue.arcade.visitor();
    await elsewhere.call('POST', 'api/accounts', { name: 'Cy', password: PASSWORD });
    const cy = await venue.admit(WINDOW);
    await post(cy, 'guests', { name: 'Cy at work' });
    const draft = await newMaze(cy, 'Secret maze');
    const editorTab = await cy.openTab();
    await visit(editorTab, draft);
    await signIn(cy, 'Cy');
    await cy.press('Merge and sign in');
    await cy.sees('You are signed in as');
    await eventually(() => keysOnServer(cy)).toHaveLength(1);
    await isInArcade(editorTab);

    await cy.press('Sign out');
    await editorTab.sees('No such draft here');
    await cy.isTold('You are signed out.');
    await post(cy, 'guests', { name: 'Di' });
    const own = await newMaze(cy, 'Own maze');
    await isInArcade(cy);
    expect(await keysOnServer(cy)).toEqual([own.replace('editor/', 'drafts:')]);
    expect(JSON.stringify(await cy.page.context().storageState({ indexedDB: true }))).not.toContain('Secret maze');
  });

  test('a guest whose cookie is lost is offered their drafts, which nobody gets unasked', async () => {
    const ed = await venue.admit(WINDOW);
    await post(ed, 'guests', { name: 'Ed' });
    await newMaze(ed, 'Attic');
    await ed.page.context().clearCookies();
    await visit(ed, 'editor');
    await ed.sees('no longer signed in as the guest');
    await keepPicture(ed.page, 'former guest');
    expect(await ed.page.getByText('Attic').count()).toBe(0);
    await ed.press('They are mine');
    await ed.sees('Attic');
  });

  test('a draft that is deleted in another tab says so, and can be restored', async () => {
    const one = await venue.admit(WINDOW);
    await newMaze(one, 'Doomed');
    const two = await one.openTab();
    await visit(two, 'editor');
    await two.press('Delete Doomed');
    await two.press('Delete');
    await one.sees('This draft was deleted');
    await keepPicture(one.page, 'deleted draft');
    await one.press('Restore it');
    await two.sees('Doomed');
    expect(await nameField(one).inputValue()).toBe('Doomed');
  });

  test("Play on a level's page starts the player's own party on it, and Host asks before it joins a friend's", async () => {
    const bob = await venue.arcade.guest('Bob');
    const { id } = await publish(venue.arcade, bob, replayOf(stroll('Garden path')));
    const code = await createParty(bob, { game: 'minefield' });
    const host = await TestPlayer.join(bob, code, venue.arcade);
    onTestFinished(() => host.close());
    const hal = await venue.admit(WINDOW);
    await hal.join(`${venue.url}party/${code}`, 'Hal');
    await hal.button('Ready').waitFor();

    await newMaze(hal, 'Attic');
    await hal.press('Host');
    await hal.button('Start a new party').waitFor();
    await keepPicture(hal.page, 'which party');
    await visit(hal, `levels/${id}`);
    await hal.button(`Bring to party ${code}`).waitFor();
    await keepPicture(hal.page, 'level with a party');
    await hal.press('Play');
    await hal.button('Start').waitFor();
    await hal.page.getByRole('heading', { name: 'Garden path' }).waitFor();
    expect(hal.code).not.toBe(code);
    expect(host.lobby.customLevels).toEqual({});
  });

  test('an author keeps their finish and their link, is asked for a name, and is warned of undoing a revision', async () => {
    const one = await venue.admit(WINDOW);
    const confirm = (tab: BrowserPlayer, name = 'Publish') =>
      tab.page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    async function finish(tab: BrowserPlayer): Promise<void> {
      await tab.press('Play');
      await new EditorOnPage(tab).runToTheExit();
    }
    await post(one, 'guests', { name: 'Guest 6371' });
    await visit(one, 'editor');
    await one.press('New level');
    await new EditorOnPage(one).put('Exit', [7, 16]);
    const draft = `editor/${one.code}`;
    await finish(one);
    await one.page.reload();

    const two = await one.openTab();
    await visit(two, draft);
    await two.press('Publish');
    await confirm(two);
    await two.sees('Type the name to publish it under.');
    await two.page.getByLabel('Your name').fill('Flo');
    await confirm(two);
    await two.sees('By Flo');

    await nameField(one).fill('Second thoughts');
    await one.press('Publish');
    await confirm(one);
    await one.sees('By Flo');
    const { levels } = await venue.arcade.visitor().get<LevelList>('api/levels?search=Flo');
    expect(levels).toMatchObject([{ name: 'Second thoughts', revision: 2 }]);

    await two.press('Revise');
    await finish(two);
    await two.press('Publish');
    await two.sees('This draft was made from revision 1, and revision 2 is newer.');
    await keepPicture(two.page, 'older draft');
    await confirm(two, 'Publish anyway');
    await two.sees(/^Revision 3$/);
  });
});
