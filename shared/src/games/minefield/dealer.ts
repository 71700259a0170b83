import { type Random, randomBetween } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { createGrid, type Grid } from './grid.ts';
import { layOut } from './layout.ts';
import type { Dimensions } from './levels.ts';
import { repair } from './solver/repair.ts';
import { Trial } from './solver/trial.ts';
import type { Level } from './types.ts';

/** A cell and the eight around it. */
export const OPENING_CELLS = 9;

const DEALING_AGAIN = {
  /** Just above Hard. Denser boards are so seldom free of guesses that their mines are moved instead. */
  mostMinesPerCell: 0.21,
  /** In cells dealt. On Hard that is 200 deals, of which one in six is no-guess. */
  mostWork: 96_000,
} as const;

/** How often to move mines into a no-guess board, only to find it too easy, before giving up. */
const MOST_REPAIRS = 3;

/** Shuffles only as much of `cells` as it returns. */
function drawCells(random: Random, cells: number[], count: number): number[] {
  for (let index = 0; index < count; index++) {
    const other = randomBetween(random, index, cells.length - 1);
    const drawn = cells[other] as number;
    cells[other] = cells[index] as number;
    cells[index] = drawn;
  }
  return cells.slice(0, count);
}

export function whyMinesDoNotFit({ width, height, mineCount }: Dimensions, keptClear: number): string | null {
  const room = Math.max(0, width * height - keptClear);
  if (mineCount <= room) return null;
  const reason = keptClear === 1 ? 'one cell must be safe' : 'the first cell and those around it stay clear';
  return `A board of ${width}x${height} holds at most ${room} mines, not ${mineCount}, because ${reason}.`;
}

function checkRoom(dimensions: Dimensions, keptClear: number): void {
  const problem = whyMinesDoNotFit(dimensions, keptClear);
  if (problem) throw new Refusal(problem);
}

/** Any layout at all, with no promise that it can be solved. */
export function dealClassic(dimensions: Dimensions, isFirstClickSafe: boolean, random: Random): Level {
  const { width, height, mineCount } = dimensions;
  checkRoom(dimensions, isFirstClickSafe ? OPENING_CELLS : 1);
  const cells = [...new Array(width * height).keys()];
  const drawn = drawCells(random, cells, mineCount + (isFirstClickSafe ? OPENING_CELLS : 0));
  return { width, height, mines: drawn.slice(0, mineCount), spares: drawn.slice(mineCount), start: null };
}

/** Deals boards that can be cleared from `start`, which is a zero, without a guess. */
export class NoGuessDealer {
  private readonly grid: Grid;
  private readonly mineCount: number;
  private readonly start: number;
  private readonly trial: Trial;
  /** The cells that may hold a mine. */
  private readonly room: number[];

  constructor(dimensions: Dimensions, start: number) {
    this.grid = createGrid(dimensions);
    this.mineCount = dimensions.mineCount;
    this.start = start;
    const opening = [start, ...this.grid.around(start)];
    checkRoom(dimensions, opening.length);
    this.trial = new Trial(this.grid, this.mineCount);
    this.room = [...new Array(this.grid.cellCount).keys()].filter((cell) => !opening.includes(cell));
  }

  /** Where dealing again is quick, as on the standard levels, every such board is equally likely. */
  deal(random: Random, leastBbbv = 1): Level {
    const { grid, mineCount, start, trial } = this;
    const { width, height, cellCount } = grid;
    const isSparse = mineCount <= cellCount * DEALING_AGAIN.mostMinesPerCell;
    const deals = isSparse ? Math.floor(DEALING_AGAIN.mostWork / cellCount) : 0;
    let fault = 'every one found needs a guess; try fewer mines';

    for (let attempt = 0; attempt < deals + MOST_REPAIRS; attempt++) {
      trial.lay(drawCells(random, this.room, mineCount));
      if (attempt < deals && !trial.playFrom(start, 'exact')) continue;
      if (attempt >= deals && !repair(trial, start, random)) break;
      const mines = trial.mines();
      if (layOut(grid, mines).bbbv >= leastBbbv) return { width, height, mines, spares: [], start };
      fault = `the first click all but clears every one found; try ${isSparse ? 'more' : 'fewer'} mines`;
    }
    throw new Refusal(`No ${width}x${height} no-guess board with ${mineCount} mines could be made: ${fault}.`);
  }
}
