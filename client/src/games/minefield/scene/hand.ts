import { Face, isNumber } from '#shared/games/minefield/faces.ts';
import { Action, OFF_BOARD } from '#shared/games/minefield/moves.ts';
import { canAct } from '#shared/games/minefield/sweeper.ts';
import type { Sight } from './sight.ts';

/** Teammates hear of a moving cursor no more often than this. Each word of it is an input, and so is in the replay. */
export const HOVER_EVERY_MS = 200;
/** A click that comes this soon after a teammate changed its cell was aimed at the cell as it looked before. */
export const REACTION_MS = 800;

/** Turns what one player at this screen does into their seat's actions. Times are the page's, in milliseconds. */
export class Hand {
  seat = 0;
  private readonly send: (action: number, cell: number, seat: number) => void;
  private sight: Sight | null = null;
  private nowMs = 0;
  /** When each cell that a teammate has lately changed appeared so. */
  private readonly changedAtMs = new Map<number, number>();
  private told: { cell: number | null; atMs: number };

  /** `cursor` is where it starts, which is no news to anyone. */
  constructor(send: (action: number, cell: number, seat: number) => void, cursor: number | null) {
    this.send = send;
    this.told = { cell: cursor, atMs: Number.NEGATIVE_INFINITY };
  }

  /** Neither frozen nor finished. */
  get canMove(): boolean {
    const sweeper = this.sight?.view.sweepers[this.seat];
    return this.sight?.view.endedAt === null && sweeper !== undefined && canAct(sweeper, this.sight.now);
  }

  get canPoint(): boolean {
    const view = this.sight?.view;
    return view?.endedAt === null && view.variant.hasTeams && view.sweepers[this.seat]?.status === 'playing';
  }

  /** Call it once a frame. */
  see(sight: Sight, seat: number, nowMs: number): void {
    const before = this.sight?.faces;
    const { faces, owners } = sight;
    Object.assign(this, { sight, seat, nowMs });
    if (!before || !faces || !owners || before === faces) return;
    for (const cell of faces.keys()) {
      if (owners[cell] === seat) this.changedAtMs.delete(cell);
      else if (faces[cell] !== before[cell]) this.changedAtMs.set(cell, nowMs);
    }
  }

  hover(cell: number | null): void {
    const isDue = cell !== this.told.cell && this.nowMs - this.told.atMs >= HOVER_EVERY_MS;
    if (isDue && cell !== null && this.canPoint) this.tell(Action.Hover, cell);
  }

  point(cell: number | null): void {
    if (cell !== null && this.canPoint) this.tell(Action.Point, cell);
  }

  /** In a team, a click on a flag lifts it only if the player has had time to see that it is there. */
  act(action: number, cell: number | null): void {
    if (!this.canMove) return;
    const isLifting = action === Action.Flag && this.canPoint && this.hasSeen(cell, (face) => face === Face.Flag);
    this.tell(isLifting ? Action.Unflag : action, cell);
  }

  /** Whether a plain click on this cell is meant as a chord. */
  meansChord(cell: number | null): boolean {
    return this.hasSeen(cell, isNumber);
  }

  private hasSeen(cell: number | null, matches: (face: number | undefined) => boolean): boolean {
    if (cell === null || !matches(this.sight?.faces?.[cell])) return false;
    return this.nowMs - (this.changedAtMs.get(cell) ?? Number.NEGATIVE_INFINITY) >= REACTION_MS;
  }

  private tell(action: number, cell: number | null): void {
    if (cell !== null) this.told = { cell, atMs: this.nowMs };
    this.send(action, cell ?? OFF_BOARD, this.seat);
  }
}
