import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { KEYMAP } from '#client/games/worminator/keymap.ts';
import { rerun } from '#shared/engine/recording.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import { findGame } from '#shared/games/registry.ts';
import type { BoardList, BoardPage } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, launchBrowser } from '../support/browser.ts';
import { BrowserPlayer } from '../support/browser-player.ts';
import { passTimeUntil } from '../support/clock.ts';
import { liveTable, playByKeyboard, sweepByMouse, wander } from '../support/hands.ts';

const TEN_MINUTES_MS = 600_000;

// One evening on one link: each test carries on from the one before.
describe.skipIf(!CHROMIUM)('two friends, two browsers (needs Chromium)', () => {
  let arcade: TestArcade;
  let browser: Browser;
  let ann: BrowserPlayer;
  let bob: BrowserPlayer;
  const both = <Value>(work: (player: BrowserPlayer, seat: number) => Promise<Value>) =>
    Promise.all([ann, bob].map(work));

  beforeAll(async () => {
    [arcade, browser] = await Promise.all([TestArcade.start(), launchBrowser()]);
    [ann, bob] = await Promise.all([BrowserPlayer.open(browser), BrowserPlayer.open(browser)]);
  });
  afterAll(() => Promise.all([browser.close(), arcade.close()]));

  async function start(game: string): Promise<void> {
    await bob.press('Ready');
    await ann.sees('2 of 2 ready');
    await ann.press('Start');
    await both((player) => player.isInControlOf(game));
  }

  test('one types a name and gets a link, and the other opens it', async () => {
    await bob.join(await ann.host(arcade.url, 'Ann', 'Minefield'), 'Bob');
    await both((player) => player.sees('Bob'));
    expect(await bob.page.locator('.member-name').allInnerTexts()).toEqual(['Ann', 'Bob']);
  });

  test('they race on one Minefield board', async () => {
    await start('minefield');
    await both((player, seat) => sweepByMouse(player, seat));
    await both((player) => player.seesResults());
    const headlines = await both(({ page }) => page.getByRole('heading', { level: 1 }).innerText());
    expect(headlines.sort()).toEqual(['You came 2nd', 'You win!']);
  });

  test('they compete in a Mango Quest maze, and a reload costs nothing', async () => {
    await ann.press('Lobby');
    await ann.pick('Mango Quest');
    await ann.pick('1');
    await start('mango');
    await both((player) => wander(player, async () => (await player.score()) > 0));

    const before = await bob.score();
    await bob.page.reload();
    await bob.isInControlOf('mango');
    expect(await bob.score()).toBeGreaterThanOrEqual(before);
    const table = liveTable(ann.code);
    expect(table.occupants.map(({ name }) => name)).toEqual(['Ann', 'Bob']);

    await passTimeUntil(() => table.isOver, TEN_MINUTES_MS);
    await both((player) => player.seesResults());
  });

  test('they vote for Worminator, and finish a level together', async () => {
    await both((player) => player.press(/^Worminator/));
    await both((player) => player.isInControlOf('worminator'));
    await both((player, seat) => playByKeyboard(player, seat, KEYMAP.actions));
    await both((player) => player.seesResults());
    expect(await both(({ page }) => page.getByRole('heading', { level: 1 }).innerText())).toEqual(
      Array(2).fill('Level cleared!'),
    );
  });

  test('after a restart, each result is on a leaderboard page, with a replay that runs to its end', async () => {
    await bob.close();
    await arcade.restart();
    const visitor = arcade.visitor();
    const boards = (await visitor.get<BoardList>('api/leaderboards')).boards.filter(({ leader }) => leader);
    expect(new Set(boards.map(({ game }) => game))).toEqual(new Set(['minefield', 'mango', 'worminator']));

    for (const { id, game } of boards) {
      const { entries } = await visitor.get<BoardPage>(`api/leaderboards/${id}`);
      expect(entries.map(({ name }) => name).join()).toMatch(/Ann.*Bob|Bob.*Ann/);
      const file = await (await visitor.fetch('GET', `api/replays/${entries[0]?.replayId}`)).arrayBuffer();
      const replay = decodeReplay(new Uint8Array(file));
      expect(rerun(findGame(game).rules, replay).hash).toBe(replay.hash);

      await ann.page.goto(`${arcade.url}leaderboards/${id}`);
      await ann.sees('Bob');
    }
    expect([...ann.errors, ...bob.errors]).toEqual([]);
  });
});
