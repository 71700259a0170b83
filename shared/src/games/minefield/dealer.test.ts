import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { select } from '../../engine/selection.ts';
import { analyse } from './analysis.ts';
import { boardGame } from './board-game.ts';
import { NoGuessDealer } from './dealer.ts';
import { createGrid } from './grid.ts';
import { STANDARD_LEVELS } from './levels.ts';

const custom = (mode: string, width: number, height: number, mines: number) =>
  boardGame.deal(select(boardGame, { mode, levelId: 'custom', options: { width, height, mines } }), 'seed');

test.each(STANDARD_LEVELS)('$name boards need no guess, have their least 3BV, and follow from the seed', (standard) => {
  const deal = (seed: number) => boardGame.deal(select(boardGame, { levelId: standard.id }), String(seed));
  for (let seed = 0; seed < 20; seed++) {
    const level = boardGame.levelSchema.parse(deal(seed));
    expect(level.mines).toHaveLength(standard.mineCount);
    expect(analyse(level).noGuess).toBe(true);
    expect(analyse(level).bbbv).toBeGreaterThanOrEqual(standard.leastBbbv);
  }
  expect(deal(1)).toEqual(deal(1));
  expect(deal(1)).not.toEqual(deal(2));
});

test('every no-guess layout of a small board is dealt about equally often', () => {
  const size = { width: 5, height: 2, mineCount: 2 };
  const room = [2, 3, 4, 7, 8, 9];
  const pairs = room.flatMap((first) => room.filter((second) => second > first).map((second) => [first, second]));
  const solvable = pairs.filter((mines) => analyse({ ...size, mines, spares: [], start: 0 }).noGuess);
  const counts = new Map(solvable.map((mines) => [mines.join(), 0]));
  const [dealer, random, each] = [new NoGuessDealer(size, 0), createRandom('even'), 400];
  for (let deal = 0; deal < each * solvable.length; deal++) {
    const key = dealer.deal(random).mines.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(solvable.length).toBeLessThan(pairs.length);
  expect(counts.size).toBe(solvable.length);
  for (const count of counts.values()) expect(Math.abs(count - each)).toBeLessThan(4 * Math.sqrt(each));
});

test("Hard's mean 3BV is that of a uniform deal, not the 166 that moving mines gives", () => {
  const dealer = new NoGuessDealer({ width: 30, height: 16, mineCount: 99 }, 8 * 30 + 15);
  const random = createRandom('mean');
  const boards = Array.from({ length: 800 }, () => analyse({ ...dealer.deal(random), start: null }));
  const mean = boards.reduce((sum, { bbbv }) => sum + bbbv, 0) / boards.length;
  expect(Math.abs(mean - 170.6)).toBeLessThan(2);
});

test('a board of any size and density is no-guess from a zero, or is refused', () => {
  const side = fc.integer({ min: 1, max: 24 });
  let dealt = 0;
  const property = fc.property(side, side, fc.nat(50), fc.nat(), (width, height, percent, choice) => {
    const dimensions = { width, height, mineCount: Math.floor((width * height * percent) / 100) };
    const start = choice % (width * height);
    try {
      const level = new NoGuessDealer(dimensions, start).deal(createRandom(String(choice)));
      expect(new Set(level.mines).size).toBe(dimensions.mineCount);
      expect([start, ...createGrid(level).around(start)].some((cell) => level.mines.includes(cell))).toBe(false);
      expect(analyse(level).noGuess).toBe(true);
      dealt++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(dealt).toBeGreaterThan(90);
});

test.each([
  [30, 16, 130],
  [100, 100, 2500],
])('%ix%i with %i mines can be made', (width, height, mines) => {
  expect(analyse(custom('noguess', width, height, mines)).noGuess).toBe(true);
});

test.each([
  ['classic', 8, 8, 56, 'holds at most 55 mines, not 56'],
  ['race', 8, 8, 55, 'the first click all but clears every one found; try fewer mines'],
  ['race', 100, 100, 6000, 'every one found needs a guess; try fewer mines'],
])('%s on %ix%i with %i mines is refused with the reason', (mode, width, height, mines, reason) => {
  expect(() => custom(mode, width, height, mines)).toThrow(reason);
});
