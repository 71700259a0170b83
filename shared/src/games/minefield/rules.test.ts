import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rerun } from '../../engine/recording.ts';
import { createSetup, select } from '../../engine/selection.ts';
import { findUnplainData } from '../../engine/testing/plain-data.ts';
import { boardGame } from './board-game.ts';
import { boardRules } from './board-rules.ts';
import { LAST_CALL } from './ending.ts';
import { Action, OFF_BOARD } from './moves.ts';
import { rowsOf, TestRound } from './testing/drawn-round.ts';
import type { Level } from './types.ts';

const CORNER = `
  .....
  .....
  ...*.
  .*..*`;
const RACE = CORNER.replace('.', 'S');
const OPENED = rowsOf('00000 00111 112## #####');

const race = (seats: (0 | 1)[] = [0, 0], options = {}) => new TestRound(RACE, { mode: 'race', seats, options });
const deal = (wishes: object, seed: string) =>
  createSetup(boardGame, select(boardGame, wishes), [0], seed).level as Level;

describe('a move', () => {
  test('on a zero spreads, and leaves flagged cells shut', () => {
    expect(new TestRound(CORNER).reveal(0, 0).rows()).toEqual(OPENED);
    expect(new TestRound(CORNER).flag(0, 2).reveal(0, 0).reveal(0, 2).rows()?.[2]).toBe('F12##');
  });

  test('that chords opens the neighbours only with the right count of flags', () => {
    const round = new TestRound(CORNER).reveal(0, 0);
    expect(round.chord(3, 1).chord(4, 2).rows()).toEqual(OPENED);
    expect(round.flag(3, 2).flag(4, 2).chord(3, 1).rows()?.[2]).toBe('112FF');
    expect(round.flag(4, 2).chord(3, 1).rows()?.[2]).toBe('112F2');
  });

  test('that chords on a misplaced flag loses, and the end shows the mines and the wrong flag', () => {
    const round = new TestRound(CORNER).reveal(0, 0).flag(4, 2).chord(3, 1);
    expect(round.rows()).toEqual(rowsOf('00000 00111 112X! #*##*'));
    expect(round.result?.finished).toBe(false);
  });

  test('cycles through a question mark only if they are on, and that is no flag', () => {
    const marked = (options: object) =>
      new TestRound(CORNER, { options: { ...options } }).reveal(0, 0).flag(3, 2).flag(3, 2);
    expect(marked({}).rows()?.[2]).toBe('112##');
    expect(marked({ questionMarks: 1 }).chord(3, 1).rows()?.[2]).toBe('112?#');
    expect(marked({ questionMarks: 1 }).flag(3, 2).rows()?.[2]).toBe('112##');
  });

  test('takes flags from a pool only under the 1994 rules', () => {
    const flagFour = (rules1994: number) =>
      new TestRound(CORNER, { options: { rules1994 } }).flag(0, 0).flag(1, 0).flag(2, 0).flag(3, 0);
    expect(flagFour(0).rows()?.[0]).toBe('FFFF#');
    expect(flagFour(1).rows()?.[0]).toBe('FFF##');
    expect(flagFour(1).flag(0, 0).flag(3, 0).rows()?.[0]).toBe('?FFF#');
  });
});

describe('a solo game', () => {
  test('is timed from the first reveal to the last, and flags the mines that are left', () => {
    const round = new TestRound(CORNER).at(700).reveal(0, 0).act(Action.Reveal, OFF_BOARD).at(2700);
    round.reveal(4, 2).reveal(0, 3).reveal(2, 3).reveal(3, 3);
    expect(round.rows()).toEqual(rowsOf('00000 00111 112F2 1F22F'));
    expect(round.result?.seats[0]?.stats).toEqual({
      time: 2000,
      percent: 100,
      bbbv: 5,
      speed: 2500,
      ioe: 833,
      noFlags: 1,
    });
  });

  test('ends 1000 s after the first reveal, which an earlier flag is not', () => {
    const round = new TestRound(CORNER).flag(3, 2).at(5000).reveal(0, 0);
    expect(round.at(1_004_999).result).toBeNull();
    expect(round.at(1_005_000).result?.finished).toBe(false);
  });

  test('opens a zero wherever the first click is, and keeps the count of mines', () => {
    const clickIsSafe = (seed: string, cell: number) => {
      const round = new TestRound(deal({ mode: 'classic' }, seed)).act(Action.Reveal, cell).submit({ kind: 'timeOut' });
      const faces = round.rows()?.join('') ?? '';
      return faces[cell] === '0' && faces.match(/[*F]/g)?.length === 10;
    };
    fc.assert(fc.property(fc.string(), fc.nat(63), clickIsSafe), { seed: 1 });
  });

  test('can be lost on the first click under the 1994 rules', () => {
    const level = deal({ mode: 'classic', options: { rules1994: 1 } }, 'a');
    expect(new TestRound(level).act(Action.Reveal, level.mines[0] ?? 0).view().sweepers[0]?.status).toBe('out');
  });

  test('with a marked start opens that cell first, wherever the click is', () => {
    expect(new TestRound(RACE, { mode: 'noguess' }).flag(0, 0).reveal(3, 2).rows()).toEqual(OPENED);
  });
});

