import { formatValue } from '#shared/format.ts';
import type { MatchOutcome } from '#shared/protocol/news.ts';
import { useParty } from '../party-context.ts';
import { STORAGE_NOTES } from './Rankings.tsx';

/** Of all that the details say about this player's match, what should not wait for a press. */
export function OwnNews({ match }: { match: MatchOutcome | undefined }) {
  const { me } = useParty();
  if (!match) return null;
  const { rankings, storage } = match;
  const best = rankings.find(
    ({ playerIds, isPersonalBest, rank }) => isPersonalBest && rank !== null && playerIds.includes(me.id),
  );
  const isAmiss = storage === 'waiting' || storage === 'failed';
  return (
    <p role="status">
      {best && <strong className="personal-best">Personal best: {formatValue(best.value, best.unit)}</strong>}{' '}
      <span className={isAmiss ? 'problem' : 'only-for-readers'} data-storage={storage}>
        {STORAGE_NOTES[storage]}
      </span>
    </p>
  );
}
