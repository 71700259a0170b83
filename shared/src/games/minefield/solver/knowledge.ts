import type { Grid } from '../grid.ts';
import { type Clue, solveExactly, type Verdict } from './exact.ts';

export interface Square {
  readonly cell: number;
  readonly around: Square[];
  isKnown: boolean;
  /** It is open, so its number can be used. */
  isClue: boolean;
  /** Its number, if it is a clue, less the known mines around it. */
  missing: number;
  unknownAround: number;
  isDueSingle: boolean;
  isDuePair: boolean;
}

/** How hard a deduction is: from one number, from two that overlap, or from all of them and the mine count. */
export type Depth = 'single' | 'pair' | 'exact';

/** Counting mines along more clues than this is slow enough to be worth trying without first. */
const LONG_FRONTIER = 200;

const isUnknown = (square: Square) => !square.isKnown;

/** What follows from the open numbers. It is never told where a mine is that a player could not see. */
export class Knowledge {
  readonly squares: Square[];
  /** Proven, in order. Whoever opens a safe cell reports its number with `learnNumber`. */
  readonly safe: number[] = [];
  readonly mines: number[] = [];
  unknownCount = 0;
  /** The last exact deduction gave up. */
  isTangled = false;
  private readonly mineCount: number;
  /** Clues that have changed since each rule last looked at them. */
  private readonly dueSingle: Square[] = [];
  private readonly duePair: Square[] = [];

  constructor(grid: Grid, mineCount: number) {
    this.mineCount = mineCount;
    this.squares = Array.from({ length: grid.cellCount }, (_, cell) => ({
      cell,
      around: [],
      isKnown: false,
      isClue: false,
      missing: 0,
      unknownAround: 0,
      isDueSingle: false,
      isDuePair: false,
    }));
    for (const { cell, around } of this.squares) around.push(...grid.around(cell).map((other) => this.at(other)));
    this.forget();
  }

  get minesLeft(): number {
    return this.mineCount - this.mines.length;
  }

  at(cell: number): Square {
    return this.squares[cell] as Square;
  }

  forget(): void {
    for (const square of this.squares) {
      square.isKnown = square.isClue = square.isDueSingle = square.isDuePair = false;
      square.missing = 0;
      square.unknownAround = square.around.length;
    }
    for (const list of [this.safe, this.mines, this.dueSingle, this.duePair]) list.length = 0;
    this.unknownCount = this.squares.length;
  }

  learn(square: Square, isMine: boolean): void {
    if (square.isKnown) return;
    square.isKnown = true;
    this.unknownCount--;
    (isMine ? this.mines : this.safe).push(square.cell);
    for (const other of square.around) {
      other.unknownAround--;
      if (isMine) other.missing--;
      if (other.isClue) this.revisit(other);
    }
  }

  learnNumber(cell: number, number: number): void {
    const square = this.at(cell);
    this.learn(square, false);
    square.isClue = true;
    this.raiseNumber(square, number);
  }

  /** A generator that moves a mine changes the numbers around it. */
  raiseNumber(clue: Square, by: number): void {
    clue.missing += by;
    this.revisit(clue);
  }

  /** Learns something, by the easiest rule that can and none harder than `limit`. Null if none can. */
  deduce(limit: Depth): Depth | null {
    if (this.unknownCount === 0) return null;
    if (this.bySingles()) return 'single';
    if (limit !== 'single' && this.byPair()) return 'pair';
    return limit === 'exact' && this.byEverything() ? 'exact' : null;
  }

  /** The open numbers that still touch an unknown cell. */
  frontier(): Square[] {
    return this.squares.filter(({ isClue, unknownAround }) => isClue && unknownAround > 0);
  }

  private revisit(clue: Square): void {
    if (clue.isDueSingle || clue.unknownAround === 0) return;
    clue.isDueSingle = true;
    this.dueSingle.push(clue);
  }

  private bySingles(): boolean {
    const before = this.unknownCount;
    for (let clue = this.dueSingle.pop(); clue; clue = this.dueSingle.pop()) {
      clue.isDueSingle = false;
      if (clue.unknownAround === 0) continue;
      if (clue.missing === 0 || clue.missing === clue.unknownAround) {
        const areMines = clue.missing > 0;
        for (const square of clue.around) this.learn(square, areMines);
      } else if (!clue.isDuePair) {
        clue.isDuePair = true;
        this.duePair.push(clue);
      }
    }
    const { minesLeft } = this;
    if (minesLeft === 0 || minesLeft === this.unknownCount) {
      for (const square of this.squares) this.learn(square, minesLeft > 0);
    }
    return this.unknownCount < before;
  }

  private byPair(): boolean {
    for (let clue = this.duePair.pop(); clue; clue = this.duePair.pop()) {
      clue.isDuePair = false;
      if (clue.unknownAround === 0) continue;
      for (const shared of clue.around) {
        if (shared.isKnown) continue;
        for (const other of shared.around) {
          if (other.isClue && other !== clue && this.compare(clue, other)) {
            this.revisit(clue);
            return true;
          }
        }
      }
    }
    return false;
  }

  /** If one clue needs more mines than the other by just as many cells as it has to itself, those hold them. */
  private compare(first: Square, second: Square): boolean {
    let sharedCount = 0;
    for (const square of first.around) if (!square.isKnown && second.around.includes(square)) sharedCount++;
    if (first.unknownAround === sharedCount && second.unknownAround === sharedCount) return false;
    const surplus = first.missing - second.missing;
    const isFirstFull = surplus === first.unknownAround - sharedCount;
    if (!isFirstFull && -surplus !== second.unknownAround - sharedCount) return false;
    for (const square of first.around) if (!second.around.includes(square)) this.learn(square, isFirstFull);
    for (const square of second.around) if (!first.around.includes(square)) this.learn(square, !isFirstFull);
    return true;
  }

  private byEverything(): boolean {
    const clues = this.frontier().map(clueOf);
    if (clues.length > LONG_FRONTIER && this.accept(solveExactly(clues, null))) return true;
    return this.accept(solveExactly(clues, { cellCount: this.unknownCount, mines: this.minesLeft }));
  }

  private accept(verdict: Verdict | null): boolean {
    const before = this.unknownCount;
    this.isTangled = verdict === null;
    if (!verdict) return false;
    if (verdict.elsewhere !== 'unknown') {
      for (const square of this.squares.filter(isBeyondFrontier)) this.learn(square, verdict.elsewhere === 'mines');
    }
    for (const cell of verdict.safe) this.learn(this.at(cell), false);
    for (const cell of verdict.mines) this.learn(this.at(cell), true);
    return this.unknownCount < before;
  }
}

export function unknownAround({ around }: Square): number[] {
  return around.filter(isUnknown).map(({ cell }) => cell);
}

export function clueOf(square: Square): Clue {
  return { cells: unknownAround(square), mines: square.missing };
}

export function isBeyondFrontier({ isKnown, around }: Square): boolean {
  return !isKnown && !around.some(({ isClue }) => isClue);
}
