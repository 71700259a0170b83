import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { choose, createProgramme, fitLevel } from './programme.ts';
import type { Programme } from './state.ts';

function levelFor(programme: Programme, playerCount: number): string {
  fitLevel(programme, playerCount);
  return programme.selection.levelId;
}

test("Mango Quest's arena follows the party's size, through changes of options and of game", () => {
  const programme = createProgramme(GAMES, { game: 'mango' }, []);
  expect([2, 4, 6, 8].map((size) => levelFor(programme, size))).toEqual([
    'rock-pool',
    'glow-cave',
    'courtyard',
    'turbine-hall',
  ]);
  choose(programme, { ...programme.selection, options: { bestOf: 0 } });
  choose(programme, { game: 'minefield' });
  choose(programme, { game: 'mango' });
  expect([levelFor(programme, 2), programme.selection.options]).toEqual(['rock-pool', { bestOf: 0 }]);
});

test('an arena that the host has picked stays, until they pick another mode', () => {
  expect(levelFor(createProgramme(GAMES, { game: 'mango', levelId: 'courtyard' }, []), 2)).toBe('courtyard');
  const programme = createProgramme(GAMES, { game: 'mango' }, []);
  choose(programme, { game: 'mango', levelId: 'boiler-room' });
  choose(programme, { game: 'minefield' });
  choose(programme, { game: 'mango' });
  expect(levelFor(programme, 6)).toBe('boiler-room');
  choose(programme, { game: 'mango', mode: 'hunt' });
  expect(levelFor(programme, 2)).toBe('rock-pool');
});
