import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analyse } from '#shared/games/minefield/analysis.ts';
import type { Coordinates } from '#shared/games/minefield/coordinates.ts';
import { doubtOf } from '#shared/games/minefield/doubt.ts';
import { placeOf } from '#shared/games/minefield/grid.ts';
import { readMbf, writeMbf } from '#shared/games/minefield/mbf.ts';
import { OFF_BOARD } from '#shared/games/minefield/moves.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import {
  HAS_MINEFIELD_DATA,
  inputsOf,
  levelOf,
  MINEFIELD_DATA,
  NEEDS_MINEFIELD_DATA,
  type PublicBoard,
  RECORDED_WINS,
  readMinefieldData,
} from '../support/minefield-data.ts';
import { countInstantReveals } from '../support/minefield-latency.ts';

const ACTION_NAMES = ['reveal', 'flag', 'chord', 'chord'];
const BOARDS = readMinefieldData<PublicBoard & { id: string; bbbv: number; openings: number }>('boards.json');
const VERDICTS = readMinefieldData<PublicBoard & { start: Coordinates; solvable: boolean }>('noguess.json');

describe.skipIf(!HAS_MINEFIELD_DATA)(`Minefield against public records (${NEEDS_MINEFIELD_DATA})`, () => {
  test('3BV and openings agree on all 30 boards', () => {
    expect(BOARDS).toHaveLength(30);
    expect(BOARDS.map((board) => analyse(levelOf(board)))).toMatchObject(
      BOARDS.map(({ bbbv, openings }) => ({ bbbv, openings })),
    );
  });

  test('the solver agrees with all 30 no-guess verdicts', () => {
    expect(VERDICTS).toHaveLength(30);
    expect(VERDICTS.map((board) => analyse(levelOf(board, board.start)).noGuess)).toEqual(
      VERDICTS.map(({ solvable }) => solvable),
    );
  });

  test.each(['board-12-8x30-30', 'board-22-30x16-99', 'board-30-60x36-540'])(
    '%s.mbf reads, and writes back',
    (name) => {
      const file = readFileSync(join(MINEFIELD_DATA, `${name}.mbf`));
      const board = readMbf(file);
      const expected = levelOf(BOARDS.find(({ id }) => name.startsWith(id)) as PublicBoard);
      expect({ ...board, mines: new Set(board.mines) }).toEqual({ ...expected, mines: new Set(expected.mines) });
      expect(file.equals(writeMbf(board))).toBe(true);
    },
  );

  test.each(RECORDED_WINS)("$id's mouse events make its actions, and win on the last with its figures", (win) => {
    const inputs = inputsOf(win);
    const onBoard = inputs.filter(({ input }) => input.value !== OFF_BOARD);
    expect(
      onBoard.map(({ atMs, input }) => [atMs, ACTION_NAMES[input.action], ...placeOf(win.board, input.value)]),
    ).toEqual(win.actions);

    const round = new TestRound(levelOf(win.board));
    for (const { atMs, input } of inputs) round.at(atMs).submit(input);
    const { left, right, chord } = win.clicks;
    expect(round.result?.seats[0]?.stats).toMatchObject({
      time: win.timeMs,
      bbbv: win.bbbv,
      ioe: Math.round((1000 * win.bbbv) / (left + right + chord)),
      noFlags: Number(win.noFlags),
    });
    expect(doubtOf(win.bbbv, win.timeMs)).toBeUndefined();
  });

  test('at a round trip of 150 ms, nine in ten opening clicks show their numbers at once', () => {
    const { instant, opening } = countInstantReveals(RECORDED_WINS, 150);
    expect(instant / opening).toBeGreaterThanOrEqual(0.9);
  });
});
