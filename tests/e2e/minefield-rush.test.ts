import { describe, expect, onTestFinished, test } from 'vitest';
import { LESSON_PUZZLES } from '#client/games/minefield/coach/lesson.ts';
import { placeOf } from '#shared/games/minefield/grid.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { type Puzzle, sizeOf } from '#shared/games/minefield/rush/puzzle.ts';
import { RUSH_MS } from '#shared/games/minefield/rush/rules.ts';
import { clicksFor } from '#shared/games/minefield/testing/drawn-rush.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { liveTable } from '../support/hands.ts';
import { expectFitOnPhones } from '../support/overlaps.ts';
import { Pads } from '../support/pads.ts';
import { until } from '../support/party.ts';
import { PuzzlesOnPage, puzzlesAt, standingAt } from '../support/rush-page.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const DESKTOP = { viewport: { width: 1280, height: 720 } };

describe.skipIf(!CHROMIUM)('Rush and the lesson in a browser (needs Chromium)', () => {
  const venue = new Venue();

  test('a desktop and a phone play a rush at 150 ms, and a miss is coached, kept and practised', async () => {
    const line = await DelayingProxy.start(venue.arcade.port, { roundTripMs: 150, jitterMs: 30 });
    onTestFinished(() => line.close());
    const [desk, phone] = await Promise.all([venue.admit(DESKTOP), venue.admit(PHONE)]);
    await desk.host(line.url, 'Desk', 'Minefield');
    await desk.pick('Rush');
    await phone.join(desk.page.url(), 'Thumbs');
    await desk.press('Add Rookie bot');
    await phone.press('Ready');
    await desk.sees('2 of 2 ready');
    await keepPicture(desk.page, 'rush 0 lobby');
    await desk.press('Start');
    await desk.isInControlOf('minefield');
    const table = liveTable(desk.code);
    const [first, second] = puzzlesAt(table) as [Puzzle, Puzzle];
    const [onDesk, onPhone] = [new PuzzlesOnPage(desk), new PuzzlesOnPage(phone)];

    await step('both solve the same first puzzle, and see the other do so', async () => {
      await Promise.all([onDesk.solve(0, first), onPhone.solve(0, first)]);
      await phone.page
        .getByRole('listitem')
        .filter({ hasText: /Desk\s*10$/ })
        .waitFor();
      await keepPicture(phone.page, 'rush 1 play');
    });

    await step('a mistake shows its proof, on a phone that is on its side', async () => {
      await phone.page.setViewportSize({ width: 844, height: 390 });
      await phone.page.locator('[data-shape=short]').waitFor({ state: 'attached' });
      await onPhone.blunder(1, second);
      await until(() => standingAt(table, 1)?.mistakes === 1);
      await keepPicture(phone.page, 'rush 2 mistake');
      await onDesk.solve(1, second);
      await until(() => standingAt(table, 0)?.solved === 2);
      await keepPicture(desk.page, 'rush 1 play');
    });

    await step('the bell ranks them, and the coach names the pattern', async () => {
      table.referee.advanceTo(RUSH_MS);
      await Promise.all([desk.seesResults(), phone.seesResults()]);
      await phone.press('Details');
      await phone.page.getByRole('region', { name: 'Results' }).getByText('Missed: One number').waitFor();
      await keepPicture(desk.page, 'rush 3 results');
    });

    await step('the miss is kept until it is solved at the first try', async () => {
      await phone.page.setViewportSize({ width: 390, height: 844 });
      await phone.page.goto(`${line.url}games/minefield/missed`);
      await phone.sees('One number');
      await keepPicture(phone.page, 'rush 4 misses');
      await expectFitForAll(phone.page);
      await phone.press('Practise the latest');
      await new PuzzlesOnPage(phone).solve(0, second);
      await phone.sees('Practice is unranked');
      await phone.page.goBack();
      await phone.sees('There is nothing to practise');
    });
  });

  test('a newcomer finds the lesson from the home page, and does it by mouse, keys and pad', async () => {
    const player = await venue.admit(DESKTOP);
    const { page } = player;
    const pads = await Pads.prepare(player);
    await page.goto(venue.url);
    await keepPicture(page, 'lesson 0 home');
    await page.getByRole('link', { name: 'Never played?' }).click();
    await player.sees('The patterns');
    await keepPicture(page, 'lesson 0 page');
    await expectFitForAll(page);
    await player.press('Start the lesson');
    const onPage = new PuzzlesOnPage(player);
    const [first, byKeys, byPad] = LESSON_PUZZLES as [Puzzle, Puzzle, Puzzle];

    await step('a wrong click shows why, and may be tried again', async () => {
      await onPage.shows(0);
      await keepPicture(page, 'lesson 1');
      await onPage.blunder(0, first);
      await player.sees('That was a mine.');
      await keepPicture(page, 'lesson 2 mistake');
      await player.button('Try again').waitFor();
      await expectFitOnPhones(page, 'lesson 2 mistake');
      await player.press('Try again');
      await onPage.solve(0, first);
    });

    await step('the cursor, which the mouse left on the mine, goes on by keys and by pad', async () => {
      expect(
        [byKeys, byPad].flatMap(clicksFor).map(([action, cell]) => [action, ...placeOf(sizeOf(first), cell)]),
      ).toEqual([
        [Action.Reveal, 2, 3],
        [Action.Flag, 2, 2],
        [Action.Flag, 3, 2],
      ]);
      await onPage.shows(1);
      for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
      await onPage.shows(2);
      await pads.plug(0);
      for (const button of ['Up', 'B', 'Right', 'B'] as const) await pads.tap(0, button);
    });

    for (const [index, puzzle] of [...LESSON_PUZZLES.entries()].slice(3)) {
      await onPage.shows(index);
      await keepPicture(page, `lesson 3 ${index}`);
      await onPage.solve(index, puzzle);
    }
    await player.sees('That is the whole game');
    await keepPicture(page, 'lesson 4 end');
    await player.press('Try a real board');
    await player.sees('No-guess · Beginner');
  });
});
