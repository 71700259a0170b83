import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { levelOf, strip } from '#shared/games/worminator/testing/play.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { callTime, eaterAt, heroAt, liveRound, liveSeat, liveTable, shareSwept } from '../support/hands.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { Pads } from '../support/pads.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';
import { gamesDealing, WALLED_BOARD } from '../support/rigged.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const TELEVISION = { viewport: { width: 960, height: 540 } };
/** It is too long for one view to hold both its ends. */
const LONG_WALK = levelOf(strip('.@', 120));
const GAMES = gamesDealing({ minefield: WALLED_BOARD, worminator: LONG_WALK });
const REST_MS = 1100;

describe.skipIf(!CHROMIUM)('a television and a sofa (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES) });

  test('two friends play a whole Cup with nothing but their pads', async () => {
    const sofa = await venue.admit(TELEVISION);
    const { page } = sofa;
    const pads = await Pads.prepare(sofa);
    const names = () => page.locator('.member-name').allInnerTexts();
    /** The results take no press until the pad has rested, in case it was meant for the game. */
    async function pressAfterRest(isDone: () => boolean | Promise<boolean>): Promise<void> {
      await until(async () => {
        await sleep(REST_MS);
        if (!(await isDone())) await pads.tap(0, 'A');
        return isDone();
      });
    }
    async function goOnTo(game: string): Promise<void> {
      await sofa.button('Next round').waitFor();
      await pressAfterRest(() => liveRound(sofa.code).plan.game.id === game);
      await sofa.isInControlOf(game);
    }

    await step('one types a name and hosts a Cup', async () => {
      await page.goto(venue.url);
      await sofa.sees('Host a Cup');
      await pads.plug(0, 1);
      await pads.type(page.getByLabel('Your name'), 'Ann');
      await pads.press(sofa.button('Host a Cup'));
      await sofa.sees('places are free');
    });

    await step('the other presses A, and picks a name and a colour', async () => {
      await pads.tap(1, 'A');
      await pads.press(sofa.button('Change Player 2'), 1);
      await pads.type(page.getByLabel('Name'), 'Bo');
      await pads.press(page.getByRole('radio', { name: 'Violet' }));
      await keepPicture(page, 'sharer');
      await pads.press(sofa.button('Save'));
      await page.locator('.member', { hasText: 'Bo' }).getByRole('img', { name: 'hexagon' }).waitFor();
      expect(await names()).toEqual(['Ann', 'Bo']);
      await sofa.sees('everyone at this screen plays as one');
      await expectFitForAll(page);
      await keepPicture(page, 'sofa-lobby');
    });

    await step('they sweep one board together', async () => {
      await pads.tap(0, 'Start');
      await sofa.isInControlOf('minefield');
      await new BoardOnPage(page).placement();
      for (const button of ['Left', 'Left', 'Left', 'A'] as const) await pads.tap(1, button);
      await until(() => shareSwept(liveTable(sofa.code), 0) > 0);
      callTime(liveTable(sofa.code));
      await pads.press(sofa.button('Details'));
      await sofa.sees('Ann + Bo');
    });

    await step('a pad that drops out pauses the game, and so does a reload, and nobody loses their hero', async () => {
      await goOnTo('worminator');
      await pads.unplug(1);
      await sofa.sees('Bo has no pad');
      await until(() => liveRound(sofa.code).clock.timeline.pausedBy);
      await page.reload();
      await sofa.button('Resume').waitFor();
      await pads.plug(0, 3);
      await pads.tap(3, 'A');
      await pads.press(sofa.button('Resume'));
      await sofa.isInControlOf('worminator');

      const table = liveTable(sofa.code);
      const [annX, boX] = [0, 1].map((seat) => heroAt(table, seat)?.x);
      await pads.hold(3, ['Right']);
      await until(() => heroAt(table, 1)?.x !== boX);
      expect(heroAt(table, 0)?.x).toBe(annX);
    });

    await step('the view splits when one runs off', async () => {
      await page.locator('.worm-tags.pane').nth(1).waitFor();
      await keepPicture(page, 'sofa-worminator');
      await pads.hold(3, []);
      callTime(liveTable(sofa.code));
    });

    await step('each steers their own Shmixman', async () => {
      await goOnTo('mango');
      const table = liveTable(sofa.code);
      await pads.hold(3, [], [0, -1, 0, 0]);
      await until(() => table.referee.match.controls[1]?.held);
      expect([table.referee.match.controls[0]?.held, eaterAt(table, 0)?.tally.boxes]).toEqual([0, 0]);
      await keepPicture(page, 'sofa-mango');
      await pads.hold(3, []);
      callTime(table);
    });

    await step('both stand on the podium, and go back to the lobby', async () => {
      await page.getByRole('list', { name: 'Podium' }).waitFor();
      expect((await page.locator('.podium bdi').allInnerTexts()).sort()).toEqual(['Ann', 'Bo']);
      await keepPicture(page, 'sofa-podium');
      await pads.reach(sofa.button('Lobby'));
      await pressAfterRest(() => liveRound(sofa.code) === null);
      await sofa.sees('places are free');
      expect(await names()).toEqual(['Ann', 'Bo']);
    });
  });

  test('a big screen shows the code and the squads, and moves on by itself to the one that is still playing', async () => {
    const host = await venue.arcade.guest('Ann');
    const code = await createParty(host, { game: 'worminator' });
    const ann = await TestPlayer.join(host, code, { url: venue.url });
    const bob = await TestPlayer.join(await venue.arcade.guest('Bob'), code, { url: venue.url });
    const screen = await venue.admit(TELEVISION);
    const { page } = await screen.drawSlowly();
    await page.goto(venue.url);
    await page.getByLabel('Party code').fill(code);
    await screen.press('Big screen');
    ann.send({ type: 'teams', count: 2 });
    await screen.button('Bob, Rockets').waitFor();
    expect(await page.locator('.join-code').innerText()).toBe(code);
    await expectFitForAll(page);
    await keepPicture(page, 'big-lobby');

    for (const player of [ann, bob]) player.startFrames().send({ type: 'ready', isReady: true });
    ann.send({ type: 'start' });
    await until(() => ann.hasStarted);
    const followed = page.locator('.big-screen-followed');
    await followed.getByText('Ann').waitFor();
    callTime(liveSeat(code, 'Ann').table);
    await followed.getByText('Bob').waitFor();
    await page.getByRole('list', { name: 'Squads' }).getByText('Out').waitFor();
    expect(await page.locator('.join-code').innerText()).toBe(code);
    await keepPicture(page, 'big-match');

    callTime(liveSeat(code, 'Bob').table);
    await screen.sees('Game over');
    await keepPicture(page, 'big-results');
    for (const player of [ann, bob]) player.close();
  });
});
