// Everything that the menus offer, on a desktop and a phone side by side, over a slow line.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { metrics } from '#server/metrics.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { OpenParties } from '#shared/protocol/parties-api.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { liveSeat, liveTable } from '../support/hands.ts';
import { MANNERS, type Manner } from '../support/manners.ts';
import { until } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

/** With fewer pixels to draw in software. */
const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 0.625 };
const LINE = { roundTripMs: 150, jitterMs: 30 };
const FRAME_MS = 150;
const PLAY_MS = 4000;
const PLAYABLE = GAMES.filter(({ id }) => id in MANNERS);
const MODES = PLAYABLE.flatMap((game) => game.modes.map((mode) => ({ game, mode })));

const nameOf = ({ hasTouch }: BrowserPlayer) => (hasTouch ? 'Thumbs' : 'Desk');

describe.skipIf(!CHROMIUM)('every way to play (needs Chromium)', () => {
  const venue = new Venue();
  let line: DelayingProxy;
  let desktop: BrowserPlayer;
  let phone: BrowserPlayer;
  const both = (work: (player: BrowserPlayer) => Promise<unknown>) => Promise.all([desktop, phone].map(work));

  beforeAll(async () => {
    line = await DelayingProxy.start(venue.arcade.port, LINE);
  });
  beforeEach(async () => {
    metrics.resyncs.reset();
    [desktop, phone] = await Promise.all([venue.admit(DESKTOP), venue.admit(PHONE)]);
    await both(async (player) => {
      await player.drawSlowly(FRAME_MS);
      await player.page.goto(line.url);
      await player.page.getByLabel('Your name').fill(nameOf(player));
    });
  });
  afterEach(async () => {
    expect((await metrics.resyncs.get()).values[0]?.value).toBe(0);
  });
  afterAll(() => line.close());

  /** It plays for a while, and then until the server has seen its input change the game. */
  async function play(player: BrowserPlayer, game: string, picture: string, playMs = 0): Promise<void> {
    const { progressOf, play } = MANNERS[game] as Manner;
    await player.isInControlOf(game);
    const { table, seat } = liveSeat(player.code, nameOf(player));
    const [before, endsAt] = [progressOf(table, seat), Date.now() + playMs];
    const hasMoved = () => progressOf(table, seat) !== before;
    await play(player, () => table.isOver || (hasMoved() && Date.now() > endsAt), seat);
    expect(hasMoved(), `${nameOf(player)} has moved ${game}`).toBe(true);
    await keepPicture(player.page, picture);
  }

  /** A whole match would take too long, so the server calls time. */
  async function finish(picture: string): Promise<void> {
    for (const { code } of [desktop, phone]) liveTable(code).referee.submit(0, { kind: 'timeOut' });
    await both(async (player) => {
      await player.page.getByRole('region', { name: 'Results' }).waitFor();
      // A board that was lost alone stays in view.
      if (await player.button('Results').isVisible()) await player.press('Results');
      await player.seesResults();
      await keepPicture(player.page, picture);
    });
  }

  test.for(MODES)('$game.title: $mode.title', async ({ game, mode }) => {
    const name = `${game.id} ${mode.id}`;
    await both(async (player) => {
      await player.openLobby(game.title);
      if (game.modes.length > 1) await player.pick(mode.title);
      if (mode.maxSeats > 1) await player.press('Add Rookie bot');
      await keepPicture(player.page, `${name} 1 lobby`);
      await player.press('Start');
      await play(player, game.id, `${name} 2 play`, PLAY_MS);
      expect(liveTable(player.code).referee.setup.mode).toBe(mode.id);
    });
    await finish(`${name} 3 results`);
  });

  test.for(PLAYABLE)('$title: practice, from the lobby', async (game) => {
    const alone = game.modes.find(({ maxSeats }) => maxSeats === 1);
    await both(async (player) => {
      await player.openLobby(game.title);
      if (alone) await player.pick(alone.title);
      const link = player.page.getByRole('link', { name: 'Practise this level' });
      // In this tab, so that no lobby is left drawing beside it.
      await player.page.goto(await link.evaluate(({ href }: HTMLAnchorElement) => href));
      await player.isInControlOf(game.id);
      await MANNERS[game.id]?.practise(player);
      await keepPicture(player.page, `practice ${game.id}`);
    });
  });

  test.for(PLAYABLE)('$title: quick play', async (game) => {
    // In turn, or the slower might find the other's round already on, and have to watch it.
    for (const player of [desktop, phone]) {
      await player.use(player.page.getByRole('article', { name: game.title }).getByText('With strangers'));
      await play(player, game.id, `quick play ${game.id}`);
      await player.press('Menu');
      await keepPicture(player.page, `quick play ${game.id} menu`);
      await player.use(player.page.getByRole('dialog').getByText('Leave'));
      await until(async () => (await venue.arcade.visitor().get<OpenParties>('api/parties')).parties.length === 0);
      await player.page.goto('about:blank');
    }
  });

  test.skipIf(PLAYABLE.length < GAMES.length)('the Cup, which the phone joins by its code', async () => {
    await desktop.press('Host a Cup');
    const code = await desktop.page.locator('.party-code').innerText();
    await phone.page.getByLabel('Party code').fill(code.toLowerCase());
    await phone.page.keyboard.press('Enter');
    await phone.press('Ready');
    await desktop.sees('2 of 2 ready');
    await both(({ page }) => keepPicture(page, 'cup 0 lobby'));
    await desktop.press('Start');
    for (const [round, id] of ['minefield', 'worminator', 'mango'].entries()) {
      if (round > 0) await both((player) => player.press('Next round'));
      await both((player) => play(player, id, `cup ${round + 1} play`));
      await finish(`cup ${round + 1} results`);
    }
    await both(({ page }) => page.getByRole('list', { name: 'Podium' }).waitFor());
  });

  test('two rounds of a series, each played to its end', async () => {
    await both(async (player) => {
      await player.openLobby('Minefield');
      await player.pick('3');
      await player.press('Add Rookie bot');
      for (const button of ['Start', 'Next round']) {
        await player.press(button);
        await play(player, 'minefield', `series ${button} play`, Infinity);
        await player.seesResults();
        await player.sees('The series: first to 2 wins');
        await keepPicture(player.page, `series ${button} results`);
      }
    });
  });

  test("a match's menu fills the screen, and gives it back", async () => {
    await desktop.openLobby('Minefield');
    await desktop.press('Start');
    await desktop.isInControlOf('minefield');
    for (const isFull of [true, false]) {
      await desktop.press('Menu');
      await desktop.press('Full screen');
      await desktop.isInControlOf('minefield');
      expect(await desktop.page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
      await keepPicture(desktop.page, `full screen ${isFull}`);
    }
  });
});
