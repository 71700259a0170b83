import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CUP_ROUNDS, eventsOf, playlistOf } from './cup.ts';

const mode = (id: string, isCooperative = false, maxSeats = 8) => ({ id, isCooperative, maxSeats });
const GAMES = [
  { id: 'mines', modes: [mode('race'), mode('rush'), mode('alone', false, 1)] },
  { id: 'maze', modes: [mode('versus')] },
  { id: 'worms', modes: [mode('coop', true)] },
];
const EVENTS = GAMES.flatMap(eventsOf);

test("games take turns, and so do a game's modes", () => {
  expect(playlistOf(GAMES, EVENTS, 4)).toEqual(['mines/race', 'maze/versus', 'worms/coop', 'mines/rush']);
});

test('a Cup has its length, plays only what is ticked, and ends in co-op only if it has nothing else', () => {
  const lengths = fc.integer({ min: CUP_ROUNDS.least, max: CUP_ROUNDS.most });
  fc.assert(
    fc.property(fc.subarray(EVENTS, { minLength: 1 }), lengths, (ticked, rounds) => {
      const playlist = playlistOf(GAMES, ticked, rounds);
      expect(playlist).toHaveLength(rounds);
      expect(ticked).toEqual(expect.arrayContaining(playlist));
      expect(playlist.at(-1) === 'worms/coop').toBe(ticked.join() === 'worms/coop');
    }),
    { seed: 1 },
  );
});
