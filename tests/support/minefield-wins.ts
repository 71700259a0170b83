import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { expect } from 'vitest';
import type { Game } from '#shared/engine/game.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { type Guest, TestArcade } from './arcade.ts';
import { levelIdOf, levelOf, RECORDED_WINS, type RecordedWin } from './minefield-data.ts';
import { clicksOf } from './minefield-latency.ts';
import { BoardOnPage } from './minefield-page.ts';
import { createParty, startRound, TestPlayer, until } from './party.ts';

/** Minefield, but for the deal of Classic: there the `mines` option counts along the recorded wins, from 1, to name a board. */
const RIGGED: Game = {
  ...minefield,
  deal(selection, seed) {
    const win = selection.mode === 'classic' && RECORDED_WINS[(selection.options.mines ?? 0) - 1];
    return win ? levelOf(win.board) : minefield.deal(selection, seed);
  },
};

export const startRiggedArcade = () => TestArcade.start({}, [RIGGED]);

export function createPartyFor(win: RecordedWin, guest: Guest): Promise<string> {
  const options = { mines: RECORDED_WINS.indexOf(win) + 1 };
  return createParty(guest, { game: 'minefield', mode: 'classic', levelId: levelIdOf(win.board), options });
}

/** Sends each event when it is due, or at once if the machine has fallen behind. */
async function atOwnSpeed<Event>(
  events: readonly Event[],
  timeOf: (event: Event) => number,
  send: (event: Event) => unknown,
) {
  const startedAt = performance.now();
  for (const event of events) {
    await sleep(startedAt + timeOf(event) - performance.now());
    await send(event);
  }
}

/** Plays a win through the page's networking and a socket to `url`, and expects the server to agree with the record. */
export async function winOverSocket(win: RecordedWin, arcade: TestArcade, url: string) {
  const guest = await arcade.guest(win.id);
  const player = await TestPlayer.join(guest, await createPartyFor(win, guest), { url, games: [RIGGED] });
  try {
    const inputs = clicksOf(win);
    await startRound(player);
    await until(() => player.drawFrame());
    const play = (some: typeof inputs) =>
      atOwnSpeed(
        some,
        ({ atMs }) => atMs,
        (click) => {
          player.act(click.input.action, click.input.value);
          player.drawFrame();
        },
      );
    // The rest wait for the server's clock to start. A first click that a busy machine held up would otherwise make
    // the win too quick to rank.
    const timedFrom = inputs.findIndex(({ input }) => input.action === Action.Reveal) + 1;
    await play(inputs.slice(0, timedFrom));
    await until(() => (player.drawFrame()?.confirmedView as View | undefined)?.startedAt !== null);
    await play(inputs.slice(timedFrom));
    // A slow database makes a result wait before it is saved.
    const [match] = await until(async () => {
      const { matches } = await player.outcome();
      return matches[0]?.storage !== 'waiting' && matches;
    });
    const { left, right, chord } = win.clicks;
    expect(match).toMatchObject({
      finished: true,
      storage: 'saved',
      rows: [{ stats: { bbbv: win.bbbv, ioe: Math.round((1000 * win.bbbv) / (left + right + chord)) } }],
    });
    expect(match?.rankings.filter(({ rank }) => rank !== null)).toHaveLength(levelIdOf(win.board) === 'custom' ? 0 : 1);
    expect(player.knows.status.kind).toBe('connected');
  } finally {
    player.close();
  }
}

/** Plays a win as mouse events in a browser, and leaves the page on the cleared board. */
export async function winInBrowser(win: RecordedWin, arcade: TestArcade, browser: Browser): Promise<BoardOnPage> {
  const guest = await arcade.guest(win.id);
  const [name = '', value = ''] = guest.cookie.split('=');
  const { width, height } = win.board;
  const page = await browser.newPage({
    viewport: { width: 24 * Math.max(width, height) + 400, height: Math.max(600, 24 * height + 160) },
  });
  const board = new BoardOnPage(page);
  await page.context().addCookies([{ name, value, url: arcade.url }]);
  await page.goto(`${arcade.url}party/${await createPartyFor(win, guest)}`);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const { left, top, cellSize } = await board.placement();
  await atOwnSpeed(
    win.mouse,
    ([atMs]) => atMs,
    ([, event, x, y]) =>
      Promise.all([
        page.mouse.move(left + (x + 0.5) * cellSize, top + (y + 0.5) * cellSize),
        page.mouse[event.endsWith('Down') ? 'down' : 'up']({ button: event.startsWith('left') ? 'left' : 'right' }),
      ]),
  );
  await board.shows('message', /Cleared|best/);
  return board;
}
