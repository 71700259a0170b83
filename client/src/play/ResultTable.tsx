import { useState } from 'react';
import type { Stat } from '#shared/engine/game.ts';
import type { ResultRow } from '#shared/protocol/news.ts';
import { isMotionReduced } from '../settings.ts';
import { formatPlace, formatValue } from '../ui/format.ts';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { useTicker } from '../ui/use-ticker.ts';

const COUNT_UP_MS = 600;

interface ResultTableProps {
  /** Null where the rows are one team, or one player. */
  caption: string | null;
  rows: readonly ResultRow[];
  stats: readonly Stat[];
  ownId: string;
}

export function ResultTable({ caption, rows, stats, ownId }: ResultTableProps) {
  const [shownAt] = useState(() => performance.now());
  const share = useTicker(() => (isMotionReduced() ? 1 : Math.min((performance.now() - shownAt) / COUNT_UP_MS, 1)));
  const columns = stats.filter(({ id }) => rows.some((row) => row.stats[id] !== undefined));
  const hasPlaces = rows.some(({ place }) => place > 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so the keyboard must be able to reach it.
    <section className="result-scroller" aria-label={caption ?? 'Results table'} tabIndex={0}>
      <table className="result-table">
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
          {rows.map(({ memberId, seat, place, badge, name, stats: values }) => (
            <tr key={seat} data-mine={memberId === ownId}>
              <th scope="row">
                {hasPlaces && <span className="result-place digits">{formatPlace(place)}</span>}
                <SeatBadge badge={badge} /> <bdi>{name}</bdi>
              </th>
              {columns.map(({ id, unit }) => {
                const value = values[id];
                return (
                  <td key={id} className="digits">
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
    </section>
  );
}
