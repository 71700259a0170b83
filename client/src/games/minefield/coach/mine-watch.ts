import { coach } from '#shared/games/minefield/coach.ts';
import { cellsShowing, Face, fromRows } from '#shared/games/minefield/faces.ts';
import { createGrid } from '#shared/games/minefield/grid.ts';
import { cutOut } from '#shared/games/minefield/rush/cut-out.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { bearerOf } from '#shared/games/minefield/view.ts';
import { keepMissed } from './missed.ts';

/** Someone who hits more than this on one board has stopped reasoning. */
const MOST_A_BOARD = 3;

interface Hit {
  /** The board just before, and just after. */
  before: readonly string[];
  after: readonly string[];
}

/** Watches a player's own board, and keeps what they missed at each mine, whether or not they open the results. */
export class MineWatch {
  private readonly hits: Hit[] = [];
  private last: { view: View; rows: readonly string[]; minesHit: number } | null = null;

  see(view: View, seat: number): void {
    const rows = bearerOf(view, seat)?.rows;
    const minesHit = view.sweepers[seat]?.minesHit ?? 0;
    // A daily's coach is sealed, like its mines.
    if (!rows || view.variant.isSealed) return;
    const { last } = this;
    if (last && minesHit > last.minesHit && minesHit <= MOST_A_BOARD)
      this.hits.push({ before: last.rows, after: rows });
    this.last = { view, rows, minesHit };
    if (view.endedAt !== null) this.finish();
  }

  /** The coach may take many frames on a large board, so it waits until play is over. */
  finish(): void {
    const view = this.last?.view;
    for (const hit of this.hits.splice(0)) if (view) setTimeout(() => keep(view, hit));
  }
}

function keep(view: View, { before, after }: Hit): void {
  const grid = createGrid(view);
  const faces = fromRows(before);
  const cell = cellsShowing(fromRows(after), Face.Exploded).find((each) => faces[each] !== Face.Exploded);
  const lesson = cell === undefined ? null : coach(grid, view.mineCount, faces, cell);
  const cut = lesson?.kind === 'avoidable' && cutOut(grid, view.mineCount, faces, lesson.proof);
  if (cut) keepMissed(cut.puzzle);
}
