import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyPlain } from '../../../engine/plain.ts';
import { createRandom } from '../../../engine/random.ts';
import { rerun } from '../../../engine/recording.ts';
import { Referee } from '../../../engine/referee.ts';
import type { Result } from '../../../engine/rules.ts';
import { createSetup, select } from '../../../engine/selection.ts';
import { minefield } from '../game.ts';
import { Action } from '../moves.ts';
import { rules } from '../rules.ts';
import { clicksFor, drawPuzzle, TestRush } from '../testing/drawn-rush.ts';
import { correct } from './correction.ts';
import { dealPuzzles } from './dealer.ts';
import { FREEZE_MS, targetIn } from './marking.ts';
import type { Puzzle } from './puzzle.ts';
import { reviewRush } from './review.ts';
import { RUSH_MS } from './rules.ts';

/** Cell 0 is a mine, cells 2 and 5 are safe, and nothing shows what cell 9 is. */
const PUZZLE = drawPuzzle('#1# 1_# ___ ##_');
const [MINE, SAFE, UNKNOWN, ONE] = [0, 2, 9, 1];
const MANY = Array<Puzzle>(20).fill(PUZZLE);
const DEALT = dealPuzzles(createRandom('rules'));

test('a puzzle is solved by marking all that it proves, and no sooner', () => {
  const rush = new TestRush(MANY).act(Action.Flag, MINE).act(Action.Reveal, SAFE);
  expect(rush.standing()).toMatchObject({ index: 0, points: 0 });
  expect(rush.act(Action.Reveal, 5).standing()).toMatchObject({ index: 1, points: 10, solved: 1, mistakes: 0 });
});

test('a chord marks the rest of a number once it has its flags, and does nothing before', () => {
  const rush = new TestRush(MANY).act(Action.Chord, ONE);
  expect(rush.standing()).toMatchObject({ solved: 0, mistakes: 0 });
  expect(rush.act(Action.Flag, MINE).act(Action.Chord, ONE).standing()).toMatchObject({ solved: 1, mistakes: 0 });
});

test('a second click on a mark, a click on a number and a late click on the last puzzle are harmless', () => {
  const rush = new TestRush(MANY).act(Action.Flag, MINE).act(Action.Reveal, MINE).act(Action.Flag, ONE);
  rush.solve().submit({ kind: 'action', action: Action.Flag, value: targetIn(0, SAFE) });
  expect(rush.standing()).toMatchObject({ solved: 1, mistakes: 0 });
});

test('a streak multiplies the points, and a mistake ends it', () => {
  const rush = new TestRush(MANY).solve(13);
  expect(rush.standing().points).toBe(3 * 10 + 4 * 20 + 5 * 30 + 40);
  rush.act(Action.Reveal, MINE).at(FREEZE_MS.timed).solve();
  expect(rush.standing()).toMatchObject({ points: 310, streak: 1, bestStreak: 13 });
});

test.each([
  { what: 'opening a mine', action: Action.Reveal, cell: MINE },
  { what: 'flagging a safe cell', action: Action.Flag, cell: SAFE },
  { what: 'opening a cell that could be either', action: Action.Reveal, cell: UNKNOWN },
  { what: 'flagging a cell that could be either', action: Action.Flag, cell: UNKNOWN },
])('$what costs the puzzle and some seconds', ({ action, cell }) => {
  const rush = new TestRush(MANY).at(1000).act(action, cell);
  expect(rush.view().own?.marks.mistake).toMatchObject({ index: 0, cell });
  rush.at(999 + FREEZE_MS.timed).solve();
  expect(rush.standing()).toMatchObject({ index: 1, solved: 0, mistakes: 1 });
  rush.at(1000 + FREEZE_MS.timed).solve();
  expect(rush.standing().solved).toBe(1);
});

test('everyone plays to the bell, a latecomer from the first puzzle, and points set the places', () => {
  const rush = new TestRush(MANY, { players: 2 }).solve(20).solve(1, 1);
  rush.at(5000).submit({ kind: 'join' }, 2).solve(2, 2);
  expect(rush.at(RUSH_MS - 1).referee.match.result()).toBeNull();
  const result = rush.at(RUSH_MS).referee.match.result() as Result;
  expect(result.seats.map(({ place }) => place)).toEqual([1, 3, 2]);
  expect(minefield.runs(rush.referee.setup, result).map(({ value }) => value)).toEqual([580, 10, 20]);
});

