import type { Tally } from '#shared/protocol/news.ts';
import { PlayerCell } from '../../play/ResultTable.tsx';
import { CrownMark } from '../club/crown.tsx';
import { useOwnIds } from '../party-context.ts';
import { captionOf } from './standings.ts';

export function TallyTable({ tally }: { tally: Tally }) {
  const ownIds = useOwnIds();
  const { kind, rows, roundsPlayed } = tally;
  return (
    <table className="result-table">
      <caption>{captionOf(tally)}</caption>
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
