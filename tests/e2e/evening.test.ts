import { describe, expect, test } from 'vitest';
import { rerun } from '#shared/engine/recording.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import { findGame } from '#shared/games/registry.ts';
import type { BoardList, BoardPage } from '#shared/protocol/api.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { passTimeUntil } from '../support/clock.ts';
import { eaterAt, liveTable, wander } from '../support/hands.ts';
import { stroll } from '../support/levels.ts';
import { until } from '../support/party.ts';
import { gamesDealing, openSide, WALLED_BOARD } from '../support/rigged.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const TEN_MINUTES_MS = 600_000;
const GAMES = gamesDealing({ minefield: WALLED_BOARD, worminator: stroll('A short walk') });

describe.skipIf(!CHROMIUM)('two friends, two browsers (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES) });

  test('play all three games on one link, and find their results after a restart', async () => {
    const [ann, bob] = await Promise.all([venue.admit(), venue.admit()]);
    const both = <Value>(work: (player: BrowserPlayer, seat: number) => Promise<Value>) =>
      Promise.all([ann, bob].map(work));

    async function start(game: string): Promise<void> {
      await bob.press('Ready');
      await ann.sees('2 of 2 ready');
      await ann.press('Start');
      await both((player) => player.isInControlOf(game));
    }

    await step('one types a name and gets a link, and the other opens it', async () => {
      await bob.join(await ann.host(venue.url, 'Ann', 'Minefield'), 'Bob');
      await both((player) => player.sees('Bob'));
      expect(await bob.page.locator('.member-name').allInnerTexts()).toEqual(['Ann', 'Bob']);
    });

    await step('they race on one Minefield board', async () => {
      await start('minefield');
      await both((player, seat) => openSide(player, seat, 'left'));
      await openSide(ann, 0, 'right');
      await openSide(bob, 1, 'right');
      await both((player) => player.seesResults());
      const headlines = await both(({ page }) => page.getByRole('heading', { level: 1 }).innerText());
      expect(headlines).toEqual(['You win!', 'You came 2nd']);
      await bob.press('Details');
      const ratings = bob.page.getByRole('list', { name: 'Ratings' });
      expect(await ratings.textContent()).toMatch(/^Ann 1000 to \d+ \+\d+Your rating 1000 to \d+ [+-]\d+$/);
      await ratings.scrollIntoViewIfNeeded();
      await keepPicture(bob.page, 'rated-results');
    });

    await step('they compete in a Mango Quest maze, and a reload costs nothing', async () => {
      await ann.press('Lobby');
      await ann.pick('Mango Quest');
      await ann.pick('1');
      await start('mango');
      const table = liveTable(ann.code);
      const boxesOf = (seat: number) => eaterAt(table, seat)?.tally.boxes ?? 0;
      await both((player, seat) => wander(player, async () => boxesOf(seat) > 0));

      await bob.page.reload();
      await bob.isInControlOf('mango');
      await until(async () => (await bob.score()) === eaterAt(table, 1)?.score);
      expect(boxesOf(1)).toBeGreaterThan(0);
      expect(table.occupants.map(({ name }) => name)).toEqual(['Ann', 'Bob']);

      await passTimeUntil(() => table.isOver, TEN_MINUTES_MS);
      await both((player) => player.seesResults());
    });

    await step('they vote for Worminator, and finish a level together', async () => {
      // The host's vote comes last, because it gives the others only so long.
      await bob.press(/^Worminator/);
      await ann.sees('1 of 2 ready');
      await ann.press(/^Worminator/);
      await both((player) => player.isInControlOf('worminator'));
      await both(({ page }) => page.keyboard.down('ArrowRight'));
      await both((player) => player.seesResults());
      expect(await both(({ page }) => page.getByRole('heading', { level: 1 }).innerText())).toEqual(
        Array(2).fill('Level cleared!'),
      );
    });

    await step(
      'after a restart, each result is on a leaderboard page, with a replay that runs to its end',
      async () => {
        await bob.close();
        await venue.arcade.restart();
        const visitor = venue.arcade.visitor();
        const boards = (await visitor.get<BoardList>('api/leaderboards')).boards.filter(({ leader }) => leader);
        expect(new Set(boards.map(({ game }) => game))).toEqual(new Set(['minefield', 'mango', 'worminator']));

        for (const { id, game } of boards) {
          const { entries } = await visitor.get<BoardPage>(`api/leaderboards/${id}`);
          expect(entries.map(({ name }) => name).join()).toMatch(/Ann.*Bob|Bob.*Ann/);
          const file = await (await visitor.fetch('GET', `api/replays/${entries[0]?.replayId}`)).arrayBuffer();
          const replay = decodeReplay(new Uint8Array(file));
          expect(rerun(findGame(game).rules, replay).hash).toBe(replay.hash);

          await ann.page.goto(`${venue.url}leaderboards/${id}`);
          await ann.sees('Bob');
        }
      },
    );
  });
});
