import { teamName } from '#shared/engine/teams.ts';
import { formatValue } from '#shared/format.ts';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import './squad-race.css';
import { useProgressOfRound } from './use-progress-of-round.ts';

const ENDINGS = { playing: null, finished: 'Finished', lost: 'Out' } as const;

/** How far each rival squad has got, and its score, in view through the match. */
export function SquadRace({ matchId: ownId }: { matchId: string }) {
  const matches = useProgressOfRound(ownId);
  if (matches.length === 0) return null;
  return (
    <ol className="squad-race" aria-label="Squads">
      {matches.map(({ matchId, status, score, milestones, seats }, squad) => (
        <li key={matchId} data-mine={matchId === ownId} data-status={status}>
          <b>{teamName(squad)}</b>
          <span className="squad-badges clipped">
            {ENDINGS[status] ??
              seats.map(({ badge, isPlaying }) => isPlaying && <SeatBadge key={badge} badge={badge} />)}
          </span>
          <span className="digits">{formatValue(score, 'count')}</span>
          {milestones && (
            <progress className="progress" aria-label="How far" value={milestones.passed} max={milestones.total} />
          )}
        </li>
      ))}
    </ol>
  );
}
