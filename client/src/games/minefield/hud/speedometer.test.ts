import { expect, test } from 'vitest';
import { fromRows } from '#shared/games/minefield/faces.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import { Speedometer } from './speedometer.ts';

const speedOf = (round: TestRound, timeMs: number) =>
  new Speedometer().read(round.level, fromRows(round.rows() ?? []), timeMs, round.view().sweepers[0]?.given);

test('it reads the same whether or not a number borders a hidden opening', () => {
  const [bordering, walled] = [new TestRound('S.*....'), new TestRound('S.*..*.')];
  for (const round of [bordering, walled]) round.reveal(0, 0).at(2000).reveal(3, 0);
  expect([speedOf(bordering, 2000), speedOf(walled, 2000)]).toEqual(['1.00', '1.00']);
});

test('for a cleared board it reads what the results say', () => {
  const round = new TestRound('S.*.... ..*..*.').reveal(0, 0).at(4000).clear();
  expect(speedOf(round, 4000)).toBe(((round.result?.seats[0]?.stats.speed ?? 0) / 1000).toFixed(2));
});

test('a head start adds nothing to it', () => {
  const round = new TestRound('S.*.*.*.*.', { mode: 'race', handicaps: [50] }).at(1000).clear();
  expect([speedOf(round, 1000), round.result?.seats[0]?.stats.speed]).toEqual(['3.00', 3000]);
});
