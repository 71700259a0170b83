import { deepEqual } from 'fast-equals';
import { type Correction, correct } from '#shared/games/minefield/rush/correction.ts';
import { lengthOf, type Puzzle, solve } from '#shared/games/minefield/rush/puzzle.ts';
import type { Mistake, RushView } from '#shared/games/minefield/rush/types.ts';
import { type Picture, withAnswer, withMarks } from './picture.ts';

/** What is on the screen: a puzzle in play, one that has just been solved, or the proof after a mistake. */
export interface Showing extends Picture {
  phase: 'open' | 'solved' | 'mistaken';
  index: number;
  puzzle: Puzzle;
  marksMade: number;
  marksNeeded: number;
  /** Less the player's own flags. */
  minesLeft: number | null;
  correction: Correction | null;
}

/** Long enough to see the last mark land, and to let a double click pass. With no bell, long enough to enjoy it. */
const LINGER_MS = { timed: 200, untimed: 700 } as const;

interface Choice {
  phase: Showing['phase'];
  index: number;
  puzzle: Puzzle;
  marked: readonly number[];
  mistake: Mistake | null;
}

/** Decides what to show of a seat's view. It answers with the same object until that changes. */
export class Presenter {
  private last: { choice: Choice; showing: Showing } | null = null;
  private seen: { seat: number; solved: number } | null = null;
  private lingersUntil = 0;

  /** Null for a watcher. `now` is on the match's clock. */
  show(view: RushView, seat: number, now: number): Showing | null {
    const solved = view.standings[seat]?.solved ?? 0;
    const lingerMs = LINGER_MS[view.isTimed ? 'timed' : 'untimed'];
    if (this.seen?.seat === seat && solved === this.seen.solved + 1) this.lingersUntil = now + lingerMs;
    // A replay can be wound back, or switched to another seat.
    else if (this.seen?.seat !== seat || this.lingersUntil > now + lingerMs) this.lingersUntil = 0;
    this.seen = { seat, solved };

    const choice = choose(view, seat, now, now < this.lingersUntil);
    if (!choice) return null;
    if (!this.last || !deepEqual(choice, this.last.choice)) this.last = { choice, showing: draw(choice) };
    return this.last.showing;
  }
}

function choose(view: RushView, seat: number, now: number, isLingering: boolean): Choice | null {
  const { own, isTimed, endedAt } = view;
  const standing = view.standings[seat];
  if (!own || !standing) return null;
  const { marked, mistake } = own.marks;
  const of = (phase: Choice['phase'], index: number, mistake: Mistake | null = null): Choice | null => {
    const puzzle = own.puzzles[index];
    return puzzle ? { phase, index, puzzle, marked: phase === 'open' ? marked : [], mistake } : null;
  };
  if (mistake && (!isTimed || (endedAt ?? now) < standing.frozenUntil)) return of('mistaken', mistake.index, mistake);
  return (isLingering ? null : of('open', standing.index)) ?? of('solved', standing.index - 1);
}

function draw({ phase, index, puzzle, marked, mistake }: Choice): Showing {
  const solution = solve(puzzle);
  const marksNeeded = lengthOf(solution);
  const correction = mistake && correct(puzzle, mistake);
  const flags = marked.filter((cell) => solution.mines.includes(cell)).length;
  return {
    ...(phase === 'open' ? withMarks(puzzle, marked) : withAnswer(puzzle, correction?.step, mistake?.cell)),
    phase,
    index,
    puzzle,
    marksMade: phase === 'solved' ? marksNeeded : (mistake?.marked ?? marked).length,
    marksNeeded,
    minesLeft:
      puzzle.minesLeft === null ? null : puzzle.minesLeft - (phase === 'solved' ? solution.mines.length : flags),
    correction,
  };
}