describe('a race', () => {
  test('gives everyone the same opening, on a board of their own', () => {
    const round = race().reveal(4, 2, 1);
    expect(round.rows(0)).toEqual(OPENED);
    expect(round.view().sweepers.map(({ percent }) => percent)).toEqual([20, 40]);
  });

  test('freezes a player for 5 s, then 10 s, then 20 s, and takes no move meanwhile', () => {
    const round = race();
    const frozenUntil = () => round.view(1).sweepers[0]?.frozenUntil;
    round.at(100).reveal(3, 2);
    expect(frozenUntil()).toBe(5100);
    expect(round.at(5099).reveal(4, 2).rows()?.[2]).toBe('112X#');
    expect(round.at(5100).chord(3, 1).rows()?.[2]).toBe('112X2');
    round.reveal(1, 3);
    expect(frozenUntil()).toBe(15_100);
    round.at(15_100).reveal(4, 3);
    expect(frozenUntil()).toBe(35_100);
  });

  test('gives the rest a last call, and ranks them by time and then by progress', () => {
    const round = race([0, 0, 0, 0]).at(6000).clear(2).at(7000).clear(0).reveal(4, 2, 3);
    expect(round.view(1)).toMatchObject({ isLastCall: true, deadline: 12_000 });
    expect(round.at(11_999).result).toBeNull();
    expect(round.at(12_000).result?.seats.map(({ place }) => place)).toEqual([2, 4, 1, 3]);
  });

  test.each([
    { playMs: 2500, waitMs: 2500 },
    { playMs: 29_000, waitMs: 29_000 },
    { playMs: 95_000, waitMs: LAST_CALL.ms },
  ])('keeps a winner who played for $playMs ms waiting for $waitMs ms', ({ playMs, waitMs }) => {
    expect(race().at(playMs).clear().view().deadline).toBe(playMs + waitMs);
  });

  test('does not keep people waiting for bots', () => {
    const round = new TestRound(deal({ levelId: 'hard' }, 'a'), { mode: 'race', seats: [0, 1] });
    expect(round.at(9000).clear().view().deadline).toBe(9000 + LAST_CALL.botsOnlyMs);
  });

  test('with sudden death goes to the last one standing', () => {
    const round = race([0, 0], { suddenDeath: 1 }).reveal(4, 2).reveal(3, 2).at(LAST_CALL.ms);
    expect(round.result?.seats.map(({ place }) => place)).toEqual([2, 1]);
  });

  const stepOut = (round: TestRound, seat: number) =>
    round.submit({ kind: 'leave' }, seat).submit({ kind: 'join' }, seat);

  test('is not cut short by a leader who leaves and returns', () => {
    const round = race([0, 0, 0], { suddenDeath: 1 }).reveal(3, 2).reveal(4, 2, 1);
    const { deadline } = round.view(1);
    expect(stepOut(round, 1).view(1)).toMatchObject({ isLastCall: false, deadline });
  });

  test("keeps a winner's last call as it was, through a leave and a return", () => {
    const round = race([0, 0, 1]).at(4000).clear().at(4100);
    expect(stepOut(round, 1).view(1).deadline).toBe(8000);
  });

  test('is not drawn out by a loser who leaves and returns', () => {
    const round = race([0, 0], { suddenDeath: 1 }).reveal(3, 2).at(1000);
    expect(stepOut(round, 0).view().deadline).toBe(LAST_CALL.ms);
  });

  test('keeps a freeze through a leave and a return', () => {
    expect(stepOut(race().at(100).reveal(3, 2), 0).view().sweepers[0]?.frozenUntil).toBe(5100);
  });

  test('keeps the board of a player who returns, and does not wait for one who has not', () => {
    const round = race().reveal(4, 2, 1).submit({ kind: 'leave' }, 1).submit({ kind: 'join' }, 1);
    expect(round.rows(1)?.[2]).toBe('112#2');
    expect(round.submit({ kind: 'leave' }, 1).clear().result?.finished).toBe(true);
  });
});

test('any inputs leave plain data, never throw, end in time and replay to the same hash', () => {
  const input = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.record({
        kind: fc.constant('action' as const),
        action: fc.nat(8),
        value: fc.oneof(fc.nat(70), fc.constant(OFF_BOARD), fc.nat(2 ** 29)),
      }),
    },
    fc.record({ kind: fc.constantFrom('join' as const, 'leave' as const) }),
  );
  const steps = fc.array(fc.tuple(fc.nat(3000), fc.nat(7), input), { maxLength: 60, size: 'max' });
  const property = fc.property(
    fc.constantFrom('race', 'teams', 'classic', 'noguess'),
    fc.string(),
    steps,
    (mode, seed, played) => {
      const round = new TestRound(deal({ mode }, seed), { mode, seats: [0, 0, 0], teams: [0, 1, 0] });
      const { match } = round.referee;
      for (const [gap, seat, next] of played) round.at(match.now + gap).submit(next, seat);
      expect(findUnplainData(match.state)).toBeNull();
      expect(findUnplainData(round.view())).toBeNull();
      expect(findUnplainData(round.at(2_000_000).result)).toBeNull();
      expect(match.isOver).toBe(true);
      expect(Number.parseInt(rerun(boardRules, round.referee.recording()).hash, 16)).toBe(match.hash());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
