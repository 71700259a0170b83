// A run that can no longer be ranked carries `unrankedBy` from level to level. The mark is enforced here, for every
// game, and goes only when the game itself starts the players afresh, with nothing carried.
import { isEmptyCarry } from './carry.ts';
import type { Game, Run, Selection, Sequel } from './game.ts';
import { hasHandicaps } from './handicap.ts';
import type { Carry, Result, Setup } from './rules.ts';

/** The values of a carry's `unrankedBy`. They are stored. */
export const UnrankedBy = { Cheat: 1, Load: 2, Rules: 3, Handicap: 4 } as const;

export function markUnranked(sequel: Sequel, unrankedBy: number | undefined): Sequel {
  return unrankedBy && !isEmptyCarry(sequel.carry) ? { ...sequel, carry: { ...sequel.carry, unrankedBy } } : sequel;
}

function unrankedByOf(setup: Setup): number | undefined {
  return setup.carry?.unrankedBy || (hasHandicaps(setup) ? UnrankedBy.Handicap : undefined);
}

export function sequelOf(game: Game, setup: Setup, result: Result): Sequel | null {
  const sequel = game.sequel?.(setup, result);
  return sequel ? markUnranked(sequel, unrankedByOf(setup)) : null;
}

/** The rows on leaderboards that a result earns. */
export function rankedRunsOf(game: Game, setup: Setup, result: Result): Run[] {
  return unrankedByOf(setup) ? [] : game.runs(setup, result);
}

export function whyUnrankedWith(game: Game, selection: Selection, carry?: Carry): string | null {
  if (carry?.unrankedBy === UnrankedBy.Load) return 'A saved game was loaded earlier in this run.';
  if (carry?.unrankedBy === UnrankedBy.Rules) return 'Unranked rules were chosen earlier in this run.';
  if (carry?.unrankedBy === UnrankedBy.Handicap) return 'A handicap was used earlier in this run.';
  if (carry?.unrankedBy) return 'A cheat or another speed was used earlier in this run.';
  return game.whyUnranked?.({ ...selection, carry }) ?? null;
}
