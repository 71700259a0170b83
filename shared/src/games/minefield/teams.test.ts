import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyPlain } from '../../engine/plain.ts';
import type { BotStrength } from '../../engine/rules.ts';
import { select } from '../../engine/selection.ts';
import { boardGame } from './board-game.ts';
import { boardRules } from './board-rules.ts';
import { ROOM } from './bot-manners.ts';
import { Face, fromRows, isNumber } from './faces.ts';
import { createGrid, distanceBetween } from './grid.ts';
import { Action } from './moves.ts';
import { reviewRound } from './review.ts';
import { rowsOf, TestRound } from './testing/drawn-round.ts';

const BOARD = `
  S....
  .....
  ...*.
  .*..*`;
const cellAt = (x: number, y: number) => y * 5 + x;

const play = (teams: number[]) => new TestRound(BOARD, { mode: 'teams', seats: teams.map(() => 0), teams });

function deal(levelId: string, teams: number[], seed = 'a') {
  const seats = teams.map((team) => ({ bot: 0 as const, team }));
  return boardGame.deal({ ...select(boardGame, { mode: 'teams', levelId }), seats }, seed);
}

function dealt(seats: BotStrength[], teams: number[], seed = 'a') {
  return new TestRound(deal('medium', teams, seed), { mode: 'teams', levelId: 'medium', seats, teams });
}

const freezes = (round: TestRound) => round.view().sweepers.map(({ frozenUntil }) => frozenUntil);

describe('a team', () => {
  test('shares one copy of the board, and sees who opened and flagged what', () => {
    const round = play([0, 1, 0]).reveal(4, 2, 2).flag(3, 2, 0);
    expect(round.rows(0)).toEqual(rowsOf('00000 00111 112F2 #####'));
    expect(round.rows(2)).toEqual(round.rows(0));
    expect(round.view(2).sweepers[2]?.owners).toEqual(rowsOf('..... ..... ...02 .....'));
    expect(round.rows(1)?.[2]).toBe('112##');
  });

  test('wins together, by clearing first, and each is credited with their own part', () => {
    const round = play([0, 1, 0, 1]).at(4000).reveal(4, 2, 1).clear(3).at(8000);
    expect(round.result?.seats).toMatchObject([
      { team: 0, place: 2, contribution: 0 },
      { team: 1, place: 1, contribution: 1, stats: { time: 4000 } },
      { team: 0, place: 2, contribution: 0 },
      { team: 1, place: 1, contribution: 3, stats: { time: 4000 } },
    ]);
  });

  test('sees its own cursors and points, even from a frozen player, and no rival does until they have cleared', () => {
    const round = play([0, 0, 1]).at(700).reveal(3, 2).act(Action.Point, cellAt(1, 3)).act(Action.Hover, cellAt(0, 3));
    const part = { cursor: cellAt(0, 3), point: { cell: cellAt(1, 3), at: 700 } };
    expect(round.view(1).sweepers[0]?.part).toMatchObject(part);
    for (const seat of [2, null]) expect(round.view(seat).sweepers[0]).not.toHaveProperty('part');
    expect(round.clear(2).view(2).sweepers[0]).toMatchObject({ part, rows: round.rows(0) });
  });

  test('that has no rival can be watched, with nothing sent ahead', () => {
    const round = play([0, 0]).reveal(4, 2, 1);
    expect(round.view(null)).toMatchObject({ ahead: null, sweepers: [{ rows: round.rows() }, { rows: null }] });
  });

  test('takes a latecomer if it is the smallest that is still playing', () => {
    const teamOfLatecomer = (round: TestRound) => round.submit({ kind: 'join' }, 3).view().sweepers[3]?.team;
    expect(teamOfLatecomer(play([0, 0, 1]))).toBe(1);
    expect(teamOfLatecomer(play([0, 0, 1]).at(5000).clear(2))).toBe(0);
    expect(teamOfLatecomer(play([0, 1, 1]).submit({ kind: 'leave' }, 1).submit({ kind: 'leave' }, 2))).toBe(1);
  });

  test('plays on without a leaver, who has quit, and is not waited for once it is empty', () => {
    const round = play([0, 0, 1]).submit({ kind: 'leave' }, 1).submit({ kind: 'leave' }, 2).at(3000).clear();
    expect(round.result?.seats.map(({ place, isDone }) => [place, isDone])).toEqual([
      [1, true],
      [1, false],
      [2, false],
    ]);
  });
});

describe('two clicks on one cell', () => {
  test('leave one flag, which it takes another action to remove', () => {
    const round = play([0, 0]).flag(3, 2, 0).flag(3, 2, 1).flag(3, 2, 0);
    expect(round.rows()?.[2]).toBe('112F#');
    expect(round.act(Action.Unflag, cellAt(3, 2), 1).act(Action.Unflag, cellAt(3, 2), 0).rows()?.[2]).toBe('112##');
  });

  test('cost the second opener nothing, not even efficiency', () => {
    const round = play([0, 0]).reveal(0, 3, 1).reveal(4, 2, 0).reveal(4, 2, 1).submit({ kind: 'timeOut' });
    expect(round.result?.seats.map(({ stats }) => stats.ioe)).toEqual([1000, 1000]);
  });

  test('on a mine freeze only its finder, while the rest play on', () => {
    const round = play([0, 0]).at(100).reveal(3, 2, 1).reveal(3, 2, 0).reveal(4, 2, 0).reveal(0, 3, 1);
    expect(freezes(round)).toEqual([0, 5100]);
    expect(round.rows()?.slice(2)).toEqual(['112X2', '#####']);
  });
});

