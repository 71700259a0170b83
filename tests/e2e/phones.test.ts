// Every screen, at every size of phone: nothing lies on a button or on what is being read, and nothing is cut off.
import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { CHROMIUM } from '../support/browser.ts';
import { PHONE } from '../support/browser-player.ts';
import { holdResults, liveTable } from '../support/hands.ts';
import { publish, replayOf, stroll } from '../support/levels.ts';
import { expectFitOnPhones, findOverlaps } from '../support/overlaps.ts';
import { createParty, TestPlayer } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

const FRAME_MS = 100;
const FRIENDS = ['Wilhelmina Woolworth', 'Bo', 'Maximilian the Bold', 'Kit', 'Anastasia'];
/** A daily has the screens of its game's other modes. */
const MODES = GAMES.flatMap((game) => game.modes.filter(({ daily }) => !daily).map((mode) => ({ game, mode })));

describe.skipIf(!CHROMIUM)('on phones (needs Chromium)', () => {
  const venue = new Venue();
  const admit = async () => (await venue.admit(PHONE)).drawSlowly(FRAME_MS);

  test('the check finds what overlaps, is cut off or is too small, and lets a page scroll under its bar', async () => {
    const { page } = await venue.admit();
    await page.setContent(`
      <p style="position: absolute; top: 0">Score</p><button style="position: absolute; top: 16px">Map</button>
      <p style="margin-top: 60px; width: 20px; overflow: hidden; white-space: nowrap">Far too long</p>
      <input type="range" aria-label="Seek" style="width: 0">
      <p style="height: 900px; padding-top: 250px">Story</p>
      <div style="position: fixed; bottom: 0; height: 100px"><button style="height: 100px">Start</button></div>`);
    expect((await page.evaluate(findOverlaps)).map((fault) => fault.replace(/ \(.*?\)/g, ''))).toEqual([
      '"Seek" is too small to use',
      '"Far too long" is cut off',
      '"Map" overlaps "Score"',
    ]);
  });

  test('the pages round the games', async () => {
    const { page } = await admit();
    const author = await venue.arcade.guest(FRIENDS[0] as string);
    const level = await publish(venue.arcade, author, replayOf(stroll('A short walk')));
    const open = (path: string) => page.goto(venue.url + path, { waitUntil: 'networkidle' });
    await open('');
    const gamePages = await page
      .locator('a[href^="/games/"]')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')?.slice(1) ?? ''));
    const pages = {
      home: '',
      invitation: `party/${await createParty(author)}`,
      board: `leaderboards/${GAMES[0]?.boards[0]?.id}`,
      level: `levels/${level.id}`,
      profile: `players/${author.player.id}`,
      ...Object.fromEntries(
        ['leaderboards', 'levels', 'editor', 'account', 'settings', 'replays', ...gamePages].map((path) => [
          path,
          path,
        ]),
      ),
    };
    for (const [name, path] of Object.entries(pages)) {
      await open(path);
      await expectFitOnPhones(page, name);
    }
  });

  test.for(MODES)('$game.title: $mode.title, from the lobby to the results', async ({ game, mode }) => {
    const player = await admit();
    const { page } = player;
    const check = (screen: string) => expectFitOnPhones(page, `${game.id} ${mode.id} ${screen}`);
    const isFirstMode = mode === game.modes[0];
    await player.host(venue.url, 'Thumbs', game.title);
    await player.pick(mode.title);
    const friends = await Promise.all(
      FRIENDS.slice(0, mode.maxSeats - 1).map(async (name) =>
        TestPlayer.join(await venue.arcade.guest(name), player.code, venue.arcade),
      ),
    );
    for (const friend of friends) friend.startFrames().send({ type: 'ready', isReady: true });
    await check('lobby');

    await player.press('Start');
    await page.getByRole('region', { name: 'Get ready' }).waitFor();
    await check('countdown');
    await player.isInControlOf(game.id);
    await check('play');
    if (isFirstMode) {
      await player.press('Menu');
      await check('menu');
      await player.press('Resume');
    }

    const table = liveTable(player.code);
    table.referee.submit(0, { kind: 'timeOut' });
    await holdResults(player.code);
    await page.getByRole('region', { name: 'Results' }).waitFor();
    await check('results');
    if (isFirstMode) await player.seesResults();
    for (const friend of friends) friend.close();
    if (!isFirstMode) return;
    await page.goto(`${venue.url}replays/${table.id}`);
    await page.getByRole('slider').first().waitFor();
    await check('replay');
  });
});
