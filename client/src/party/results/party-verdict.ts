import { formatPlace } from '#shared/format.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import { type Verdict, verdictOf } from '../../play/verdict.ts';

/** The round's verdict, or that of the Cup or the series which it has decided. */
export function partyVerdictOf(
  outcome: Outcome,
  ownIds: readonly string[],
  mode: Parameters<typeof verdictOf>[2],
): Verdict {
  const { matches, places, tally } = outcome;
  const ownPlace = places[ownIds[0] ?? ''];
  if (tally?.nextGame && mode.isCooperative && matches.length > 1 && ownPlace) {
    // A squad that fell may still have beaten the others, and that is what a Cup counts.
    const isGood = ownPlace === 1;
    return { headline: `Your squad came ${formatPlace(ownPlace)}`, isGood };
  }
  if (outcome.isSuspended) return { headline: 'To be continued', isGood: true };
  if (tally?.nextGame !== null) return verdictOf(matches, ownIds, mode);
  const { kind, rows } = tally;
  const winners = rows.filter(({ place }) => place === 1);
  const prize = kind === 'cup' ? 'the Cup' : 'the series';
  const hasWon = winners.some(({ memberId }) => ownIds.includes(memberId));
  const isYou = hasWon && ownIds.length === 1;
  const isGood = hasWon || !rows.some(({ memberId }) => ownIds.includes(memberId));
  if (winners.length > 1) return { headline: `${isYou ? 'You' : winners.length} share ${prize}`, isGood };
  return { headline: isYou ? `You win ${prize}!` : `${winners[0]?.name} wins ${prize}`, isGood };
}
