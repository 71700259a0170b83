import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { FULL_TURN } from '#shared/engine/angles.ts';
import type { Input } from '#shared/engine/input.ts';
import { Action, Button } from '#shared/games/worminator/controls.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { CHROMIUM } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { Fingers } from '../support/fingers.ts';
import { Venue } from '../support/venue.ts';
import { countDrawing, drawingOf, inputsOf, letFramesPass } from '../support/worminator-page.ts';

const heldIn = (inputs: Input[]) => inputs.flatMap((input) => (input.kind === 'controls' ? [input.held] : []));

describe.skipIf(!CHROMIUM)('Worminator, in practice (needs Chromium)', () => {
  const venue = new Venue();

  async function play(options?: BrowserContextOptions): Promise<Page> {
    const { page } = await venue.admit(options);
    await countDrawing(page);
    await page.goto(`${venue.url}practice/worminator?level=first-strike&seed=1`);
    await page.locator('[data-score][value="0"]').waitFor();
    return page;
  }

  test('keys run, pick up, fire and open the map, in under 30 draw calls a frame', async () => {
    const page = await play();
    await page.keyboard.down('KeyD');
    await page.locator('.worm-ammo', { hasText: 'Bullets' }).waitFor();
    await page.keyboard.up('KeyD');
    await letFramesPass(page);
    const bullets = await page.locator('.worm-ammo strong').innerText();
    await page.keyboard.down('KeyX');
    await page.locator('.worm-ammo', { hasNotText: bullets }).waitFor();
    await page.keyboard.press('KeyM');
    await page.getByText('Enemies left').waitFor();
    await page.getByText('Tunnels, teleporters').waitFor();
    expect(Number(await page.locator('[data-score]').getAttribute('value'))).toBeGreaterThan(0);
    expect((await drawingOf(page)).mostCalls).toBeLessThan(30);
  });

  test("the menu's cheats, skin and key preset take effect on resuming", async () => {
    const page = await play();
    await page.keyboard.press('Escape');
    for (const section of ['Cheats', 'Skins']) await page.getByRole('heading', { name: section, exact: true }).click();
    await page.getByText('Any cheat makes the rest of this run unranked.').waitFor();
    await page.getByLabel('Wealth').check();
    await page.getByRole('radio', { name: 'Mummy Worm' }).check();
    await page.getByRole('button', { name: 'Keys' }).click();
    await page.getByRole('button', { name: 'As in 2003' }).click();
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.getByText('Unranked', { exact: true }).waitFor();
    await page.keyboard.press('Equal');
    await page.locator('.worm-ammo', { hasText: 'Rails' }).waitFor();
    for (const key of ['ControlLeft', 'ArrowLeft']) await page.keyboard.down(key);
    await letFramesPass(page);

    const inputs = await inputsOf(page);
    expect(heldIn(inputs)).toContain(Button.Jump | Button.Left);
    const mummy = SKINS.findIndex(({ id }) => id === 'mummy');
    expect(inputs).toContainEqual({ kind: 'action', action: Action.SetSkin, value: mummy });
  });

  test('a phone moves, jumps and fires at once, upright and on its side', async () => {
    const page = await play(PHONE);
    const fingers = await Fingers.on(page);
    async function pressAllThree(lean: number): Promise<void> {
      await fingers.holdControls({ x: lean, y: 0 }, 'Jump', 'Fire');
      await letFramesPass(page);
      await fingers.lift();
    }
    await pressAllThree(0.8);
    await page.setViewportSize({ width: 844, height: 390 });
    await letFramesPass(page);
    await pressAllThree(-0.8);

    const both = Button.Jump | Button.Fire;
    expect(heldIn(await inputsOf(page))).toEqual(expect.arrayContaining([both | Button.Right, both | Button.Left]));
  });

  test('the mouse, the right stick and a drag on Fire each point the gun', async () => {
    const aimsIn = async (page: Page) =>
      (await inputsOf(page)).flatMap((input) => (input.kind === 'controls' ? [input.aim] : []));
    const [downRight, up, upLeft] = [FULL_TURN / 8, (FULL_TURN * 6) / 8, (FULL_TURN * 5) / 8];

    const laptop = await play();
    await laptop.mouse.move(110, 1);
    await laptop.mouse.down();
    await letFramesPass(laptop);
    await laptop.evaluate('navigator.getGamepads = () => [{ buttons: [], axes: [0, 0, 0.6, 0.7] }]');
    await laptop.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
    await letFramesPass(laptop);
    await laptop.mouse.up();
    expect(await aimsIn(laptop)).toEqual(expect.arrayContaining([up, downRight]));
    await laptop.close();

    const phone = await play(PHONE);
    const fingers = await Fingers.on(phone);
    await fingers.holdAndDrag('Fire', { x: -30, y: -26 });
    await letFramesPass(phone);
    await fingers.lift();
    expect(await aimsIn(phone)).toContain(upLeft);
  });

  test("a gamepad's stick, A and right trigger run, jump and fire", async () => {
    const page = await play();
    await page.evaluate(`{
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 || index === 7 }));
      navigator.getGamepads = () => [{ buttons, axes: [1, 0] }];
    }`);
    await letFramesPass(page);
    expect(heldIn(await inputsOf(page))).toContain(Button.Right | Button.Jump | Button.Fire);
  });

  test('the field guide shows its figures from the rules', async () => {
    const { page } = await venue.admit({});
    await page.goto(`${venue.url}games/worminator/guide`);
    await page.locator('.worm-card', { hasText: 'Starduster' }).getByText('3 × 15').waitFor();
    await page.getByRole('radio', { name: 'Robots' }).check();
    await page.locator('.worm-card', { hasText: 'Giant robot' }).getByText('250').waitFor();
    await page.getByRole('radio', { name: 'Skins' }).check();
    await expect.poll(() => page.locator('.worm-skins canvas').count()).toBe(SKINS.length);
  });
});
