import { formatPlace, formatValue } from '#shared/format.ts';
import type { MatchOutcome, Ranking } from '#shared/protocol/news.ts';
import { NewTabLink } from '../../ui/NewTabLink.tsx';
import './ratings.css';

const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'always' });

export const STORAGE_NOTES = {
  saving: 'Saving the result.',
  waiting: 'The database is down. The result is waiting, and will be saved when it is back.',
  saved: 'Result saved.',
  failed: 'The result could not be saved.',
} as const;

/** What the match did for this player on the leaderboards, and to everyone's rating. */
export function Rankings({ match, ownId }: { match: MatchOutcome; ownId: string }) {
  const { storage, rankings } = match;
  return (
    <div className="rankings" role="status" data-storage={storage}>
      {rankings
        .filter(({ playerIds }) => playerIds.includes(ownId))
        .map((ranking) => (
          <RankingLine key={ranking.boardId} ranking={ranking} />
        ))}
      <Ratings match={match} ownId={ownId} />
      <p className={storage === 'failed' ? 'problem' : 'muted'}>{STORAGE_NOTES[storage]}</p>
    </div>
  );
}

function Ratings({ match: { ratings, rows }, ownId }: { match: MatchOutcome; ownId: string }) {
  const own = ratings.find(({ playerId }) => playerId === ownId);
  const changes = rows.flatMap(({ memberId, name }) => {
    const change = ratings.find(({ playerId }) => playerId === memberId);
    return change && 'after' in change ? { ...change, name } : [];
  });
  return (
    <>
      {own && 'unchangedBecause' in own && <p>Your rating is unchanged. {own.unchangedBecause}</p>}
      {changes.length > 0 && (
        <ul className="rating-changes" aria-label="Ratings">
          {changes.map(({ playerId, name, before, after }) => (
            <li key={playerId}>
              {playerId === ownId ? <b>Your rating</b> : <bdi>{name}</bdi>}{' '}
              <span className="digits">
                {before} to {after}{' '}
                <b className={after < before ? 'problem' : 'gain'}>{SIGNED.format(after - before)}</b>
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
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
