import { describe, expect, test } from 'vitest';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { csvLayer, tmx } from '#shared/level-files/testing/files.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { EditorOnPage } from '../support/editor-page.ts';
import { Venue } from '../support/venue.ts';

const LAPTOP = { viewport: { width: 1100, height: 620 } };

const layerOf = (name: string, isFilled: (x: number, y: number) => boolean) =>
  csvLayer(Array.from({ length: 40 * 14 }, (_, cell) => Number(isFilled(cell % 40, Math.floor(cell / 40))))).replace(
    '"L"',
    `"${name}"`,
  );
const MAP = tmx(
  40,
  14,
  '<properties><property name="briefing" value="Mind the vines, and find the far end of the cave."/></properties>' +
    layerOf('Cave', () => true) +
    layerOf('Main', (x, y) => y === 13 || (y > 10 && x > 30)) +
    layerOf('Vines', (x, y) => x % 8 === 7 && y < 13),
);

describe.skipIf(!CHROMIUM)('the files, keyboards, pads and browsers that people have (needs Chromium)', () => {
  const venue = new Venue();

  test('the editor asks which layers are solid, offers an exit, and shows the briefing in a play-test', async () => {
    const ann = await venue.admit(LAPTOP);
    const { page } = ann;
    const editor = new EditorOnPage(ann);
    await page.addInitScript(`globalThis.violations = [];
      addEventListener('securitypolicyviolation', ({ blockedURI }) => violations.push(blockedURI));
      globalThis.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });`);
    await page.goto(`${venue.url}editor`);
    await editor.open('cave.tmx', MAP);
    await page.getByRole('checkbox', { name: 'Vines' }).uncheck();
    await ann.sees('Layers that are not solid: "Cave", "Vines".');
    const offer = page.getByRole('dialog').getByRole('button', { name: /Put an exit/ });
    await offer.waitFor();
    await keepPicture(page, 'import');
    await offer.click();
    await ann.sees('It can be finished.');
    await keepPicture(page, 'imported');
    expect((await editor.level<Level>()).objects).toEqual([{ kind: 'exit', x: 38, y: 8 }]);
    expect(await page.locator('.editor-hint').evaluate((hint) => hint.scrollWidth <= hint.clientWidth)).toBe(true);

    await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
    await ann.sees('The level has no exit.');
    await ann.button(/Put an exit/).waitFor();
    await keepPicture(page, 'offer');
    await page.keyboard.press('Shift+T');
    await ann.isInControlOf('worminator');
    await ann.sees('Mind the vines');
    await keepPicture(page, 'briefing');
    expect(await page.evaluate('locks')).toBe(1);
    await page.dispatchEvent('body', 'keydown', { key: 'е', code: 'KeyT' });
    await ann.button(/^Resize from/).waitFor();
    expect(await page.evaluate('[locks, violations]')).toEqual([0, []]);
  });

  test('a widened maze has no new problem, and the palette takes its words in any order', async () => {
    const ann = await venue.admit(LAPTOP);
    const { page } = ann;
    await page.goto(`${venue.url}editor`);
    await ann.press('New maze');
    await ann.press(/^Resize from/);
    await page.getByLabel('Width').fill('20');
    await ann.press('Resize');
    await ann.button(/^Resize from 20/).waitFor();
    await ann.sees('No problems');
    await page.goto(`${venue.url}editor`);
    await ann.press('New level');
    await page.getByLabel('Search the palette').fill('spikes floor');
    await ann.button('Floor spikes').waitFor();
  });

  test("a phone's file picker is given no extensions to grey out", async () => {
    const ann = await venue.admit(PHONE);
    await ann.page.goto(`${venue.url}editor`);
    expect(await ann.page.locator('input[type=file]').getAttribute('accept')).toBeNull();
    await new EditorOnPage(ann).open('cave.tmx', MAP);
    await ann.page.locator('.solid-layers [data-painted]').waitFor();
    await keepPicture(ann.page, 'import');
  });

  test('a pad with no standard mapping is set up once', async () => {
    const ann = await venue.admit();
    const { page } = ann;
    await page.addInitScript(`globalThis.pad = { id: 'Odd', mapping: '', axes: [0, 0, -1, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [pad];`);
    async function connect(): Promise<void> {
      await page.goto(`${venue.url}settings`);
      await ann.button('Set up your pad').waitFor();
      await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
    }
    await connect();
    await ann.sees('Push the left stick to the right');
    await keepPicture(page, 'pad');
    // Pushed again and again, as the set-up first needs to have seen the pad at rest.
    await page.evaluate('globalThis.pushing = setInterval(() => { pad.axes[3] = 1 - pad.axes[3]; }, 700)');
    await ann.sees('Push the left stick down');
    await page.evaluate('clearInterval(pushing)');
    await ann.press('Skip the rest');
    await connect();
    await page.evaluate('pad.axes[3] = 1');
    await page.waitForFunction(`document.activeElement !== document.body`);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('keys are named as on an AZERTY keyboard, once one has been pressed', async () => {
    const ann = await venue.admit();
    await ann.page.addInitScript(`Object.defineProperty(navigator, 'keyboard', {})`);
    await ann.page.goto(`${venue.url}settings`);
    const named = (letter: string) =>
      ann
        .button(new RegExp(`left: ${letter}$`, 'i'))
        .first()
        .waitFor();
    await named('A');
    await ann.page.dispatchEvent('body', 'keydown', { key: 'z', code: 'KeyW' });
    await named('Q');
  });

  test('only an old browser is told so', async () => {
    const { page } = await venue.admit();
    await page.goto(venue.url);
    expect(await page.getByText('too old').count()).toBe(0);
    await page.addInitScript('delete Intl.Segmenter');
    await page.reload();
    await page.getByText('This browser is too old for Tricade').waitFor();
  });
});
