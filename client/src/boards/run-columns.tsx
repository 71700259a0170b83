import { formatValue } from '#shared/format.ts';
import type { RunInfo } from '#shared/protocol/profiles.ts';
import { BoardLink, ReplayLink, When } from './cells.tsx';
import type { Column } from './Listing.tsx';

/** What a profile and the admin page both show of a run. */
export const RUN_COLUMNS: Column<RunInfo>[] = [
  {
    title: 'Board',
    kind: 'text',
    cell: ({ board, day, status, reason }) => (
      <>
        <BoardLink board={board} day={day} />
        {status !== 'ranked' && <span className="tag">{status}</span>}
        {reason && <small className="muted">{reason}</small>}
      </>
    ),
  },
  { title: 'Result', kind: 'number', cell: ({ value, board }) => formatValue(value, board.unit) },
  { title: 'Played', kind: 'detail', cell: ({ playedAt }) => <When at={playedAt} /> },
  { title: 'Replay', kind: 'action', cell: (run) => <ReplayLink {...run} /> },
];
