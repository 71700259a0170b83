import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import type { Maze } from '#shared/games/mango/maze.ts';
import { MapMaker } from '#shared/games/worminator/import/testing/original-map.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { builtInLevel } from '#shared/games/worminator/levels/catalogue.ts';
import { MAX_LEVEL_FILE_BYTES } from '#shared/level-files/limits.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { EditorOnPage } from '../support/editor-page.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { TestPlayer, until } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

describe.skipIf(!CHROMIUM)("the editor's tools, and what becomes of a level (needs Chromium)", () => {
  const venue = new Venue();
  let ann: BrowserPlayer;
  let editor: EditorOnPage;

  beforeEach(async () => {
    ann = await venue.admit({ viewport: { width: 1000, height: 560 } });
    editor = new EditorOnPage(ann);
    await ann.page.goto(`${venue.url}editor`);
  });

  const type = (keys: string) => ann.page.keyboard.press(keys);

  test('each tool paints, and undo goes back to the very start', async () => {
    await ann.press('New level');
    const fresh = await editor.level<Level>();
    await editor.drag([1, 1], [4, 1]);
    await type('r');
    await ann.page.keyboard.down('Shift');
    await editor.drag([1, 3], [4, 5]);
    await ann.page.keyboard.up('Shift');
    await type('f');
    await ann.press('Water');
    await editor.drag([2, 4]);
    await type('e');
    await editor.drag([2, 1]);
    await type('v');
    await editor.drag([1, 3], [4, 5]);
    await type('Control+c');
    await type('Control+v');
    await editor.drag([7, 4]);
    await ann.press('Ladder');
    await editor.drag([11, 2]);
    const painted = await editor.level<Level>();
    expect(painted.layers.physics.slice(0, 6).map((row) => row.slice(0, 13))).toEqual([
      '...........==',
      '.#.##........',
      '...........==',
      '.####.####...',
      '.#~~#.#~~#.==',
      '.####.####...',
    ]);

    while (await ann.button(/^Undo/).isEnabled()) await type('Control+z');
    expect(await editor.level()).toEqual(fresh);
    while (await ann.button(/^Redo/).isEnabled()) await type('Control+y');
    expect(await editor.level()).toEqual(painted);
  });

  test('each layer is painted and hidden by itself', async () => {
    await ann.press('New level');
    const picture = () =>
      ann.page.locator('.editor-surface').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    for (const [index, layer] of ['Background', 'Physics', 'Foreground', 'Effects'].entries()) {
      await ann.press(layer);
      await type('r');
      await editor.drag([index * 8, 2], [index * 8 + 4, 6]);
      await ann.button(`Hide ${layer}`).hover();
      await ann.sees('No problems');
      const shown = await picture();
      await ann.press(`Hide ${layer}`);
      await until(async () => (await picture()) !== shown);
    }
    const { layers } = await editor.level<Level>();
    const firstPainted = Object.entries(layers).map(([id, rows]) => [id, rows[2]?.search(/[^.]/)]);
    expect(Object.fromEntries(firstPainted)).toEqual({ background: 0, physics: 8, foreground: 16, effects: 24 });
  });

  test("a level's size, mood and triggers are set in the inspector, and outlive a crash", async () => {
    const { page } = ann;
    await ann.press('New level');
    await ann.press(/^Resize from/);
    await page.getByLabel('Width').fill('256');
    await page.getByLabel('Height').fill('192');
    await ann.press('Resize');
    await page.getByLabel('Backdrop').selectOption('desert');
    await page.getByLabel('Music').selectOption('boss');
    await page.getByLabel('Weather').selectOption('rain');
    await ann.press('Triggers');
    await ann.press('Add a trigger');
    await page.getByLabel('Add condition').selectOption('holding');
    await page.getByLabel('Add action').selectOption('say');
    await page.locator('[data-kept-in=browser]').waitFor();

    const devtools = await page.context().newCDPSession(page);
    devtools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    const reopened = await ann.openTab();
    await reopened.page.goto(page.url());
    expect(await new EditorOnPage(reopened).level()).toMatchObject({
      width: 256,
      height: 192,
      backdrop: 'desert',
      music: 'boss',
      weather: 'rain',
      triggers: [{ when: [{ type: 'holding' }], actions: [{ type: 'say' }] }],
    });
  });

  test('half a teleport, an exit out of reach and a missing start are each pointed out', async () => {
    await ann.press('New level');
    await editor.put('Teleporter', [12, 16]);
    await ann.sees('The teleporter leads nowhere.');
    await type('Control+z');
    await ann.press('Physics');
    await editor.drag([37, 0], [37, 16]);
    await ann.sees(/exit.*reach|reach.*exit/);
    await type('e');
    await editor.drag([3, 16]);
    await ann.sees('The level has no start.');
  });

  test('a maze gets items with their seconds, teleport pairs, a world, lives and a clock', async () => {
    const { page } = ann;
    await ann.press('New maze');
    await editor.put('Shield', [3, 1]);
    await page.getByLabel('Seconds').fill('25');
    await editor.put('Teleport gate', [1, 3]);
    await page.getByRole('heading', { name: '1 problem' }).waitFor();
    await editor.drag([11, 3]);
    await page.getByLabel('World').selectOption('mines');
    await page.getByLabel('Lives').fill('5');
    await page.getByLabel('Clock').fill('90');
    await ann.sees('No problems');
    const maze = await editor.level<Maze>();
    expect(maze).toMatchObject({ world: 'mines', lives: 5, clockSeconds: 90, gates: [{ pair: 1 }, { pair: 1 }] });
    expect(maze.items.at(-1)).toMatchObject({ item: 'shield', x: 3, y: 1, seconds: 25 });
  });

  test('a built-in level, a saved file and both kinds of map open, and a bad file leaves the draft alone', async () => {
    await ann.page.getByLabel('Start from a built-in level').selectOption('last-stand');
    const saved = await editor.level<Level>();
    expect(saved.objects).toEqual(builtInLevel('last-stand').objects);
    const refusals = [
      ['cut.json', JSON.stringify(saved).slice(0, 500), 'cut.json is cut short or damaged'],
      ['photo.tmx', readFileSync('docs/tiled/worminator.png'), 'photo.tmx is not a Tricade level'],
      ['huge.json', new Uint8Array(MAX_LEVEL_FILE_BYTES + 1), 'huge.json is larger than the limit of 8 MB.'],
    ] as const;
    for (const [name, bytes, sentence] of refusals) {
      await editor.open(name, bytes);
      await ann.isTold(sentence);
    }
    expect(await editor.level()).toEqual(saved);

    await editor.open('starter.tmj', readFileSync('docs/tiled/starter.tmj'));
    await ann.sees('Tileset pictures are not carried over');
    await ann.press('Edit it');
    await editor.open('room.map', new MapMaker().object(1, 5, 10).bytes);
    await ann.sees('Bystanders left out: 1.');
    await ann.press('Edit it');
    await editor.open('again.json', JSON.stringify(saved));
    await ann.button(`Resize from ${saved.width} by ${saved.height}`).waitFor();
    expect(await editor.level()).toEqual(saved);
  });

  test('a hosted draft comes back to its party after a restart, and is played with a friend', async () => {
    await ann.press('New level');
    await ann.press('Host');
    await ann.giveName('Ann');
    await ann.sees('My level (draft)');
    const friend = await TestPlayer.join(await venue.arcade.guest('Bob'), ann.code, venue.arcade);
    await venue.arcade.restart();
    await ann.isTold('The party has your level again.');
    await ann.sees('1 of 2 ready');
    await until(() => friend.knows.status.kind === 'connected');
    friend.send({ type: 'ready', isReady: true });
    await ann.press('Start');
    await ann.isInControlOf('worminator');
    expect(friend.knows.seating?.setup.levelId).toMatch(/^draft-/);
    friend.close();
  });

  test('an author publishes, sets a time, revises and withdraws', async () => {
    const { page } = ann;
    const publishIt = async () => {
      await ann.press('Play');
      await editor.runToTheExit();
      await ann.press('Publish');
      await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
      await ann.sees('Nobody is on it yet.');
    };
    await page.request.post(`${venue.url}api/guests`, { data: { name: 'Ann' } });
    await page.reload();
    await editor.open('walk.json', JSON.stringify(stroll('Evening walk')));
    await publishIt();
    const link = page.url();
    await ann.press('Play');
    await ann.press('Start');
    await ann.isInControlOf('worminator');
    await page.keyboard.down('ArrowRight');
    await ann.sees('Personal best');
    await page.keyboard.up('ArrowRight');

    await page.goto(link);
    await ann.press('Revise');
    await page.getByLabel('Weather').selectOption('snow');
    await publishIt();
    await page.getByRole('link', { name: 'Revision 1' }).click();
    await ann.sees('The whole board');
    await ann.press('Withdraw');
    await ann.button('List it again').waitFor();
    await page.goto(`${venue.url}levels?search=evening`);
    await ann.sees('No level or author has that name.');
  });

  test("an admin finds a level in the admin page's list, hides it and shows it again", async () => {
    const { page } = ann;
    const { id } = await publish(venue.arcade, await venue.arcade.guest('Cy'), replayOf(stroll('Rude words')));
    const statusForOthers = async () => (await venue.arcade.visitor().fetch('GET', `api/levels/${id}`)).status;
    const data = await venue.arcade.store.admin.makeAdmin({ admin: 'a test', reason: '' }, 'Keeper');
    await page.request.post(`${venue.url}api/sessions`, { data });
    await page.goto(`${venue.url}admin?tab=levels`);
    await page.getByLabel('Search by name').fill('rude');
    await page.waitForURL(/search=rude/);
    for (const [tab, verb, status] of [
      ['Listed', 'Hide', 410],
      ['Hidden', 'Show', 200],
    ] as const) {
      await page.getByRole('link', { name: tab }).click();
      await page
        .getByRole('row', { name: /Rude words/ })
        .getByRole('button', { name: verb })
        .click();
      await page.getByLabel('Reason').fill('Checked');
      await page.getByRole('dialog').getByRole('button', { name: verb }).click();
      await ann.sees('There is no such level.');
      expect(await statusForOthers()).toBe(status);
    }
  });
});
