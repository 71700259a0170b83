import type { RushView, Standing } from '#shared/games/minefield/rush/types.ts';
import { forgetMissed, keepMissed, MISSED_LEVEL } from '../coach/missed.ts';

/** Watches a player's own seat. It keeps what they miss in a rush, and lets go of it once they solve it in practice. */
export class MistakeWatch {
  private last: Standing | null = null;
  /** The index of the puzzle on which they last went wrong. */
  private slippedOn = -1;

  see({ standings, own, isTimed, levelId }: RushView, seat: number): void {
    const standing = standings[seat];
    if (!standing || !own) return;
    const last = this.last ?? standing;
    this.last = { ...standing };
    if (standing.mistakes > last.mistakes) {
      this.slippedOn = own.marks.mistake?.index ?? last.index;
      const missed = own.puzzles[this.slippedOn];
      if (missed && isTimed) keepMissed(missed);
    }
    const solved = standing.solved > last.solved && own.puzzles[last.index];
    if (solved && levelId === MISSED_LEVEL && this.slippedOn !== last.index) forgetMissed(solved);
  }
}
