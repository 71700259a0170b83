// Works out handicaps from the rounds that a group has played together, so that any of them may win the next.
import { clamp } from './fixed.ts';
import { type HandicapKind, lessened, MOST_HANDICAP } from './handicap.ts';
import type { SeatResult } from './rules.ts';

/** How one player did in one round. */
export interface Showing {
  /** What they did by themselves, with no handicap in it. */
  merit: number;
  hasWon: boolean;
  wasHelped: boolean;
}

/** By player. */
export type PastRound = Record<string, Showing>;

const FORM = {
  /** Form is a player's best of this many rounds, so throwing some of them earns no help. */
  rounds: 12,
  /** A win counts against its winner for this many. */
  winRounds: 6,
  /** Nobody beats their own best by more than this factor through luck alone. */
  mostLuck: 1.4,
  /** A round below this share of its best was hardly played, and says nothing. */
  idleBelow: 0.05,
} as const;

interface Evening {
  /** How much of the gap to the strongest is closed. */
  closes: number;
  /** The strongest keeps this share in hand for each rival, so that being better still pays, even in a crowd. */
  edgePerRival: number;
  /** Each recent win beyond a fair share raises a player's form by this factor. It mends a wrong estimate. */
  perWin: number;
}

const EVENING: Record<HandicapKind, Evening> = {
  headStart: { closes: 1, edgePerRival: 0.085, perWin: 1.18 },
  points: { closes: 0.98, edgePerRival: 0.05, perWin: 1.2 },
  armour: { closes: 0.6, edgePerRival: 0, perWin: 1 },
};

/** Teammates share their place, so it is no win of any one of them. */
export function showingOf({ merit, score, place, contribution }: SeatResult, handicap = 0): Showing {
  return {
    merit: merit ?? lessened(score, handicap),
    hasWon: place === 1 && contribution === undefined,
    wasHelped: handicap > 0,
  };
}

/** Null for someone who has yet to play. */
function formOf(id: string, rounds: readonly PastRound[], players: number, { perWin }: Evening): number | null {
  const showings = rounds
    .flatMap((round) => {
      const best = Math.max(...Object.values(round).map(({ merit }) => merit));
      return round[id] && round[id].merit > Math.max(0, best * FORM.idleBelow) ? round[id] : [];
    })
    .slice(-FORM.rounds);
  let [best, penalty] = [0, 1];
  for (const { merit, hasWon, wasHelped } of showings) {
    // A win far above a player's earlier best came with more help than they were due, and they pay it back twice.
    if (hasWon && wasHelped && best > 0 && merit > best * FORM.mostLuck) penalty *= (merit / best) ** 2;
    best = Math.max(best, merit);
  }
  const wins = showings.slice(-FORM.winRounds).filter(({ hasWon }) => hasWon).length;
  return best > 0 ? best * penalty * perWin ** Math.max(0, wins - FORM.winRounds / players) : null;
}

/** A handicap for each of `ids`, in their order. `rounds` come oldest first. The strongest, and a newcomer, get none. */
export function evenUp(kind: HandicapKind, ids: readonly string[], rounds: readonly PastRound[]): number[] {
  const evening = EVENING[kind];
  const forms = ids.map((id) => formOf(id, rounds, ids.length, evening));
  const strongest = Math.max(...forms.map((form) => form ?? 0));
  const edge = 1 + evening.edgePerRival * (ids.length - 1);
  return forms.map((form) =>
    form === null ? 0 : clamp(Math.round(100 * (1 - edge * (form / strongest) ** evening.closes)), 0, MOST_HANDICAP),
  );
}
