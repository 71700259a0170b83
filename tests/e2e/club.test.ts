// In full, six browsers play all three games. Briefly, two of them play Minefield.

import { describe, expect, test } from 'vitest';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { expectFitForAll } from '../support/accessibility.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE, SMALL_WINDOW } from '../support/browser-player.ts';
import { Fingers } from '../support/fingers.ts';
import { callTime, eaterAt, holdResults, liveRound, liveSeat, shareSwept, wander } from '../support/hands.ts';
import { IS_LONG } from '../support/length.ts';
import { BoardOnPage } from '../support/minefield-page.ts';
import { until } from '../support/party.ts';
import { gamesDealing } from '../support/rigged.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee', 'Wolfgang Amadeus', 'Fay'].slice(0, IS_LONG ? 6 : 2);
const ON_PHONES = ['Bo', 'Fay'];
const LAPTOP = { width: 1280, height: 720 };
const FRAME_MS = IS_LONG ? 1000 : 300;
const ROUNDS = 3;
/** The left one is open from the start, and one click opens each of the others. */
const THREE_ROOMS = drawLevel(['S..*...*...', ...Array(7).fill('...*...*...')].join(' '));
const ROOMS = { middle: 5, right: 10 } as const;
const PARTY = 'Friday night';
const HANDICAP_MARKS: Record<string, string> = {
  Minefield: '50% open',
  'Mango Quest': '×2 points',
  Worminator: '50% armour',
};

/** Ann is the host, and the one who wins. */
type Friends = [ann: BrowserPlayer, bo: BrowserPlayer, ...others: BrowserPlayer[]];

const seatOf = (friends: Friends, player: BrowserPlayer) =>
  liveSeat(player.code, NAMES[friends.indexOf(player)] as string);

/** Each is played until Ann is ahead or level. The test then calls time. */
const PLAY: Record<string, (friends: Friends, player: BrowserPlayer) => Promise<void>> = {
  async minefield(friends, player) {
    const { table, seat } = seatOf(friends, player);
    const board = new BoardOnPage(player.page);
    // A head start has opened the middle room already.
    if (table.referee.setup.seats[seat]?.handicap) return expect(shareSwept(table, seat)).toBe(66);
    const isAnn = player === friends[0];
    for (const x of isAnn ? [ROOMS.middle, ROOMS.right] : [ROOMS.middle])
      await (player.hasTouch ? board.tap(x, 0) : board.click(x, 0));
    await until(() => shareSwept(table, seat) === (isAnn ? 100 : 66));
  },
  async worminator(friends, player) {
    const { table, seat } = seatOf(friends, player);
    const fingers = player.hasTouch ? await Fingers.on(player.page) : null;
    await (fingers ? fingers.holdControls({ x: -0.8, y: 0 }) : player.page.keyboard.down('ArrowLeft'));
    await until(() => table.referee.match.controls[seat]?.held === Button.Left);
    await (fingers ? fingers.lift() : player.page.keyboard.up('ArrowLeft'));
  },
  async mango(friends, player) {
    const { table, seat } = seatOf(friends, player);
    if (player === friends[0]) await wander(player, async () => table.isOver || Boolean(eaterAt(table, seat)?.score));
  },
};

async function playCup(friends: Friends, isMinefieldOnly: boolean): Promise<void> {
  const [ann, bo] = friends;
  const others = friends.slice(1);
  const all = (work: (player: BrowserPlayer) => Promise<unknown>) => Promise.all(friends.map(work));
  await ann.pick(`${ROUNDS} rounds`);
  if (isMinefieldOnly) {
    await ann.page.getByText("Choose the Cup's games").click();
    for (const game of ['Mango Quest', 'Worminator']) {
      const ticked = ann.page.getByRole('group', { name: game }).getByRole('checkbox', { checked: true });
      if ((await ticked.count()) > 0) await ticked.click();
      await ticked.waitFor({ state: 'detached' });
    }
  }
  for (const game of isMinefieldOnly ? Array(ROUNDS).fill('minefield') : ['minefield', 'worminator', 'mango']) {
    const isFirst = await ann.button('Start').isVisible();
    // On the results, a majority would start the round under the fingers of a slower page, so the rest just wait.
    await (isFirst ? Promise.all(others.map((friend) => friend.press('Ready'))) : bo.press('Next round'));
    await ann.press(isFirst ? 'Start' : 'Next round');
    await all((player) => player.isInControlOf(game));
    const { matches } = liveRound(ann.code);
    expect(matches.some(({ referee }) => referee.setup.seats.some(({ handicap }) => handicap))).toBe(true);
    // Ann goes last, since her clear would start the others' last call.
    await Promise.all(others.map((friend) => PLAY[game]?.(friends, friend)));
    await PLAY[game]?.(friends, ann);
    for (const match of matches) callTime(match);
    await holdResults(ann.code);
    await all((player) => player.button(/^(Next round|Another Cup)$/).waitFor());
  }
}

