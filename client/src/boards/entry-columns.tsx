import { formatValue } from '#shared/format.ts';
import type { BoardEntry, BoardInfo } from '#shared/protocol/api.ts';
import { Rank, ReplayLink, Team, When } from './cells.tsx';
import type { Column } from './Listing.tsx';
import { REPORT_COLUMN } from './report-column.tsx';

export const measureOf = ({ unit }: Pick<BoardInfo, 'unit'>) => (unit === 'milliseconds' ? 'Time' : 'Score');

export function entryColumns({ unit }: BoardInfo): Column<BoardEntry>[] {
  return [
    { title: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
    { title: 'Player', kind: 'name', cell: (entry) => <Team {...entry} /> },
    { title: measureOf({ unit }), kind: 'number', cell: ({ value }) => formatValue(value, unit) },
    { title: 'Played', kind: 'detail', cell: ({ playedAt }) => <When at={playedAt} /> },
    { title: 'Replay', kind: 'action', cell: (entry) => <ReplayLink {...entry} /> },
    REPORT_COLUMN,
  ];
}
