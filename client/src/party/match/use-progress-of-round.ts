import { useEffect } from 'react';
import type { MatchProgress } from '#shared/protocol/news.ts';
import { PROGRESS_EVERY_MS } from '#shared/protocol/party-link.ts';
import { useKnowledge, useParty } from '../party-context.ts';

/** How each match of the round stands, kept fresh. It is empty until the server has spoken of the round with this match. */
export function useProgressOfRound(matchId: string): readonly MatchProgress[] {
  const { party } = useParty();
  useEffect(() => {
    const ask = () => party.send({ type: 'fetchProgress' });
    const timer = setInterval(ask, PROGRESS_EVERY_MS);
    ask();
    return () => clearInterval(timer);
  }, [party]);
  const matches = useKnowledge(({ progress }) => progress);
  return matches.some((match) => match.matchId === matchId) ? matches : [];
}
