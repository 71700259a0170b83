// A party, a match of each game and the editor, in the engines of Firefox and of every browser on an iPhone.
import { decode } from 'fast-png';
import { Origin } from 'selenium-webdriver';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { eaterAt, heroAt, liveSeat, liveTable, safeCellAt, shareSwept } from '../support/hands.ts';
import { ENGINES, OtherBrowser } from '../support/other-browser.ts';
import { findOverlaps } from '../support/overlaps.ts';
import { TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';

/** A HUD over a blank canvas leaves nearly all of the window in one colour. */
const MOST_OF_ONE_COLOUR = 0.7;

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await TestArcade.start();
});
afterAll(() => arcade.close());

function shareOfCommonestColour(png: Uint8Array): number {
  const { data, channels, width, height } = decode(png);
  const counts = new Map<string, number>();
  const stride = 97;
  for (let pixel = 0; pixel < width * height; pixel += stride) {
    const colour = data.subarray(pixel * channels, pixel * channels + 3).join();
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return (Math.max(...counts.values()) * stride) / (width * height);
}

test.for(ENGINES)('$name plays an evening and opens the editor', async (engine, { skip }) => {
  if (!engine.driver) skip(`It needs ${engine.name}, its WebDriver and Xvfb.`);
  const browser = await OtherBrowser.open(engine, arcade.url);
  const { driver } = browser;

  async function look(screen: string): Promise<void> {
    await driver.executeScript('return document.fonts.ready.then(() => null)');
    await browser.picture(screen);
    await expect.poll(() => driver.executeScript(findOverlaps), { message: screen }).toEqual([]);
  }

  async function holdUntil(key: string, isDone: () => unknown): Promise<void> {
    await driver.actions().keyDown(key).perform();
    await until(isDone);
    await driver.actions().keyUp(key).perform();
  }

  const { code, friend } = await step('the home page leads to a lobby, which a friend joins', async () => {
    await (await browser.find('input[autocomplete=nickname]')).sendKeys(engine.name);
    await look('home');
    await browser.press('Host a Cup');
    const code = await until(async () => (await browser.find('.party-code')).getText());
    const friend = (await TestPlayer.join(await arcade.guest('Friend'), code, arcade)).startFrames();
    await browser.sees('Friend');
    await look('lobby');
    const { width, height } = await (await browser.find('.qr-code')).getRect();
    expect([Math.round(width / height), width < 150]).toEqual([1, true]);
    return { code, friend };
  });

  async function play(game: string, button: string, act: (seat: number) => Promise<void>): Promise<void> {
    friend.send({ type: 'ready', isReady: true });
    await browser.press(button);
    await browser.find(`[data-game=${game}][data-in-control=true]`);
    await act(liveSeat(code, engine.name).seat);
    await expect.poll(async () => shareOfCommonestColour(await browser.picture(game))).toBeLessThan(MOST_OF_ONE_COLOUR);
    liveTable(code).referee.submit(0, { kind: 'timeOut' });
    await browser.find('[data-storage=saved]');
    await look(`${game}-results`);
  }

  await step('a click opens cells in Minefield, whose digits have their font', () =>
    play('minefield', 'Start', async (seat) => {
      const swept = () => shareSwept(liveTable(code), seat);
      const before = swept();
      const board = await browser.find('[data-cell-size]');
      const figure = async (name: string) => Number(await board.getAttribute(`data-${name}`));
      const [left, top, size] = [await figure('board-left'), await figure('board-top'), await figure('cell-size')];
      await until(async () => {
        const cell = safeCellAt(liveTable(code), seat);
        if (cell) {
          const [x, y] = [left + (cell.x + 0.5) * size, top + (cell.y + 0.5) * size].map(Math.round);
          await driver.actions().move({ x, y }).click().perform();
        }
        return swept() > before;
      });
      const loaded =
        'return [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family)';
      expect(String(await driver.executeScript(loaded))).toContain('Atkinson Hyperlegible Mono');
    }),
  );
  await step('a key runs in Worminator', () =>
    play('worminator', 'Next round', (seat) => {
      const along = () => heroAt(liveTable(code), seat)?.x ?? 0;
      const before = along();
      return holdUntil('d', () => along() > before);
    }),
  );
  await step('a key walks in Mango Quest', () =>
    play('mango', 'Next round', (seat) => holdUntil('w', () => eaterAt(liveTable(code), seat)?.tally.boxes)),
  );
  friend.close();
  expect(await browser.errors()).toEqual([]);

  await step('the editor opens a new level, and a stroke can be undone', async () => {
    await browser.visit(`${arcade.url}editor`);
    await browser.press('New level');
    await browser.sees('No problems');
    await driver
      .actions()
      .move({ origin: await browser.find('[role=img][aria-label="The level"]') })
      .press()
      .move({ origin: Origin.POINTER, x: 60, y: -60 })
      .release()
      .perform();
    await browser.picture('editor');
    await (await browser.find('button[aria-label^=Undo]:enabled')).click();
    await browser.find('button[aria-label^=Undo]:disabled');
  });
  expect(await browser.errors()).toEqual([]);
});
