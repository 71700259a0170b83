import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { wave } from '#shared/games/worminator/levels/brushes.ts';
import { levelOf, strip } from '#shared/games/worminator/testing/play.ts';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import type { BrowserPlayer } from '../support/browser-player.ts';
import { Venue } from '../support/venue.ts';

/** A gun, a checkpoint and a room that locks. Its turrets face the far wall, from a shelf, so they hurt nobody. */
const ROOM = levelOf(
  [
    '..........¦..........a.b.¦',
    '..........¦.........#####¦',
    '..........¦..............¦',
    '..........¦..............¦',
    ...strip('.@.m...¶..¦..............¦', 28),
  ],
  {
    legend: { m: 'minigun', a: wave(1, 'smallTurret'), b: wave(1, 'smallTurret') },
    objects: [{ kind: 'encounter', x: 11, y: -8, width: 14, height: 13 }],
  },
);

async function giveUp(player: BrowserPlayer): Promise<void> {
  await player.page.keyboard.press('Escape');
  await player.press('Give up this life');
}

describe.skipIf(!CHROMIUM)("Worminator's checkpoints and locked rooms (needs Chromium)", () => {
  const games = GAMES.map((game) => (game.id === worminator.id ? { ...game, deal: () => ROOM } : game));
  const venue = new Venue({ start: () => TestArcade.start({}, games) });

  async function runIntoTheRoom(player: BrowserPlayer): Promise<void> {
    await player.press('Start');
    await player.isInControlOf('worminator');
    await player.page.keyboard.down('KeyD');
    await player.page.locator('.worm-lock', { hasText: '2 left' }).waitFor();
    await player.page.keyboard.up('KeyD');
  }

  test('a wipe in a locked room returns to the checkpoint, armed', async () => {
    const ann = await venue.admit();
    await ann.host(venue.url, 'Ann', 'Worminator');
    await runIntoTheRoom(ann);
    await giveUp(ann);
    await ann.sees('Back to the checkpoint. That cost up to 250 points.');
    await ann.page.locator('.worm-lock').waitFor({ state: 'detached' });
    expect(await ann.page.locator('.worm-ammo').innerText()).toContain('Bullets');
  });

  test('the 2003 rules say that they are unranked, and a wipe returns to the start, unarmed', async () => {
    const ann = await venue.admit();
    await ann.host(venue.url, 'Ann', 'Worminator');
    await ann.use(ann.page.getByText('More options'));
    await ann.use(ann.page.getByRole('group', { name: '2003 rules' }).getByRole('radio', { name: 'On' }));
    await ann.sees('Runs under the 2003 rules are not ranked.');
    await runIntoTheRoom(ann);
    await ann.sees('2003 rules · Unranked');
    await giveUp(ann);
    await ann.sees('Back to the start, unarmed.');
    await ann.page.locator('.worm-ammo', { hasText: 'Unarmed' }).waitFor();
  });
});
