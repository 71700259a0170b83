import type { MatchOutcome } from '#shared/protocol/news.ts';
import { formatPlace } from '../ui/format.ts';

export interface Verdict {
  /** The outcome in about three words. */
  headline: string;
  isGood: boolean;
}

type Match = Pick<MatchOutcome, 'finished' | 'rows'>;

/** `matches` come best first. */
export function verdictOf(matches: readonly Match[], ownId: string, isCooperative: boolean): Verdict {
  const own = matches.find(({ rows }) => rows.some(({ memberId }) => memberId === ownId));
  const { finished, rows } = own ?? (matches[0] as Match);
  if (isCooperative || rows.length === 1) {
    if (!finished) return { headline: 'Game over', isGood: false };
    return {
      headline: own && own === matches[0] && matches.length > 1 ? 'Best of all!' : 'Level cleared!',
      isGood: true,
    };
  }
  const winners = rows.filter(({ place }) => place === 1);
  const ownPlace = rows.find(({ memberId }) => memberId === ownId)?.place;
  if (ownPlace !== undefined && ownPlace > 1) return { headline: `You came ${formatPlace(ownPlace)}`, isGood: false };
  if (winners.length > 1) return { headline: 'A dead heat', isGood: true };
  return { headline: ownPlace ? 'You win!' : `${winners[0]?.name} wins`, isGood: true };
}
