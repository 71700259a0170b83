import { fromRows } from '#shared/games/minefield/faces.ts';
import { createGrid } from '#shared/games/minefield/grid.ts';
import { measure } from '#shared/games/minefield/layout.ts';
import { standardLevel } from '#shared/games/minefield/levels.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { bearerOf } from '#shared/games/minefield/view.ts';
import { timeOf } from '../hud/lane-model.ts';
import { tableOf } from '../personal-tables.ts';
import { beginRun } from './runs.ts';

/** A page that first sees a board later than this after its start has come back to it. */
const FIRST_SIGHT_MS = 1000;

/** Watches a player's own board, and enters it in their history from when its clock starts. */
export class RunWatch {
  private wasPlaying = false;
  private end: ReturnType<typeof beginRun> | null = null;

  /** `now` is on the match's clock. A board that has been entered is seen to its end, even if a friend then helps. */
  see(view: View, seat: number, now: number, isOwnWork: boolean): void {
    const sweeper = view.sweepers[seat];
    const isPlaying = sweeper?.status === 'playing' && view.endedAt === null;
    const isOurs = isPlaying || this.wasPlaying;
    this.wasPlaying = isPlaying;
    const isCounted = this.end !== null || (isOwnWork && standardLevel(view.levelId));
    if (!isOurs || !isCounted || view.startedAt === null) return;

    const sinceStartMs = Math.round(now - view.startedAt);
    const way = { table: tableOf(view), levelId: view.levelId };
    this.end ??= beginRun(way, Date.now() - sinceStartMs, sinceStartMs > FIRST_SIGHT_MS);
    if (isPlaying) return;
    const timeMs = timeOf(view, sweeper, now);
    const rows = bearerOf(view, seat)?.rows;
    if (sweeper?.status === 'cleared' && rows) this.end(timeMs, measure(createGrid(view), fromRows(rows)).bbbv);
    else this.end(timeMs);
  }
}
