import { describe, expect, onTestFinished, test } from 'vitest';
import { EPISODE_ONE } from '#shared/games/worminator/levels/episode-one/index.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { GAMES_WITH_CORRIDORS, storyOf } from '../support/corridors.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { Venue } from '../support/venue.ts';

const LINE = { roundTripMs: 150, jitterMs: 30 };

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
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES_WITH_CORRIDORS) });

  test('tells its story, keeps progress and weapons, ranks an episode and ends', async () => {
    const proxy = await DelayingProxy.start(venue.arcade.port, LINE);
    onTestFinished(() => proxy.close());
    const ann = await venue.admit();
    async function levelsOffered(): Promise<string> {
      await ann.press('Pick a level');
      const offered = await ann.page.getByRole('dialog').ariaSnapshot();
      await ann.press('Close');
      return offered;
    }

    await ann.host(proxy.url, 'Ann', 'Worminator');
    await ann.pick('Campaign');
    await ann.sees(storyOf('commissioning').briefing);
    expect(await levelsOffered()).not.toContain('Wormgypt');
    await ann.press('Start');
    await walkThrough(ann, 'commissioning', 'Unarmed');
    await ann.sees(storyOf('assembly-line').briefing);
    await ann.press('Next level');
    await ann.page.getByRole('region', { name: 'Results' }).waitFor({ state: 'detached' });
    await walkThrough(ann, 'assembly-line', 'Unarmed');
    await ann.press('Leave');

    // Another visit, and another party.
    await ann.page.goto(proxy.url);
    await ann.openLobby('Worminator');
    await ann.sees('Continue your run at High Water');
    await ann.pick('Campaign');
    await ann.sees('starts with what they carried out of the last level.');
    expect(await levelsOffered()).toContain('Assembly Line cleared');
    await ann.press('Continue');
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
    await ann.pickLevel('Last Stand');
    await ann.sees(storyOf('last-stand').briefing);
    await ann.press('Start');
    await walkThrough(ann, 'last-stand', 'Unarmed');
    await ann.page.getByRole('heading', { name: 'The End' }).waitFor();
    await ann.sees('The cast');
  });
});
