import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import { describeJsonFault } from '../../level-files/json.ts';
import { clip } from '../../level-files/text.ts';
import { boardFrom, type Coordinates } from './coordinates.ts';
import { createGrid, placeOf } from './grid.ts';
import { layOut } from './layout.ts';
import { LONGEST_LOADED_SIDE } from './levels.ts';
import type { Level } from './types.ts';

const LONGEST_QUOTE = 40;

const Side = z.int(`a whole number from 1 to ${LONGEST_LOADED_SIDE}`).min(1).max(LONGEST_LOADED_SIDE);
const Pair = z.tuple([z.int('a whole number'), z.int('a whole number')], 'a pair such as [3, 0]');
const BoardJson = z.object(
  { width: Side, height: Side, mines: z.array(Pair, 'a list of [x, y] pairs'), start: Pair.nullish() },
  'an object with width, height and mines',
);

/** What `tricade minefield generate` prints for a board. */
export function boardToJson(board: Level) {
  const { width, height, mines, start } = board;
  return {
    width,
    height,
    mines: mines.map((mine) => placeOf(board, mine)),
    start: start === null ? null : placeOf(board, start),
    bbbv: layOut(createGrid(board), mines).bbbv,
  };
}

/** Reads one board, an array of them, or one on each line. `start` takes the place of their own. */
export function readBoardsJson(text: string, start: Coordinates | null = null): Level[] {
  const values = valuesIn(text);
  if (values.length === 0) throw new Refusal('This file holds no board.');
  return values.map((value, index) => {
    try {
      return readBoard(value, start);
    } catch (error) {
      throw error instanceof Refusal && values.length > 1 ? new Refusal(`Board ${index + 1}: ${error.message}`) : error;
    }
  });
}

function readBoard(value: unknown, start: Coordinates | null): Level {
  const { data, error } = BoardJson.safeParse(value, { reportInput: true });
  if (data) return boardFrom(data, data.mines, start ?? data.start ?? null);
  const [{ path, message, input }] = error.issues as [z.core.$ZodIssue];
  const found = clip(JSON.stringify(input) ?? 'left out', LONGEST_QUOTE);
  throw new Refusal(
    `${path.length > 0 ? `The board's ${z.core.toDotPath(path)}` : 'A board'} must be ${message}, not ${found}.`,
  );
}

function valuesIn(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (cause) {
    const lines = text.split(/\r\n?|\n/);
    // Only a file whose first line is a whole object can be one board to a line.
    if (!/^(\{.*\})?$/.test(lines.find((line) => line.trim())?.trim() ?? '')) {
      throw new Refusal(`This file is not a whole MBF board, and as JSON it ${describeJsonFault(text)}.`, { cause });
    }
    return lines.flatMap((line, index) => (line.trim() ? [parseLine(line, index + 1)] : []));
  }
}

function parseLine(line: string, number: number): unknown {
  try {
    return JSON.parse(line.trim());
  } catch (cause) {
    throw new Refusal(`This file's JSON ${describeJsonFault(line, number)}.`, { cause });
  }
}
