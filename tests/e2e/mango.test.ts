import type { BrowserContextOptions } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { WORLDS } from '#shared/games/mango/maze.ts';
import { CHROMIUM, launchWholeBrowser } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { Fingers } from '../support/fingers.ts';
import { MazeOnPage, sketchMaze } from '../support/mango-page.ts';
import { createParty, TestPlayer } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

const WIDE = { viewport: { width: 640, height: 360 } };
/** For a hundred pixels of the mouse, at the usual sensitivity. */
const DEGREES_PER_100_PIXELS = 13.18;
const NORTH = -90;

/** A corridor that runs east. The sealed box below keeps the match going. */
function corridor(row: string) {
  const wall = '#'.repeat(row.length + 2);
  return sketchMaze(`${wall} #${row}# ${wall} .H${wall.slice(2)} ${wall}`);
}

describe.skipIf(!CHROMIUM)('Mango Quest (needs Chromium)', () => {
  const venue = new Venue({ launch: launchWholeBrowser });
  let player: BrowserPlayer;

  async function open(options: BrowserContextOptions = WIDE): Promise<MazeOnPage> {
    player = await venue.admit(options);
    return MazeOnPage.watch(player.page);
  }

  const timer = (title: string) => player.page.locator('.mango-timers li', { hasText: title }).waitFor();
  const showsView = (view: string) => player.page.locator(`.mango-hud[data-view=${view}]`).waitFor();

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

  test('stock is used by key and by mouse, Tab opens the map, and No map takes it away', async () => {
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

  test('V goes through the views, and from above an early turn is taken and north stays up', async () => {
    const maze = await open();
    const { page } = player;
    await maze.practise(venue.url, sketchMaze('######## #>.....# ####.### #c..S### ######## .H######'));
    for (const view of ['behind', 'above']) {
      await page.keyboard.press('KeyV');
      await showsView(view);
    }
    // Each is only tapped, and the first of them three squares before its opening.
    await page.keyboard.press('ArrowDown');
    await timer('Shield');
    expect((await maze.picture()).yaw).toBeCloseTo(NORTH);
    await page.keyboard.press('ArrowLeft');
    // The Ceiling mirrors this view, where it would roll the others.
    await maze.shows('picture.degreesAcross < 0');
    expect(await maze.picture()).toMatchObject({ yaw: expect.closeTo(NORTH), isUpsideDown: false });

    await page.goto(`${venue.url}practice/mango?watch=1`);
    await showsView('above');
    await page.keyboard.press('KeyV');
    await showsView('firstPerson');
  });

  test('a phone swipes from above, walks and turns in the first person, and taps its stock; so does a pad', async () => {
    const maze = await open(PHONE);
    const { page } = player;
    await maze.practise(venue.url, corridor('>..TQ'));
    await showsView('above');
    const fingers = await Fingers.on(page);
    const swipeRight = () => fingers.drag({ x: 150, y: 450 }, { x: 250, y: 450 });
    await swipeRight();
    await player.press('StopTime');
    await timer('StopTime');

    await player.press('Change the view');
    await showsView('firstPerson');
    await fingers.holdControls({ x: 0, y: 0.8 });
    await maze.shows('picture.x < 2');
    await fingers.lift();
    await fingers.holdControls({ x: 0, y: -0.8 });
    await maze.shows('picture.x > 5');
    await fingers.lift();
    await swipeRight();
    await maze.shows('picture.yaw > 30');
    // Once the view's name has gone, nothing asks for a mouse.
    await page.locator('.mango-notice:empty').waitFor({ state: 'attached' });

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
