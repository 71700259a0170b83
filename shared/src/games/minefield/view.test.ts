import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyPlain } from '../../engine/plain.ts';
import { createRandom, shuffle } from '../../engine/random.ts';
import { select } from '../../engine/selection.ts';
import { boardGame } from './board-game.ts';
import { boardRules } from './board-rules.ts';
import { Face, fromRows, isNumber } from './faces.ts';
import { createGrid } from './grid.ts';
import { Action } from './moves.ts';
import { rowsOf, TestRound } from './testing/drawn-round.ts';
import type { View } from './types.ts';

const STAIRS = `
  S.....
  ......
  ...*..
  ..*..*
  .*..*.`;

const hardBoard = (seed: string) => boardGame.deal(select(boardGame, { levelId: 'hard' }), seed);
const cellData = ({ sweepers, ahead, start }: View) => ({ rows: sweepers.map(({ rows }) => rows), ahead, start });

test('a player is sent two steps of what single numbers prove, and not the third', () => {
  const round = new TestRound('S..** ...*. ..**. .....', { mode: 'race' });
  expect(round.rows()).toEqual(rowsOf('002## 014## 01### 01###'));
  // The ones prove the first cell of the bottom row safe, its 2 the next, and that one's 2 the right-hand edge.
  expect(round.view().ahead).toEqual(rowsOf('##### ##### ##### ##22#'));
  expect(round.reveal(2, 3).view().ahead).toEqual(rowsOf('##### ##### ####2 ###21'));
});

test('flags, right or wrong, fetch nothing more', () => {
  const round = new TestRound(STAIRS, { mode: 'race' });
  const { ahead } = round.view();
  expect(round.flag(3, 2).flag(4, 3).flag(0, 4).view().ahead).toEqual(ahead);
});

test('nothing is sent ahead before the clock starts', () => {
  expect(new TestRound(STAIRS, { mode: 'noguess' }).view().ahead?.join('')).toMatch(/^#+$/);
});

test('boards that agree on the opened cells and the next two steps look the same, to a returner too', () => {
  const property = fc.property(fc.string(), fc.nat(40), (seed, clicks) => {
    const level = hardBoard(seed);
    const grid = createGrid(level);
    const round = new TestRound(level, { mode: 'race', seats: [0, 0] });
    const clicked = Array.from({ length: clicks }, () => {
      const cell = Math.max(0, fromRows(round.view().ahead ?? []).findIndex(isNumber));
      round.act(Action.Reveal, cell);
      return cell;
    });

    const [shown, ahead] = [fromRows(round.rows() ?? []), fromRows(round.view().ahead ?? [])];
    const isSent = (cell: number) => isNumber(shown[cell]) || isNumber(ahead[cell]) || shown[cell] === Face.Exploded;
    const free = [...shown.keys()].filter((cell) => !isSent(cell) && !grid.around(cell).some(isSent));
    const kept = level.mines.filter((mine) => !free.includes(mine));
    const moved = shuffle(createRandom(seed), free).slice(0, level.mines.length - kept.length);
    const twin = new TestRound({ ...level, mines: [...kept, ...moved] }, { mode: 'race', seats: [0, 0] });
    for (const cell of clicked) twin.act(Action.Reveal, cell);

    expect(moved.some((mine) => !level.mines.includes(mine))).toBe(true);
    expect(cellData(twin.view())).toEqual(cellData(round.view()));
    expect(cellData(twin.submit({ kind: 'leave' }).submit({ kind: 'join' }).view())).toEqual(cellData(round.view()));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("rivals and watchers get no cell of a player's until the round ends, even once that player has finished", () => {
  const round = new TestRound(STAIRS, { mode: 'race', seats: [0, 0] });
  const before = cellData(round.view(1));
  round.reveal(3, 2).at(5000).clear();
  expect(cellData(round.view(1))).toEqual(before);
  expect(before.rows[0]).toBeNull();
  expect(cellData(round.view(null))).toEqual({ rows: [null, null], ahead: null, start: null });
  expect(round.clear(1).view(null).sweepers[0]?.rows?.[2]).toBe('012X21');
});

test('whoever has cleared a race sees the other boards as they are played, and none of their look-ahead', () => {
  const round = new TestRound(STAIRS, { mode: 'race', seats: [0, 0] }).at(5000).clear();
  expect(round.flag(0, 4, 1).view(0).sweepers[1]?.rows).toEqual(round.rows(1));
  expect(round.view(0).ahead).toBeNull();
});

test('a player who is out sees no more mines while others play on', () => {
  const round = new TestRound(STAIRS, { mode: 'race', seats: [0, 0], options: { suddenDeath: 1 } }).reveal(3, 2);
  expect(round.rows()?.join('')).not.toContain('*');
  expect(round.view().sweepers[1]?.rows).toBeNull();
});

test('a daily stays sealed after its end', () => {
  const round = new TestRound(STAIRS, { mode: 'daily' }).reveal(0, 0).flag(0, 4).reveal(3, 2);
  expect(round.result).not.toBeNull();
  expect(round.rows()).toEqual(rowsOf('000000 001110 012X21 12#### F#####'));
  expect(round.view().ahead).toBeNull();
  expect(cellData(round.view(null))).toEqual({ rows: [null], ahead: null, start: null });
});

test('a prediction never shows a face that the server then takes back', () => {
  const move = fc.tuple(fc.constantFrom(Action.Reveal, Action.Flag, Action.Chord), fc.nat());
  const property = fc.property(fc.string(), fc.array(move, { minLength: 30 }), (seed, moves) => {
    const round = new TestRound(hardBoard(seed), { mode: 'race' });
    const grid = createGrid(round.level);
    for (const [action, choice] of moves) {
      const predicted = copyPlain(round.view());
      const before = fromRows(round.rows() ?? []);
      const near = [...before.keys()].filter((cell) => grid.around(cell).some((other) => isNumber(before[other])));
      const value = near[choice % near.length] ?? 0;
      boardRules.predict(predicted, { kind: 'action', action, value }, round.referee.match.now);
      const after = fromRows(round.act(action, value).rows() ?? []);
      const guessed = fromRows(predicted.sweepers[0]?.rows ?? []);
      if (!guessed.includes(Face.Pending)) expect(guessed).toEqual(after);
      expect(guessed.every((face, cell) => [after[cell], before[cell], Face.Pending].includes(face))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
