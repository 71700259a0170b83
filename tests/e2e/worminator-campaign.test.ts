import { describe, expect, onTestFinished, test } from 'vitest';
import type { Selection } from '#shared/engine/game.ts';
import { findById } from '#shared/engine/selection.ts';
import { GAMES } from '#shared/games/registry.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { BUILT_INS } from '#shared/games/worminator/levels/catalogue.ts';
import { EPISODE_ONE } from '#shared/games/worminator/levels/episode-one/index.ts';
import { levelOf, strip } from '#shared/games/worminator/testing/play.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { Venue } from '../support/venue.ts';

const LINE = { roundTripMs: 150, jitterMs: 30 };

function storyOf(levelId: string) {
  const { name, briefing = '', ending = '', theme } = findById(BUILT_INS, levelId, 'level').drawing;
  return { name, briefing, ending, theme };
}

/** Each level keeps its story, but is a short walk to the exit. Only the first has a gun. */
function dealCorridor({ levelId }: Selection): Level {
  const row = levelId === 'assembly-line' ? '.@..s...E' : '.@......E';
  return { ...levelOf(strip(row, 16), { legend: { s: 'shotgun' } }), ...storyOf(levelId) };
}

async function walkThrough(player: BrowserPlayer, levelId: string, inHand: string): Promise<void> {
  const { page } = player;
  await player.isInControlOf('worminator');
  await page.locator('.worm-ammo', { hasText: inHand }).waitFor();
  await page.keyboard.down('KeyD');
  await player.seesResults();
  await page.keyboard.up('KeyD');
  await player.sees(storyOf(levelId).ending);
}

describe.skipIf(!CHROMIUM)("Worminator's campaign, from the menus (needs Chromium)", () => {
  const games = GAMES.map((game) => (game.id === worminator.id ? { ...game, deal: dealCorridor } : game));
  const venue = new Venue({ start: () => TestArcade.start({}, games) });

  test('tells its story, keeps progress and weapons, ranks an episode and ends', async () => {
    const proxy = await DelayingProxy.start(venue.arcade.port, LINE);
    onTestFinished(() => proxy.close());
    const ann = await venue.admit();
    const levels = ann.page.getByRole('combobox', { name: 'Level' });

    await ann.host(proxy.url, 'Ann', 'Worminator');
    await ann.pick('Campaign');
    await ann.sees(storyOf('assembly-line').briefing);
    expect(await levels.getByRole('option').allTextContents()).not.toContain('Wormgypt');
    await ann.press('Start');
    await walkThrough(ann, 'assembly-line', 'Unarmed');
    await ann.press('Leave');

    // Another visit, and another party.
    await ann.page.goto(proxy.url);
    await ann.press('Play Worminator');
    await ann.pick('Campaign');
    await ann.press('Continue your run from High Water');
    await ann.sees('You start with what you carried out of the last level.');
    expect(await levels.getByRole('option').allTextContents()).toContain('Assembly Line (cleared)');
    await ann.press('Start');
    await walkThrough(ann, 'high-water', 'Shells');

    for (const { id } of EPISODE_ONE.levels.filter(({ isSecret }) => !isSecret).slice(2)) {
      await ann.sees(storyOf(id).briefing);
      await ann.press('Next level');
      await ann.page.getByRole('region', { name: 'Results' }).waitFor({ state: 'detached' });
      await walkThrough(ann, id, 'Shells');
    }
    await ann.sees('To be continued');
    await ann.sees(`${EPISODE_ONE.title}: time, Normal, solo`);
    await ann.press('Next level');
    await walkThrough(ann, 'gut-feeling', 'Unarmed');

    await ann.press('Lobby');
    await levels.selectOption('last-stand');
    await ann.sees(storyOf('last-stand').briefing);
    await ann.press('Start');
    await walkThrough(ann, 'last-stand', 'Unarmed');
    await ann.page.getByRole('heading', { name: 'The End' }).waitFor();
    await ann.sees('The cast');
  });
});
