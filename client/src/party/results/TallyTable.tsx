import { Trophy } from 'pixelarticons/react/Trophy';
import { formatPlace } from '#shared/format.ts';
import type { Tally } from '#shared/protocol/news.ts';
import { PlayerCell } from '../../play/ResultTable.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { CrownMark } from '../club/crown.tsx';
import { useOwnIds } from '../party-context.ts';
import './podium.css';

/** Left to right, as on a real one. */
const PODIUM_ORDER = [1, 0, 2];

export function TallyTable({ tally }: { tally: Tally }) {
  const ownIds = useOwnIds();
  const { kind, rows, roundsPlayed, target } = tally;
  return (
    <table className="result-table">
      <caption>
        {kind === 'cup' ? `Tricade Cup: round ${roundsPlayed} of ${target}` : `The series: first to ${target} wins`}
      </caption>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Round {roundsPlayed}</th>
          <th scope="col">{kind === 'cup' ? 'Points' : 'Wins'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ memberId, place, badge, name, gained, gains, points }) => (
          <tr key={memberId} data-mine={ownIds.includes(memberId)}>
            <PlayerCell
              place={place}
              badge={badge}
              name={name}
              note={gains.some(({ reason }) => reason === 'best') ? 'Best in team' : undefined}
            >
              <CrownMark memberId={memberId} />
            </PlayerCell>
            <td className="digits muted">+{gained}</td>
            <td className="digits">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Podium({ tally }: { tally: Tally }) {
  return (
    <ol className="podium" aria-label="Podium">
      {PODIUM_ORDER.flatMap((index) => tally.rows[index] ?? []).map(({ memberId, place, badge, name, points }) => (
        <li key={memberId} data-place={place}>
          {place === 1 && <Trophy className="podium-trophy" />}
          <SeatBadge badge={badge} />
          <bdi className="clipped">{name}</bdi>
          <div className="podium-step">
            <span>{formatPlace(place)}</span>
            <span className="digits">{points} points</span>
          </div>
        </li>
      ))}
    </ol>
  );
}
