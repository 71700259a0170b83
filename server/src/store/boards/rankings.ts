import type { Ranking } from '#shared/protocol/news.ts';
import type { RunStatus } from '../../generated/client.ts';

/** A run of a match, as the database's function `match_effects` gives it. */
export type RankedRun = Omit<Ranking, 'unrankedBecause'> & { status: RunStatus; reason: string | null };

function whyUnranked({ status, reason, rank }: RankedRun): string | null {
  if (status === 'held') return `This run is held for an admin to review. ${reason}`;
  if (status !== 'ranked') return `This run was ${status}.`;
  return rank === null ? 'A player in this run is kept off the public boards.' : null;
}

export function toRanking(run: RankedRun): Ranking {
  const { status, reason, ...ranking } = run;
  // An earlier run may have a rank, which must not pass for this one's.
  const unranked = status === 'ranked' ? {} : { rank: null, gap: null };
  return { ...ranking, ...unranked, unrankedBecause: whyUnranked(run) };
}
