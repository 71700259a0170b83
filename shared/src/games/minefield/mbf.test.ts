import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../engine/refusal.ts';
import { analyse, suggestStart } from './analysis.ts';
import { levelSchema } from './level-schema.ts';
import { isMbf, readMbf, writeMbf } from './mbf.ts';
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

test.each(['03 02 00 01 02 00', '\ufeff030200010200\r\n', '0x03, 0x02,\n0x00, 0x01, 0x02, 0X00'])(
  '%j is a board in hex',
  (text) => {
    const file = new TextEncoder().encode(text);
    expect([isMbf(file), readMbf(file)]).toEqual([true, readMbf(Uint8Array.of(3, 2, 0, 1, 2, 0))]);
  },
);

test('any hex is refused, or is the board that its bytes are', () => {
  const outcomeOf = (file: Uint8Array) => {
    try {
      return readMbf(file);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  };
  const boards = fc
    .uint8Array({ max: 12, minLength: 2, maxLength: 9 })
    .map(([width = 0, height = 0, ...mines]) => Buffer.of(width, height, 0, mines.length >> 1, ...mines));
  const property = fc.property(boards, (bytes) => {
    expect(outcomeOf(Buffer.from(bytes.toString('hex')))).toEqual(outcomeOf(bytes));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
