import { createGrid, type Grid, type Size } from '#shared/games/minefield/grid.ts';
import { measure } from '#shared/games/minefield/layout.ts';

/**
 * Live 3BV/s. It reads only the open cells, since the true figure would tell a player whether the number that they
 * just opened borders an opening. The two agree once the board is cleared.
 */
export class Speedometer {
  private grid: Grid | undefined;
  private faces: readonly number[] | null = null;
  private bbbv = 0;
  private timeMs = 0;

  /**
   * The figure moves with each click and each second, so that the HUD need not render in every frame. `given` is the
   * 3BV of a head start, which was not the player's work.
   */
  read(size: Size, faces: readonly number[] | null, timeMs: number, given = 0): string | null {
    if (!faces) return null;
    this.grid ??= createGrid(size);
    if (faces !== this.faces) this.bbbv = Math.max(0, measure(this.grid, faces).bbbv - given);
    if (faces !== this.faces || Math.floor(timeMs / 1000) !== Math.floor(this.timeMs / 1000)) this.timeMs = timeMs;
    this.faces = faces;
    return (this.timeMs < 1000 ? 0 : (1000 * this.bbbv) / this.timeMs).toFixed(2);
  }
}
