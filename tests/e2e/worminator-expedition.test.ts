import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { levelOf as levelOfPlan } from '#shared/games/worminator/expedition/generator/deal.ts';
import type { Sector } from '#shared/games/worminator/expedition/plan.ts';
import { UPGRADES, type UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { levelOf, strip } from '#shared/games/worminator/testing/play.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM, keepPicture } from '../support/browser.ts';
import { type BrowserPlayer, PHONE } from '../support/browser-player.ts';
import { heroAt, liveTable } from '../support/hands.ts';
import { until } from '../support/party.ts';
import { Venue } from '../support/venue.ts';

const FRAME_MS = 150;

/** The first sector ends as soon as it has begun, and the others never do. */
function sector(name: string, isFirst = false): Sector {
  const level = levelOf(strip('.@'), { triggers: isFirst ? [{ when: [], actions: [{ type: 'finish' }] }] : [] });
  return { goal: 'exit', level: { ...level, name } };
}
const WAYS = [[sector('The Gate', true)], [sector('High Road'), sector('Low Road')], [sector('The Far End')]];
const deal = () => levelOfPlan({ seed: 1, tier: 0, ways: WAYS });

const cardsOf = ({ page }: BrowserPlayer) => page.locator('.worm-option');

describe.skipIf(!CHROMIUM)("Worminator's Expedition (needs Chromium)", () => {
  const games = GAMES.map((game) => (game.id === worminator.id ? { ...game, deal } : game));
  const venue = new Venue({ start: () => TestArcade.start({}, games) });

  test('a phone picks by touch, makes camp, goes on by keys, and reads how the run ended', async () => {
    const ann = await (await venue.admit(PHONE)).drawSlowly(FRAME_MS);
    const build = () => heroAt(liveTable(ann.code), 0)?.build;
    const report = ann.page.getByRole('region', { name: 'The expedition' });
    await ann.host(venue.url, 'Ann', 'Worminator');
    await ann.pick('Expedition');
    await keepPicture(ann.page, 'expedition lobby');
    await ann.press('Start');

    await cardsOf(ann).first().waitFor();
    await until(() => build()?.offer.length === 3);
    const offered = build()?.offer[2] as UpgradeId;
    await ann.use(cardsOf(ann).filter({ hasText: UPGRADES[offered].does }));
    await ann.use(cardsOf(ann).filter({ hasText: 'Make camp' }));
    await ann.sees('Camp is made beyond The Gate.');
    await keepPicture(ann.page, 'expedition camp');
    await ann.press('Go on');

    await ann.isInControlOf('worminator');
    await ann.sees('Which way?');
    // The rules ignore buttons in a choice's first half second.
    await until(() => (build()?.settledTicks ?? 0) > 60);
    await ann.page.keyboard.press('ArrowRight');
    await cardsOf(ann)
      .and(ann.page.locator('[aria-current=true]', { hasText: 'Low Road' }))
      .waitFor();
    await ann.page.keyboard.press('Space');
    await ann.page.locator('.worm-sector', { hasText: '2/3' }).waitFor();
    expect(build()?.upgrades).toEqual([offered]);

    await ann.press('Menu');
    await ann.press('Give up this expedition');
    await report.getByText('It ended in Low Road').waitFor();
    expect(await report.innerText()).toMatch(
      new RegExp(`The Gate.*Low Road.*Not reached.*${UPGRADES[offered].name}`, 's'),
    );
    await ann.sees('Game over');
    await keepPicture(ann.page, 'expedition report');
  });
});
