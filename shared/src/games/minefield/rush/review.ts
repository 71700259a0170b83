import { readInputs } from '../../../engine/input-codec.ts';
import { Match } from '../../../engine/match.ts';
import type { Recording } from '../../../engine/recording.ts';
import type { Setup } from '../../../engine/rules.ts';
import type { Puzzle } from './puzzle.ts';
import { rushRules } from './rules.ts';
import type { Mistake, RushLevel } from './types.ts';

/** One go at one puzzle, which solved it unless it has a mistake. */
export interface Attempt {
  index: number;
  puzzle: Puzzle;
  startedAt: number;
  endedAt: number;
  mistake: Mistake | null;
}

/** Plays a finished rush again, and gives each seat's attempts in order. The one that the bell cut short is left out. */
export function reviewRush({ setup, seed, inputs }: Recording): Attempt[][] {
  const match = Match.start(rushRules, setup as Setup<RushLevel>, seed);
  const { stage, state } = match;
  const attempts: Attempt[][] = [];
  const readyAt: number[] = [];

  for (const { at, seat, input } of readInputs(inputs)) {
    const before = state.puzzlers[seat]?.standing;
    const { index = 0, solved = 0, mistakes = 0 } = before ?? {};
    match.advanceTo(at);
    match.apply(seat, input);
    if (!before) readyAt[seat] = at;
    const puzzler = state.puzzlers[seat];
    const puzzle = stage.puzzles[index];
    if (!puzzler || !puzzle || puzzler.standing.solved + puzzler.standing.mistakes === solved + mistakes) continue;
    attempts[seat] ??= [];
    attempts[seat].push({ index, puzzle, startedAt: readyAt[seat] ?? 0, endedAt: at, mistake: puzzler.marks.mistake });
    readyAt[seat] = Math.max(at, puzzler.standing.frozenUntil);
  }
  return state.puzzlers.map((_, seat) => attempts[seat] ?? []);
}
