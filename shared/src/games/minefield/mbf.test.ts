import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../engine/refusal.ts';
import { analyse, suggestStart } from './analysis.ts';
import { levelSchema } from './level-schema.ts';
import { readMbf, writeMbf } from './mbf.ts';
import { drawLevel, TestRound } from './testing/drawn-round.ts';

test('a board is written as its size, its mine count and each x and y, and reads back', () => {
  const board = drawLevel('..* *..');
  expect([...writeMbf(board)]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
  const large = { ...board, width: 255, height: 9, mines: [...new Array(300).keys()] };
  expect(readMbf(writeMbf(large))).toEqual(large);
});

test.each([
  [[], 'only 0 bytes'],
  [[3, 2, 0, 2, 2, 0], '2 mines take 8 bytes, and it has 6'],
  [[3, 2, 0, 1, 3, 0], 'The mine at 3,0 is off the 3x2 board'],
  [[3, 2, 0, 2, 1, 1, 1, 1], 'The mine at 1,1 is listed twice'],
  [[0, 2, 0, 0], 'has no safe cell'],
])('the bytes %j are refused with the cause', (bytes, cause) => {
  expect(() => readMbf(Uint8Array.from(bytes))).toThrow(cause);
});

test('any bytes are refused, or are a board that can be analysed and played', () => {
  const wellFormed = fc
    .tuple(fc.nat(9), fc.nat(9), fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 6 }))
    .map(([width, height, mines]) => Uint8Array.from([width, height, 0, mines.length, ...mines.flat()]));
  const property = fc.property(fc.oneof(fc.uint8Array(), wellFormed), (bytes) => {
    try {
      const board = levelSchema.parse(readMbf(bytes));
      const { bbbv } = analyse({ ...board, start: suggestStart(board) });
      expect(new TestRound(board).clear().result?.seats[0]?.stats.bbbv).toBe(bbbv);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
