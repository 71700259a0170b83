import { describe, expect, test } from 'vitest';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { CHROMIUM } from '../support/browser.ts';
import { EditorOnPage } from '../support/editor-page.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

describe.skipIf(!CHROMIUM)('an author in a browser (needs Chromium)', () => {
  const venue = new Venue();

  test('takes a level from a blank draft to its published page, and then hosts a maze', async () => {
    const ann = await venue.admit({ viewport: { width: 1000, height: 560 } });
    const { page } = ann;
    const editor = new EditorOnPage(ann);

    await step('sees problems come and go as they work, and keeps the draft through a reload', async () => {
      await page.goto(venue.url);
      await page.getByRole('link', { name: 'Open the editor' }).click();
      await ann.press('New level');
      await page.getByLabel('Name', { exact: true }).fill('Short walk');
      await editor.put('Red door', [12, 16]);
      await ann.sees('The red door has no key.');
      await page.keyboard.press('Control+z');
      await editor.put('Exit', [7, 16]);
      await ann.sees('It can be finished.');
      await expectFitForAll(page);

      const before = await editor.level<Level>();
      await ann.sees('Saved in this browser');
      await page.reload();
      expect(await editor.level()).toEqual(before);
      expect(before.objects.map(({ kind }) => kind)).toEqual(['shotgun', 'doughnuts', 'gumdrop', 'exit', 'exit']);
    });

    await step('is told why a file cannot be opened, and loses nothing', async () => {
      const before = await editor.level<Level>();
      await editor.open('cut.map', new Uint8Array(900));
      await ann.isTold('cut.map is cut short, or is not a Worminator map');
      expect(await editor.level()).toEqual(before);
    });

    await step('plays from the cursor and comes back with one key, which proves nothing', async () => {
      await editor.pointAt([38, 16]);
      await page.keyboard.press('t');
      await editor.runToTheExit();
      await page.keyboard.press('t');
      await ann.press('Publish');
      await ann.sees('First show that it can be done');
    });

    await step('finishes it from the start, publishes it, and finds it among the levels', async () => {
      await ann.press('Play it');
      await editor.runToTheExit();
      await ann.press('Publish');
      await page.getByLabel('Your name').fill('Ann');
      await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
      await ann.sees('Nobody is on it yet.');
      await page.locator('[data-painted]').waitFor();
      await expectFitForAll(page);
      await page.getByRole('link', { name: 'Levels', exact: true }).click();
      await page.getByRole('link', { name: /Short walk/ }).waitFor();
    });

    await step('hosts a maze for a party with one click', async () => {
      await page.getByRole('link', { name: 'Editor' }).click();
      await ann.press('New maze');
      await ann.press('Host');
      await page.getByRole('heading', { name: 'My maze (draft)' }).waitFor();
      await ann.press('Start');
      await ann.isInControlOf('mango');
    });
  });
});
