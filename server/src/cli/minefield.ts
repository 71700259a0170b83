import { randomBytes } from 'node:crypto';
import { extname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createRandom } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { analyse } from '#shared/games/minefield/analysis.ts';
import { boardToJson, readBoardsJson } from '#shared/games/minefield/board-json.ts';
import { type Coordinates, cellOnBoard } from '#shared/games/minefield/coordinates.ts';
import { NoGuessDealer } from '#shared/games/minefield/dealer.ts';
import { middleOf } from '#shared/games/minefield/grid.ts';
import { LONGEST_SIDE } from '#shared/games/minefield/levels.ts';
import { isMbf, readMbf } from '#shared/games/minefield/mbf.ts';
import { textOf } from '#shared/level-files/text.ts';
import { printLine, readInput } from './io.ts';

const SEED_BYTES = 16;
/** About twenty thousand Hard boards. */
const MAX_FILE_BYTES = 16 * 1024 * 1024;

interface GenerateOptions {
  width: number;
  height: number;
  mines: number;
  start?: Coordinates;
  count: number;
  seed?: string;
}

export async function generateBoards({ width, height, mines, start, count, seed }: GenerateOptions): Promise<void> {
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new Refusal(`Boards are dealt up to ${LONGEST_SIDE}x${LONGEST_SIDE}, not ${width}x${height}.`);
  }
  const dimensions = { width, height, mineCount: mines };
  const dealer = new NoGuessDealer(dimensions, start ? cellOnBoard(dimensions, start, 'start') : middleOf(dimensions));
  const random = createRandom(seed ?? randomBytes(SEED_BYTES).toString('hex'));
  for (let dealt = 0; dealt < count; dealt++) {
    printLine(boardToJson(dealer.deal(random)));
    await nextTurn(); // So that a reader who has had enough, such as `head`, is noticed.
  }
}

export async function analyseBoards(path: string, { start }: { start?: Coordinates }): Promise<void> {
  const file = await readInput(path, MAX_FILE_BYTES);
  const boards =
    extname(path).toLowerCase() === '.mbf' || isMbf(file)
      ? [readMbf(file, start)]
      : readBoardsJson(textOf(file, 'This file is neither a whole MBF board nor JSON'), start);
  for (const board of boards) printLine(analyse(board));
}
