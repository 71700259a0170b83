import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../engine/refusal.ts';
import { boardToJson, readBoardsJson } from './board-json.ts';
import { levelSchema } from './level-schema.ts';
import { drawLevel } from './testing/drawn-round.ts';

const BOARD = drawLevel('S..* .... ..*.');
const LINE = JSON.stringify(boardToJson(BOARD));

test('a board is written with its places as x and y, and its 3BV', () => {
  expect(LINE).toBe('{"width":4,"height":3,"mines":[[3,0],[2,2]],"start":[0,0],"bbbv":3}');
});

test.each([
  ['one line', LINE, 1],
  ['indented, with CRLF', JSON.stringify(boardToJson(BOARD), null, 2).replaceAll('\n', '\r\n'), 1],
  ['an array', `[${LINE},${LINE}]`, 2],
  ['one to a line, with blank lines', `\r\n${LINE}\r\n\r\n${LINE}\r\n`, 2],
])('%s reads back', (_, text, count) => {
  expect(readBoardsJson(text)).toEqual(new Array(count).fill(BOARD));
});

test("a start that is given takes the place of the file's", () => {
  expect(readBoardsJson(LINE, [1, 2])[0]?.start).toBe(9);
  expect(() => readBoardsJson(LINE, [3, 0])).toThrow('The start at 3,0 is a mine.');
});

test.each([
  [' \n', 'This file holds no board.'],
  ['mines', 'This file is not a whole MBF board, and as JSON it goes wrong on line 1, column 1.'],
  [`\n  // Saved today\n${LINE}`, 'it goes wrong on line 2, column 3.'],
  ['7', 'A board must be an object with width, height and mines, not 7.'],
  [`${LINE}\n{"width"`, 'JSON stops short on line 2.'],
  ['{"width":300,"height":2,"mines":[]}', "The board's width must be a whole number from 1 to 255, not 300."],
  ['{"width":3,"height":2,"mines":[[0,0],[1]]}', "The board's mines[1] must be a pair such as [3, 0], not [1]."],
  [`${LINE}\n{"width":3,"height":2,"mines":[[0,2]]}`, 'Board 2: The mine at 0,2 is off the 3x2 board'],
])('%j is refused with the cause', (text, cause) => {
  expect(() => readBoardsJson(text)).toThrow(cause);
});

test('any text is refused, or gives boards that can be played', () => {
  const damaged = fc
    .tuple(fc.nat(LINE.length), fc.string({ maxLength: 2 }))
    .map(([at, text]) => LINE.slice(0, at) + text + LINE.slice(at + 1));
  const property = fc.property(fc.oneof(fc.string(), fc.json(), damaged), (text) => {
    try {
      for (const board of readBoardsJson(text)) levelSchema.parse(board);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});
