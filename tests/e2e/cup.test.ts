import { describe, expect, onTestFinished, test } from 'vitest';
import { expectFitForAll } from '../support/accessibility.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { passTimeUntil } from '../support/clock.ts';
import { holdResults, liveRound } from '../support/hands.ts';
import { findOverlaps, settle } from '../support/overlaps.ts';
import { TestPlayer, until } from '../support/party.ts';
import { step } from '../support/step.ts';
import { Venue } from '../support/venue.ts';

const LAPTOP = { width: 1280, height: 720 };
const SCREENS = [{ width: 390, height: 720 }, { width: 844, height: 340 }, LAPTOP];
/** Drawing is in software, so rounds are played in a window that costs little. */
const PEEPHOLE = { width: 480, height: 300 };
/** Long enough for the bots to have done something worth a replay. */
const SHORT_MS = 15_000;
const WHOLE_MS = 600_000;
const PLAYERS = 8;

describe.skipIf(!CHROMIUM)('a Cup of eight (needs Chromium)', () => {
  const venue = new Venue();

  test('ends each round on a podium that every screen has room for, and can be told to the chat', async () => {
    const ann = await (
      await venue.admit({ viewport: LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] })
    ).drawSlowly();
    const { page } = ann;
    const steps = page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
    await ann.host(venue.url, 'Ann', 'Minefield');
    const friend = await TestPlayer.join(await venue.arcade.guest('Wilhelmina Wombat'), ann.code, venue.arcade);
    onTestFinished(() => friend.close());
    friend.startFrames();

    async function playRound(button: string, game: string, ms: number): Promise<void> {
      await page.setViewportSize(PEEPHOLE);
      friend.send({ type: 'ready', isReady: true });
      await ann.press(button);
      await ann.isInControlOf(game);
      const { matches } = liveRound(ann.code);
      // In co-op bots wait for the people, so a squad whose people stood still would have done nothing to show.
      for (const { referee } of game === 'worminator' ? matches : []) {
        for (const [seat, { bot }] of referee.setup.seats.entries()) if (bot === 0) referee.seatBot(seat, 3);
      }
      const endsAt = performance.now() + ms;
      await passTimeUntil(() => performance.now() > endsAt || matches.some(({ isOver }) => isOver), 2 * ms);
      for (const { referee } of matches) referee.submit(0, { kind: 'timeOut' });
      await holdResults(ann.code);
      await ann.seesResults();
      await ann.sees(/best moment/);
    }

    const bottomOf = (part: string) => page.locator(part).evaluate((element) => element.getBoundingClientRect().bottom);

    async function expectAllInView(name: string): Promise<void> {
      for (const size of SCREENS) {
        await page.setViewportSize(size);
        await settle(page);
        await keepPicture(page, name);
        expect.soft(await page.evaluate(findOverlaps), `${name} at ${size.width}`).toEqual([]);
        const [room, podium] = await Promise.all(['.results-body', '.podium'].map(bottomOf));
        expect.soft(podium, `The podium's foot on ${name} at ${size.width}`).toBeLessThanOrEqual(room ?? 0);
      }
      const titles = await steps.locator('.podium-accolade b').allInnerTexts();
      expect(new Set(titles.filter(Boolean)).size).toBe(PLAYERS);
    }

    await step('the host adds bots, and turns on a Cup in which last place picks', async () => {
      for (const bot of ['Ace', 'Keen', 'Keen', 'Rookie', 'Rookie', 'Rookie']) await ann.press(`Add ${bot} bot`);
      await ann.pick('3 rounds');
      await page.getByText("Choose the Cup's games").click();
      await ann.pick('Last place picks');
      await keepPicture(page, 'cup lobby');
    });

    await step('a lopsided first round offers handicaps, and its details are one press away', async () => {
      await playRound('Start', 'minefield', SHORT_MS);
      await expectAllInView('cup round 1');
      await expectFitForAll(page);
      await ann.press('Even it up');
      await ann.sees('Minefield will be evened up next time.');
      await ann.press('Details');
      await page.getByRole('columnheader', { name: '3BV/s' }).waitFor();
      await keepPicture(page, 'cup details');
      await ann.press('Podium');
    });

    await step('rival squads stand by their points', async () => {
      await playRound('Next round', 'worminator', 3 * SHORT_MS);
      expect(liveRound(ann.code).matches).toHaveLength(2);
      await steps.getByText('team best').first().waitFor();
      await page.setViewportSize(LAPTOP);
      await keepPicture(page, 'cup round 2');
    });

    await step('the final counts double, and its result is copied as text and as a picture', async () => {
      await playRound('Next round', 'mango', WHOLE_MS);
      const { rows } = await until(() => friend.knows.outcome?.tally);
      const totals = () => steps.locator('.podium-total').allInnerTexts();
      await expect.poll(totals).toEqual(rows.map(({ points }) => String(points)));
      expect(await steps.getByText('final ×2').count()).toBe(PLAYERS);
      await expectAllInView('cup final');

      await ann.press('Copy result');
      const picture = page.getByRole('dialog').getByRole('img');
      await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1200);
      await keepPicture(page, 'cup copied');
      const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
      expect(lines[2]).toContain(`1st ${rows[0]?.name} · ${rows[0]?.points} points`);
      expect(lines.at(-1)).toBe(`${venue.url}cups/${friend.lobby.cupId}`);
      await ann.press('Copy picture');
      await ann.isTold('Picture copied.');
    });
  });
});
