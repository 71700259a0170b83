import { expect, test } from 'vitest';
import { goalOf } from '../../engine/options.ts';
import { modeOf, select } from '../../engine/selection.ts';
import { boardGame } from './board-game.ts';
import { drawLevel, type RoundWishes, TestRound } from './testing/drawn-round.ts';

const boardOf = (levelId: string, seed = 'a') => boardGame.deal(select(boardGame, { levelId }), seed);

function runsOf(round: TestRound) {
  const { result } = round.at(2_000_000);
  return result && boardGame.runs(round.referee.setup, result);
}

function clearEasy(wishes: RoundWishes, level = boardOf('easy')) {
  return runsOf(new TestRound(level, { levelId: 'easy', ...wishes }).reveal(4, 4).at(9000).clear());
}

test('each mode has a board for each standard level that it is played on, and none for Custom', () => {
  const ids = ['race', 'teams', 'classic', 'noguess'].flatMap((mode) =>
    ['easy', 'beginner', 'medium', 'hard'].map((level) => `${mode}.${level}`),
  );
  expect(boardGame.boards.map(({ mode, level }) => `${mode}.${level}`)).toEqual([
    ...ids.filter((id) => id !== 'teams.beginner'),
    'daily.medium',
  ]);
});

test('only those who clear the board earn a row', () => {
  expect(clearEasy({ mode: 'race', seats: [0, 0] })).toEqual([
    { boardId: 'minefield.race.easy.s1', seats: [0], value: 9000 },
  ]);
  expect(runsOf(new TestRound(boardOf('easy'), { levelId: 'easy' }).reveal(4, 4).submit({ kind: 'timeOut' }))).toEqual(
    [],
  );
});

test('the 1994 rules, a Custom board and a board under the least 3BV earn none', () => {
  expect(clearEasy({ options: { questionMarks: 1 } })).toHaveLength(1);
  expect(clearEasy({ options: { rules1994: 1 } })).toEqual([]);
  expect(clearEasy({ levelId: 'custom' })).toEqual([]);
  expect(clearEasy({}, drawLevel(`******** **...... ${'........ '.repeat(6)}`))).toEqual([]);
});

test.each(['easy', 'medium', 'hard'])('a clear of %s at the speed of a machine is doubted', (levelId) => {
  const round = new TestRound(boardOf(levelId), { mode: 'race', levelId }).at(300).clear();
  expect(runsOf(round)).toMatchObject([{ doubt: expect.stringContaining('cleared in 0.3 s') }]);
});

test('bots clear a race alone, the stronger ones sooner, and the strongest never hits a mine', () => {
  for (const seed of ['a', 'b', 'c']) {
    const statsOf = (strength: 1 | 2 | 3) =>
      new TestRound(boardOf('medium', seed), { mode: 'race', seats: [strength] }).at(1_000_000).result?.seats[0]?.stats;
    const [weak, middling, strong] = [statsOf(1), statsOf(2), statsOf(3)];
    expect(weak?.time).toBeGreaterThan(middling?.time ?? Number.NaN);
    expect(middling?.time).toBeGreaterThan(strong?.time ?? Number.NaN);
    expect(strong?.minesHit).toBe(0);
  }
});

test.each(['classic', 'noguess', 'daily'])('a bot plays %s to a win or a mine', (mode) => {
  const level = boardGame.deal(select(boardGame, { mode }), 'a');
  expect(new TestRound(level, { mode, seats: [3] }).at(100_000).view().sweepers[0]?.status).toMatch(/cleared|out/);
});

test('under sudden death, the goal no longer says that a mine freezes you', () => {
  const race = modeOf(boardGame, { mode: 'race' });
  expect(goalOf(race, { suddenDeath: 0 })).toContain('a mine freezes you');
  expect(goalOf(race, { suddenDeath: 1 })).toContain('a mine puts you out');
});

test.each([
  { rules1994: 0, most: 11 },
  { rules1994: 1, most: 19 },
])('a count of mines is refused beforehand exactly when it could not be dealt: %j', ({ rules1994, most }) => {
  const withMines = (mines: number) =>
    select(boardGame, { mode: 'classic', levelId: 'custom', options: { width: 5, height: 4, mines, rules1994 } });
  const { whyUnplayable } = modeOf(boardGame, { mode: 'classic' });
  expect(whyUnplayable?.(withMines(most))).toBeNull();
  expect(boardGame.deal(withMines(most), 'a').mines).toHaveLength(most);
  expect(whyUnplayable?.(withMines(most + 1))).toContain(`holds at most ${most} mines`);
});
