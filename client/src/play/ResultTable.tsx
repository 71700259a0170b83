import type { ReactNode } from 'react';
import type { Stat } from '#shared/engine/game.ts';
import type { HandicapKind } from '#shared/engine/handicap.ts';
import { teamName } from '#shared/engine/teams.ts';
import { formatPlace, formatValue } from '#shared/format.ts';
import type { ResultRow } from '#shared/protocol/news.ts';
import { HandicapMark } from '../ui/HandicapMark.tsx';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { useCountUp } from '../ui/use-count-up.ts';
import './results.css';

const COUNT_UP_MS = 600;

interface PlayerCellProps {
  /** A row that is not ranked against others has none. */
  place?: number;
  badge: number;
  name: string;
  outfit?: string;
  /** A word or two after the name, such as their team. */
  note?: string;
  children?: ReactNode;
}

/** The head of a player's row. */
export function PlayerCell({ place, badge, name, outfit, note, children }: PlayerCellProps) {
  return (
    <th scope="row">
      <div className="result-player">
        {place !== undefined && (
          <span className="result-place digits" data-place={place}>
            {formatPlace(place)}
          </span>
        )}
        <SeatBadge badge={badge} outfit={outfit} /> <bdi className="clipped">{name}</bdi>
        {note && <small className="muted">{note}</small>}
        {children}
      </div>
    </th>
  );
}

interface ResultTableProps {
  /** Null where the rows are one team, or one player. */
  caption: string | null;
  rows: readonly ResultRow[];
  stats: readonly Stat[];
  handicapKind?: HandicapKind;
  /** Everyone at this screen. */
  ownIds: readonly string[];
}

export function ResultTable({ caption, rows, stats, handicapKind, ownIds }: ResultTableProps) {
  const share = useCountUp(COUNT_UP_MS);
  const columns = stats.filter(({ id }) => rows.some((row) => row.stats[id] !== undefined));
  const hasPlaces = rows.some(({ place }) => place > 1);
  const hasTeams = new Set(rows.map(({ team }) => team)).size > 1;
  return (
    <table className="result-table stat-table">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">Player</th>
          {columns.map(({ id, title }) => (
            <th key={id} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ memberId, seat, place, badge, name, outfit, team, handicap, partners = [], stats: values }) => (
          <tr key={seat} data-mine={ownIds.includes(memberId)}>
            <PlayerCell
              place={hasPlaces ? place : undefined}
              badge={badge}
              outfit={outfit}
              name={[name, ...partners.map((partner) => partner.name)].join(' + ')}
              note={hasTeams && team !== undefined ? teamName(team) : undefined}
            >
              <HandicapMark kind={handicapKind} handicap={handicap} />
            </PlayerCell>
            {columns.map(({ id, title, unit }) => {
              const value = values[id];
              return (
                <td key={id} className="digits" data-title={value === undefined ? undefined : title}>
                  {value === undefined
                    ? '–'
                    : formatValue(unit === 'yesOrNo' ? value : Math.round(value * share), unit)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
