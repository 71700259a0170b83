// Someone alone on a new arcade, who presses whatever is offered.
import { describe, expect, test } from 'vitest';
import { TestArcade } from '../support/arcade.ts';
import { CHROMIUM } from '../support/browser.ts';
import { GAMES_WITH_CORRIDORS } from '../support/corridors.ts';
import { liveTable } from '../support/hands.ts';
import { Venue } from '../support/venue.ts';

const FIRST_LEVELS = [
  { title: 'Minefield', game: 'minefield', mode: 'noguess', levelId: 'easy' },
  { title: 'Mango Quest', game: 'mango', mode: 'quest', levelId: 'first-bite' },
  { title: 'Worminator', game: 'worminator', mode: 'campaign', levelId: 'commissioning' },
];

describe.skipIf(!CHROMIUM)('a newcomer (needs Chromium)', () => {
  const venue = new Venue({ start: () => TestArcade.start({}, GAMES_WITH_CORRIDORS) });

  test.for(FIRST_LEVELS)(
    'is in the first level of $title after one press, and can invite from there',
    async (first) => {
      const { title, ...selection } = first;
      const player = await (await venue.admit()).drawSlowly();
      await player.page.goto(venue.url);
      await player.press(`Play alone: ${title}`);
      await player.isInControlOf(first.game);
      expect(liveTable(player.code).deal.setup).toMatchObject(selection);
      // A reload must not start another round.
      expect(new URL(player.page.url()).search).toBe('');
      await player.press('Menu');
      await player.press('Invite a friend');
      await player.isTold('Link copied.');
    },
  );
});
