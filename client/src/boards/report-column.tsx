import type { BoardEntry } from '#shared/protocol/api.ts';
import { usePlayer } from '../api/arcade.ts';
import type { Column } from './Listing.tsx';
import { ReportButton } from './ReportButton.tsx';

type Run = Pick<BoardEntry, 'runId' | 'name' | 'playerIds'>;

function ReportRun({ runId, name, playerIds }: Run) {
  const isOwn = playerIds.includes(usePlayer()?.id ?? '');
  return !isOwn && <ReportButton subject={{ kind: 'run', id: runId }} what={`this run by ${name}`} isIcon />;
}

export const REPORT_COLUMN: Column<Run> = { title: 'Report', kind: 'icon', cell: (run) => <ReportRun {...run} /> };