describe('a chord that sets off a mine', () => {
  test("freezes nobody if the wrong flag was a teammate's, whose coach then has the mine", () => {
    const round = play([0, 0]).flag(4, 2, 1).chord(3, 1, 0);
    expect(freezes(round)).toEqual([0, 0]);
    expect(round.view().sweepers.map(({ minesHit }) => minesHit)).toEqual([0, 1]);
    const { seats } = reviewRound(round.submit({ kind: 'timeOut' }).referee.recording());
    expect(seats.map(({ hits }) => hits.map(({ cell }) => cell))).toEqual([[], [cellAt(3, 2)]]);
  });

  test("freezes its player if the wrong flag was their own, though a teammate's click agreed with it", () => {
    expect(freezes(play([0, 0]).flag(4, 2, 0).flag(4, 2, 1).chord(3, 1, 0))).toEqual([5000, 0]);
  });
});

test("a screen predicts any of its seats' actions, and the server takes none of it back", () => {
  const move = fc.tuple(fc.nat(1), fc.nat(Action.Point), fc.nat());
  const property = fc.property(fc.string(), fc.array(move, { minLength: 30 }), (seed, moves) => {
    const round = dealt([0, 0], [0, 0], seed);
    const grid = createGrid(round.level);
    for (const [seat, action, choice] of moves) {
      const predicted = copyPlain(round.at(round.referee.match.now + 1500).view());
      const before = fromRows(round.rows() ?? []);
      const near = [...before.keys()].filter((cell) => grid.around(cell).some((other) => isNumber(before[other])));
      const value = near[choice % near.length] ?? 0;
      boardRules.predict(predicted, { kind: 'action', action, value }, round.referee.match.now, seat);
      const [guessed, { sweepers }] = [predicted.sweepers, round.act(action, value, seat).view()];
      expect(guessed[seat]?.part?.cursor).toBe(sweepers[seat]?.part?.cursor);
      if (fromRows(guessed[0]?.rows ?? []).includes(Face.Pending)) continue;
      expect([guessed[0]?.rows, guessed[0]?.owners]).toEqual([sweepers[0]?.rows, sweepers[0]?.owners]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('the board grows with the largest team, as dense as before', () => {
  const sizeFor = (levelId: string, teams: number[]) => {
    const { width, height, mines } = deal(levelId, teams);
    return `${width}x${height} ${mines.length}`;
  };
  expect(sizeFor('medium', [0])).toBe('16x16 40');
  expect(sizeFor('medium', [0, 1, 0, 1])).toBe('16x16 40');
  expect(sizeFor('medium', [0, 1, 0, 1, 0])).toBe('24x16 60');
  expect(sizeFor('medium', [0, 0, 0, 0])).toBe('30x17 80');
  expect(sizeFor('hard', new Array(8).fill(0))).toBe('60x32 396');
  expect(sizeFor('custom', [0, 0, 0, 0])).toBe('24x20 85');
});

test('a row goes to those of a team who saw it through, unless a bot or a latecomer helped', () => {
  const runsOf = (round: TestRound) => {
    const { result } = round.at(25_000).clear().at(2_000_000);
    return result && boardGame.runs(round.referee.setup, result);
  };
  expect(runsOf(dealt([0, 0, 0], [0, 0, 0]).submit({ kind: 'leave' }, 1))).toEqual([
    { boardId: 'minefield.teams.medium.s1', seats: [0, 2], value: 25_000 },
  ]);
  expect(runsOf(dealt([0, 1], [0, 0]))).toEqual([]);
  expect(runsOf(dealt([0, 0], [0, 0]).submit({ kind: 'join' }, 2))).toEqual([]);
});

describe('bots', () => {
  test('clear a board together, and all take part', () => {
    const { result } = dealt([1, 2, 3, 3], [0, 0, 0, 0]).at(1_000_000);
    expect(result?.finished).toBe(true);
    for (const { contribution } of result?.seats ?? []) expect(contribution).toBeGreaterThan(0);
  });

  /** A person who keeps busy with one flag, next to the opening and on a safe cell. */
  function dither(round: TestRound, untilMs: number): number {
    const faces = fromRows(round.rows() ?? []);
    const cell = fromRows(round.view().ahead ?? []).findIndex(isNumber);
    for (let now = 0; now < untilMs; now += 2000) round.at(now).act(Action.Unflag, cell).act(Action.Flag, cell);
    const after = fromRows(round.rows() ?? []);
    expect(after.filter(isNumber).length).toBeGreaterThan(faces.filter(isNumber).length);
    return cell;
  }

  test("keep away from a person's cursor, point when they are stuck, and in the end lift a wrong flag", () => {
    const round = dealt([0, 3], [0, 0]);
    const touched: number[] = [];
    round.referee.onInput = ({ seat, input }) => seat === 1 && input.kind === 'action' && touched.push(input.value);
    const cell = dither(round, 200_000);
    expect(Math.min(...touched.map((each) => distanceBetween(round.level, each, cell)))).toBeGreaterThan(ROOM.cells);

    const { point } = round.at(198_000 + ROOM.keptForMs - 1).view().sweepers[1]?.part ?? {};
    expect(point?.at).toBeGreaterThanOrEqual(198_000 + ROOM.hintAfterMs);
    expect(round.level.mines).not.toContain(point?.cell);
    expect(round.at(1_000_000).result?.finished).toBe(true);
  });

  test('slow down while they are ahead of the people in their team', () => {
    const solvedBy = (round: TestRound) => round.at(10_000).view(1).sweepers[1]?.part?.solved ?? 0;
    const alone = dealt([0, 3], [0, 0]).submit({ kind: 'leave' });
    expect(solvedBy(dealt([0, 3], [0, 0]))).toBeLessThan(solvedBy(alone) / 2);
  });
});