test('a rush that ends before its bell earns no run, and one that is too good to believe is doubted', () => {
  const runsOf = ({ referee }: TestRush) => minefield.runs(referee.setup, referee.match.result() as Result);
  expect(runsOf(new TestRush(MANY).solve().submit({ kind: 'timeOut' }))).toEqual([]);
  expect(runsOf(new TestRush(DEALT).solve(DEALT.length))[0]?.doubt).toMatch(/80 positions/);
});

test('with no bell, a proof stays until the next click, and then the same puzzle is set again', () => {
  const rush = new TestRush([PUZZLE], { isTimed: false }).act(Action.Reveal, MINE).at(2 * RUSH_MS);
  expect(rush.view().own?.marks.mistake).not.toBeNull();
  rush.act(Action.Reveal, MINE).solve();
  expect(rush.referee.match.result()).toMatchObject({ finished: true, seats: [{ stats: { solved: 1, mistakes: 1 } }] });
  expect(minefield.runs(rush.referee.setup, rush.referee.match.result() as Result)).toEqual([]);
});

test('whatever is clicked, a page predicts just what the server decides, and the recording runs to the same end', () => {
  const click = fc.record({ waitMs: fc.nat(2500), action: fc.nat(4), cell: fc.nat(35), isRight: fc.nat(5) });
  const property = fc.property(fc.array(click, { minLength: 30, maxLength: 60 }), (clicks) => {
    const rush = new TestRush(DEALT);
    const { match } = rush.referee;
    for (const { waitMs, isRight, ...wild } of clicks) {
      const predicted = copyPlain(rush.at(match.now + waitMs).view());
      const { index } = rush.standing();
      const right = clicksFor(DEALT[index] as Puzzle).find(([, cell]) => !predicted.own?.marks.marked.includes(cell));
      const [action, cell] = isRight && right ? right : [wild.action, wild.cell];
      rules.predict(predicted, { kind: 'action', action, value: targetIn(index, cell) }, match.now);
      const { standings, own } = rush.act(action, cell).view();
      expect([predicted.standings, predicted.own?.marks]).toEqual([standings, own?.marks]);
      expect(predicted.own?.puzzles[rush.standing().index]).toEqual(DEALT[rush.standing().index]);
    }
    expect(Number.parseInt(rerun(rules, rush.at(RUSH_MS).referee.recording()).hash, 16)).toBe(match.hash());
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('any puzzle that a file can hold is played and corrected without a throw, however absurd', () => {
  const rows = fc.array(fc.stringMatching(/^[0-4###F_]{4}$/), { minLength: 1, maxLength: 4 });
  const property = fc.property(rows, fc.option(fc.nat(20)), (rows, minesLeft) => {
    const puzzle = { rows, minesLeft };
    expect(minefield.levelSchema.safeParse({ puzzles: [puzzle], isTimed: false }).success).toBe(true);
    const rush = new TestRush([puzzle], { isTimed: false });
    for (let cell = 0; cell < 20; cell++) {
      const mistake = rush
        .at(1000 * cell)
        .act(cell % 3, cell)
        .view().own?.marks.mistake;
      if (mistake) correct(puzzle, mistake);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a review has each seat's attempts, timed from when the puzzle could first be played", () => {
  const rush = new TestRush(MANY, { players: 2 }).at(1000).solve().at(1500).act(Action.Flag, SAFE).at(7000).solve();
  const [attempts, idle] = reviewRush(rush.at(RUSH_MS).referee.recording());
  expect(attempts).toMatchObject([
    { startedAt: 0, endedAt: 1000, mistake: null },
    { startedAt: 1000, endedAt: 1500, mistake: { cell: SAFE, isFlag: true } },
    { startedAt: 5500, endedAt: 7000, mistake: null },
  ]);
  expect(idle).toEqual([]);
});

test('stronger bots score more, and even the weakest gets past the single numbers', () => {
  const results = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
    const setup = createSetup(minefield, select(minefield, { mode: 'rush' }), [1, 2, 3], seed);
    const referee = new Referee(minefield, setup, seed);
    referee.advanceTo(Number.POSITIVE_INFINITY);
    return referee.match.result() as Result;
  });
  const totals = [0, 1, 2].map((seat) => results.reduce((sum, { seats }) => sum + (seats[seat]?.score ?? 0), 0));
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  for (const { seats } of results) expect(seats[0]?.stats.solved).toBeGreaterThan(5);
});
