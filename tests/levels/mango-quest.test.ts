import { expect, test } from 'vitest';
import { QUEST_LEVELS } from '#shared/games/mango/levels.ts';
import { difficultyOf } from '#shared/games/mango/testing/bot-match.ts';

test('each maze of the quest costs a Keen bot more lives than the last', () => {
  const mazes = QUEST_LEVELS.map(({ id }) => ({ id, ...difficultyOf(id, 2, 100) }));
  expect(mazes).toEqual(mazes.toSorted((a, b) => a.livesLost - b.livesLost));
});
