import type { Grid } from '../grid.ts';
import { type Depth, Knowledge } from './knowledge.ts';

/** Plays boards of one size and mine count without ever guessing. It is reused, since a deal tries many. */
export class Trial {
  readonly knowledge: Knowledge;
  private readonly grid: Grid;
  private readonly isMine: Uint8Array;
  private openedCount = 0;

  constructor(grid: Grid, mineCount: number) {
    this.grid = grid;
    this.knowledge = new Knowledge(grid, mineCount);
    this.isMine = new Uint8Array(grid.cellCount);
  }

  lay(mines: readonly number[]): void {
    this.isMine.fill(0);
    for (const mine of mines) this.isMine[mine] = 1;
  }

  hasMine(cell: number): boolean {
    return this.isMine[cell] === 1;
  }

  mines(): number[] {
    return [...this.isMine.keys()].filter((cell) => this.hasMine(cell));
  }

  /** Starts again from a safe cell. True if that clears the board. */
  playFrom(start: number, limit: Depth): boolean {
    this.knowledge.forget();
    this.openedCount = 0;
    this.knowledge.learn(this.knowledge.at(start), false);
    return this.playOn(limit);
  }

  playOn(limit: Depth): boolean {
    const { knowledge } = this;
    do {
      while (this.openedCount < knowledge.safe.length) {
        const cell = knowledge.safe[this.openedCount++] as number;
        let number = 0;
        for (const other of this.grid.around(cell)) number += this.isMine[other] as number;
        knowledge.learnNumber(cell, number);
      }
    } while (knowledge.deduce(limit));
    return knowledge.unknownCount === 0;
  }

  /** Play may go on afterwards only if both cells were unknown. */
  moveMine(from: number, to: number): void {
    this.setMine(from, false);
    this.setMine(to, true);
  }

  private setMine(cell: number, isMine: boolean): void {
    this.isMine[cell] = Number(isMine);
    for (const square of this.knowledge.at(cell).around) {
      if (square.isClue) this.knowledge.raiseNumber(square, isMine ? 1 : -1);
    }
  }
}
