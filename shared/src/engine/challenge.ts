// A challenge is raced in the browser and run again by the server, so both set it up, and judge it, from here.
import { ownCarry } from './carry.ts';
import type { Game } from './game.ts';
import type { Result, Setup } from './rules.ts';

/** How one seat did, as far as it can be set against another match of the same level. It is stored. */
export type RunMark = {
  /** The end of a co-operative level was reached. Between rivals, the score says all. */
  isCleared: boolean;
  /** Why the finish is not a fair one, such as a cheat. */
  objection: string | null;
  score: number;
  stats: Record<string, number>;
};

/** The challenger plays alone on the ghost's terms: its level, its options, its handicap and what it brought. */
export function challengeSetup({ seats, carry, ...selection }: Setup, seat: number): Setup {
  const { handicap } = seats[seat] ?? {};
  const own = { bot: 0 as const, ...(seats[0]?.team !== undefined && { team: 0 }), ...(handicap && { handicap }) };
  return { ...selection, seats: [own], ...(carry && { carry: ownCarry(carry, seat) }) };
}

export function countsAsCleared(game: Game, mode: string, finished: boolean): boolean {
  return finished && game.modes.some(({ id, isCooperative }) => id === mode && isCooperative);
}

export function markOf(game: Game, mode: string, result: Result, seat: number): RunMark {
  const { score = 0, stats = {} } = result.seats[seat] ?? {};
  const objection = (result.finished && game.workshop?.whyNoProof?.(result)) || null;
  return { isCleared: countsAsCleared(game, mode, result.finished), objection, score, stats };
}

/** Negative if `a` is the better. Equal scores are parted by the time of the clear. */
export function compareMarks(a: RunMark, b: RunMark): number {
  const timeOf = ({ isCleared, stats }: RunMark) => (isCleared ? (stats.time ?? Number.MAX_SAFE_INTEGER) : 0);
  return (
    Number(b.isCleared) - Number(a.isCleared) ||
    Number(a.objection !== null) - Number(b.objection !== null) ||
    b.score - a.score ||
    timeOf(a) - timeOf(b)
  );
}

export function verdictAgainst(mark: RunMark, ghost: RunMark): 'won' | 'level' | 'lost' {
  const order = compareMarks(mark, ghost);
  if (order === 0) return 'level';
  return order < 0 ? 'won' : 'lost';
}
