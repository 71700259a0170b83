import type { Outcome } from '#shared/protocol/news.ts';
import { useParty } from '../party-context.ts';
import { partyVerdictOf } from './party-verdict.ts';
import { captionOf, playersOf, type Standing } from './standings.ts';
import type { Summary } from './summary.ts';

/** Its link is never the party's, which lets in whoever has it. */
export function useSummary(outcome: Outcome, standings: readonly Standing[]): Summary {
  const { lobby, game, mode, level } = useParty();
  const { tally } = outcome;
  const played = `${game.title}: ${[...new Set([mode.title, level?.name ?? mode.title])].join(', ')}`;
  const isCupOver = tally?.kind === 'cup' && tally.nextGame === null;
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const lead = leaders.length === 1 ? `${leaders[0]} leads` : `${leaders.length} share the lead`;
  return {
    headline: tally?.nextGame ? lead : partyVerdictOf(outcome, [], mode).headline,
    caption: tally ? captionOf(tally) : played,
    note: playersOf(outcome).some(({ handicap }) => handicap) ? 'Played with handicaps' : undefined,
    standings,
    link: new URL(isCupOver && lobby.cupId ? `cups/${lobby.cupId}` : '.', document.baseURI).href,
  };
}
