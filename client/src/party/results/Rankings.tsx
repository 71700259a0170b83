import type { MatchOutcome, Ranking } from '#shared/protocol/news.ts';
import { formatPlace, formatValue } from '../../ui/format.ts';
import { NewTabLink } from '../../ui/NewTabLink.tsx';

const STORAGE_NOTES = {
  saving: 'Saving the result.',
  waiting: 'The database is down. The result is waiting, and will be saved when it is back.',
  saved: 'Result saved.',
  failed: 'The result could not be saved.',
} as const;

/** What the match did for this player on the leaderboards. */
export function Rankings({ match, ownId }: { match: MatchOutcome; ownId: string }) {
  const { storage, rankings } = match;
  return (
    <div className="rankings" role="status" data-storage={storage}>
      {rankings
        .filter(({ playerIds }) => playerIds.includes(ownId))
        .map((ranking) => (
          <RankingLine key={ranking.boardId} ranking={ranking} />
        ))}
      <p className={storage === 'failed' ? 'problem' : 'muted'}>{STORAGE_NOTES[storage]}</p>
    </div>
  );
}

function RankingLine({ ranking }: { ranking: Ranking }) {
  const { boardId, title, unit, value, rank, gap, isPersonalBest, unrankedBecause } = ranking;
  const board = <NewTabLink href={`leaderboards/${boardId}`}>{title}</NewTabLink>;
  if (rank === null) {
    return (
      <p>
        Not ranked on {board}. {unrankedBecause}
      </p>
    );
  }
  return (
    <p>
      {isPersonalBest && <strong className="personal-best">Personal best: {formatValue(value, unit)}</strong>} You are{' '}
      <b>{formatPlace(rank)}</b> on {board}
      {gap === null ? '.' : `, ${formatValue(gap, unit)} from the next place.`}
    </p>
  );
}