/** At a laptop's size, since the windows that play are small. */
async function look({ page, hasTouch }: BrowserPlayer, name: string): Promise<void> {
  if (!process.env.PICTURES) return;
  if (!hasTouch) await page.setViewportSize(LAPTOP);
  await keepPicture(page, name);
  if (!hasTouch) await page.setViewportSize(SMALL_WINDOW.viewport ?? LAPTOP);
}

describe.skipIf(!CHROMIUM)('a weekly game night (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, gamesDealing({ minefield: THREE_ROOMS })) });

  test(`${NAMES.length} friends play a Cup with handicaps, and after a restart the link has that evening and its crown`, async () => {
    const admit = async (name: string) =>
      (await venue.admit(ON_PHONES.includes(name) ? PHONE : SMALL_WINDOW)).drawSlowly(FRAME_MS);
    const friends = (await Promise.all(NAMES.map(admit))) as Friends;
    const [ann, bo] = friends;
    const all = (work: (player: BrowserPlayer) => Promise<unknown>) => Promise.all(friends.map(work));
    const link = await ann.host(venue.url, 'Ann', 'Minefield');

    await step('the host names the party, and gives the last to come a handicap in each game', async () => {
      await ann.press('Name this party');
      await ann.page.getByLabel("The party's name").fill(PARTY);
      await ann.press('Save');
      await Promise.all(friends.slice(1).map((friend, index) => friend.join(link, NAMES[index + 1] as string)));
      await all(({ page }) => page.getByRole('heading', { name: PARTY }).waitFor());
      for (const game of IS_LONG ? ['Mango Quest', 'Worminator', 'Minefield'] : ['Minefield']) {
        await ann.pick(game);
        if (game === 'Worminator') await ann.pick('Single sector');
        const handicap = ann.page.getByLabel(`Handicap for ${NAMES.at(-1)}`);
        if (!(await handicap.isVisible())) await ann.page.getByText('Set handicaps by hand').click();
        await handicap.selectOption('50');
        await bo.sees(HANDICAP_MARKS[game] as string);
      }
    });

    await step('Ann wins the Cup, and takes the crown', async () => {
      await playCup(friends, !IS_LONG);
      await all((player) => player.sees('Ann takes the crown!'));
      for (const player of [ann, bo]) await look(player, 'crown-won');
    });

    await step('after a restart, the home page lists the party and who is in it', async () => {
      await all(({ page }) => page.goto('about:blank'));
      await venue.arcade.restart();
      await ann.page.goto(link);
      await ann.page.getByRole('heading', { name: PARTY }).waitFor();
      await ann.sees(/Last Cup, .*: Ann \d+, /);
      await bo.page.goto(venue.url);
      await bo.sees('In now: Ann');
      await look(bo, 'your-parties');
    });

    await step('its history has that evening, and a stranger is turned away', async () => {
      await bo.use(bo.page.getByRole('link', { name: `History of ${PARTY}` }));
      const evenings = bo.page.getByRole('region', { name: 'Evenings' });
      await evenings.getByText(`${ROUNDS} rounds, 1 Cup`).waitFor();
      await evenings.getByText('Ann won the Cup').waitFor();
      expect(await evenings.locator('.handicap-mark').count()).toBe(ROUNDS);
      expect(await evenings.getByRole('link', { name: 'Watch the replay' }).count()).toBe(ROUNDS);
      expect(await bo.page.locator('.rivalries li').filter({ hasText: 'Ann' }).innerText()).toMatch(/won, [23] lost/);
      await expectFitForAll(bo.page);
      await look(bo, 'party-history');

      const stranger = await venue.admit();
      await stranger.page.goto(bo.page.url());
      await stranger.sees('Members only');
      const podium = await evenings.getByRole('link', { name: 'Podium' }).getAttribute('href');
      await stranger.page.goto(new URL(podium ?? '', venue.url).href);
      await stranger.sees('Ann won the Cup');
      await look(stranger, 'cup');
      await stranger.close();
    });

    await step('on the same link Ann wears the crown, the handicaps stand, and she defends it', async () => {
      await Promise.all(friends.slice(1).map(({ page }) => page.goto(link)));
      await ann.pick('Minefield');
      const crowned = ({ page }: BrowserPlayer) =>
        page.locator('.member', { has: page.getByRole('img', { name: 'Champion' }) }).locator('.member-name');
      await all(async (player) => expect(await crowned(player).innerText()).toBe('Ann'));
      for (const player of [ann, bo]) await look(player, 'club-lobby');
      await playCup(friends, true);
      await all((player) => player.sees('Ann defends the crown!'));
      await ann.page.goto(`${link}/history`);
      await ann.sees('with 1 defence');
      await ann.sees(`${2 * ROUNDS} rounds, 2 Cups`);
      await look(ann, 'party-history');
    });
  });
});
