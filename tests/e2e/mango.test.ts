import type { BrowserContextOptions } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { WORLDS } from '#shared/games/mango/maze.ts';
import { CHROMIUM } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { MazeOnPage, sketchMaze } from '../support/mango-page.ts';
import { createParty, TestPlayer } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

const WIDE = { viewport: { width: 640, height: 360 } };
/** For a hundred pixels of the mouse, at the usual sensitivity. */
const DEGREES_PER_100_PIXELS = 13.18;

/** A corridor that runs east. The sealed box below keeps the match going. */
function corridor(row: string) {
  const wall = '#'.repeat(row.length + 2);
  return sketchMaze(`${wall} #${row}# ${wall} .H${wall.slice(2)} ${wall}`);
}

describe.skipIf(!CHROMIUM)('Mango Quest (needs Chromium)', () => {
  const venue = new Venue();
  let player: BrowserPlayer;

  async function open(options: BrowserContextOptions = WIDE): Promise<MazeOnPage> {
    player = await venue.admit(options);
    return MazeOnPage.watch(player.page);
  }

  const timer = (title: string) => player.page.locator('.mango-timers li', { hasText: title }).waitFor();

  test('keys are physical, the menu pauses, and settings and bindings survive a reload', async () => {
    const maze = await open();
    const { page } = player;
    await maze.practise(venue.url, corridor('>.....'));
    const keyboard = await page.context().newCDPSession(page);
    const azertyZ = { key: 'z', code: 'KeyW', windowsVirtualKeyCode: 90 };
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', ...azertyZ });
    await maze.shows('picture.x > 3');
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', ...azertyZ });
    expect((await maze.picture()).degreesAcross).toBeCloseTo(90);

    await page.keyboard.press('Escape');
    await player.press('Settings');
    await page.getByRole('slider', { name: 'Field of view' }).fill('110');
    await page.getByRole('slider', { name: 'Sensitivity' }).fill('200');
    await player.press('Keys');
    // The key is named by the letter that this keyboard has typed with it.
    await player.press('Forward: Z');
    await page.keyboard.press('KeyI');
    const clock = await page.locator('.mango-clock').innerText();
    await maze.drawsFor(1100);
    expect(await page.locator('.mango-clock').innerText()).toBe(clock);

    await page.reload();
    await maze.isReady();
    await maze.holdUntil('KeyI', 'picture.x > 3');
    expect((await maze.picture()).degreesAcross).toBeCloseTo(110);
    await maze.takeMouse();
    expect(await maze.turnAfter([50])).toBeCloseTo(DEGREES_PER_100_PIXELS, 1);
  });

  test('in a party, the mouse turns the very next frame, and a lone spike does not', async () => {
    const maze = await open();
    const guest = await venue.arcade.guest('Bob');
    const code = await createParty(guest, { game: 'mango', levelId: 'crystal-pit' });
    const host = await TestPlayer.join(guest, code, venue.arcade);
    await player.join(`${venue.url}party/${code}`, 'Ann');
    await player.press('Ready');
    host.startFrames().send({ type: 'start' });
    await maze.isReady();
    await maze.takeMouse();
    for (const moves of [Array(100).fill(1), [25, 25, 900, 25, 25]]) {
      // Coming back from a catch turns the view too, so a measure may have to be taken again.
      await expect.poll(() => maze.turnAfter(moves), { timeout: 60_000 }).toBeCloseTo(DEGREES_PER_100_PIXELS, 1);
    }
    host.close();
  });

  test('stock is used by key and by mouse, Tab opens the map, and MalusMap takes it away', async () => {
    const maze = await open();
    const { page } = player;
    await maze.practise(venue.url, corridor('m.<QT'));
    await maze.holdUntil('KeyS', 'picture.x > 5.4');
    await page.keyboard.press('Digit3');
    await timer('HighSpeed');
    await maze.takeMouse();
    for (let click = 0; click < 4; click++) await page.mouse.click(320, 200, { button: 'right' });
    await page.locator('.chosen[aria-label=StopTime]').waitFor();
    await page.mouse.click(320, 200);
    await timer('StopTime');

    await page.keyboard.press('Tab');
    await page.locator('.mango-map.whole').waitFor();
    await maze.holdUntil('ArrowUp', 'picture.x < 2');
    await page.locator('.mango-map').waitFor({ state: 'hidden' });
  });

  test('F3 uses its slot, and with mouse smoothing a turn still comes whole', async () => {
    const maze = await open();
    const { page } = player;
    await maze.practise(venue.url, corridor('>Q'));
    await maze.holdUntil('KeyW', 'picture.x > 2.2');
    await page.keyboard.press('F3');
    await timer('HighSpeed');

    await page.keyboard.press('Escape');
    await player.press('Settings');
    await page.getByRole('slider', { name: 'Mouse smoothing' }).fill('50');
    await page.keyboard.press('Escape');
    await maze.takeMouse();
    expect(await maze.turnAfter([100])).toBeGreaterThan(0);
    await maze.shows(`Math.abs(picture.yaw - ${DEGREES_PER_100_PIXELS}) < 0.05`);
  });

  test('the Ceiling rolls the view, but not with reduced motion', async () => {
    const maze = await open();
    await maze.practise(venue.url, corridor('>..c'));
    await maze.holdUntil('KeyW', 'picture.isUpsideDown');
    await player.page.keyboard.press('Escape');
    await player.press('Settings');
    await player.page.getByRole('group', { name: 'Reduced motion' }).getByText('On', { exact: true }).click();
    await maze.shows('!picture.isUpsideDown');
    await timer('Ceiling');
  });

  test('a phone walks with the stick, turns with a drag and taps its stock; so does a gamepad', async () => {
    const maze = await open(PHONE);
    const { page } = player;
    await maze.practise(venue.url, corridor('>..TQ'));
    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 84, y: 705 });
    await maze.shows('picture.x > 5');
    await touch('touchEnd');
    await player.button('StopTime').tap();
    await timer('StopTime');
    await touch('touchStart', { x: 150, y: 450 });
    await touch('touchMove', { x: 250, y: 450 });
    await touch('touchEnd');
    await maze.shows('picture.yaw > 30');

    const hold = (axes: number[], button = -1) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
      return page.evaluate(`navigator.getGamepads = () => [${JSON.stringify({ axes, buttons })}]; 0`);
    };
    await hold([0, 1, 0, 0], 2);
    await timer('HighSpeed');
    await maze.shows('picture.x < 3');
    await hold([0, 0, -0.5, 0]);
    await maze.shows('picture.yaw < 0');
  });

  test('a hall with every item, Shmollux and fixture in view takes under 50 draw calls in each world', async () => {
    const maze = await open();
    const hall = sketchMaze(
      '######1...GLSAH ######....WTUF. ######....QKnb. #####>....icdm! ######....efl?H ######1.......H #########.#...H',
      1,
    );
    for (const world of WORLDS) {
      await maze.practise(venue.url, { ...hall, world });
      await maze.shows(`document.querySelector('.mango-clock').textContent >= '0:03'`);
      const { drawCalls } = await maze.picture();
      expect(drawCalls).toBeGreaterThan(25);
      expect(drawCalls).toBeLessThan(50);
    }
  });
});
