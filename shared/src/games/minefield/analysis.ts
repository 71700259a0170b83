import { createGrid } from './grid.ts';
import { layOut } from './layout.ts';
import { Trial } from './solver/trial.ts';
import type { Level } from './types.ts';

export interface Analysis {
  bbbv: number;
  openings: number;
  /** Null if the board has no start, or became too tangled for the solver to tell. */
  noGuess: boolean | null;
}

/** In cells played: all the openings of a Hard board, or a few of the very largest. */
const MOST_SEARCH_WORK = 100_000;

function trialOf(board: Level): Trial {
  const trial = new Trial(createGrid(board), board.mines.length);
  trial.lay(board.mines);
  return trial;
}

export function analyse(board: Level): Analysis {
  const { bbbv, openings } = layOut(createGrid(board), board.mines);
  if (board.start === null) return { bbbv, openings, noGuess: null };
  const trial = trialOf(board);
  const isCleared = trial.playFrom(board.start, 'exact');
  return { bbbv, openings, noGuess: isCleared || (trial.knowledge.isTangled ? null : false) };
}

/** For a board from a file: the opening from which reasoning alone gets farthest. Null if it has no opening. */
export function suggestStart(board: Level): number | null {
  const { under, worth } = layOut(createGrid(board), board.mines);
  const trial = trialOf(board);
  const openings = [...under.keys()].filter((cell) => under[cell] === 0 && worth[cell]);
  const reached = new Set<number>();
  let best: { start: number; unknownCount: number } | undefined;
  let work = 0;
  for (const start of openings) {
    if (reached.has(start) || work > MOST_SEARCH_WORK) continue;
    work += under.length;
    trial.playFrom(start, 'exact');
    const { safe, unknownCount } = trial.knowledge;
    for (const cell of safe) reached.add(cell);
    if (!best || unknownCount < best.unknownCount) best = { start, unknownCount };
  }
  return best?.start ?? null;
}
