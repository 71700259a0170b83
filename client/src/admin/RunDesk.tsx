import { Link, useSearchParams } from 'wouter';
import type { RunInfo, RunPage, RunStatus } from '#shared/protocol/profiles.ts';
import { usePages } from '../api/use-pages.ts';
import { Team } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { RUN_COLUMNS } from '../boards/run-columns.tsx';
import { Order } from './Order.tsx';

export function Verdicts({ run: { runId, status, name }, onDone }: { run: RunInfo; onDone(): void }) {
  return (
    <>
      {(status === 'held' || status === 'voided') && (
        <Order
          verb={status === 'held' ? 'Rank' : 'Restore'}
          path={`runs/${runId}/restore`}
          effect={`This run by ${name} goes on its boards, unless its player has withdrawn it.`}
          onDone={onDone}
        />
      )}
      {status !== 'voided' && (
        <Order
          verb="Void"
          path={`runs/${runId}/void`}
          effect={`This run by ${name} leaves every board, profile and rating, and their next best takes its place.`}
          onDone={onDone}
        />
      )}
    </>
  );
}

/** The runs of one status, or of all, and of the player that the address names, if it names one. */
export function RunDesk({ status }: { status?: RunStatus }) {
  const [search] = useSearchParams();
  const player = search.get('player');
  const query = new URLSearchParams({ limit: '30', ...(status && { status }), ...(player && { player }) });
  const { pages, error, showMore, refresh } = usePages<RunPage>(`admin/runs?${query}`);
  return (
    <>
      {player && (
        <p>
          Only one player's runs are shown. <Link href={`/admin?tab=${search.get('tab')}`}>Show everyone's</Link>
        </p>
      )}
      <Listing<RunInfo>
        title="Runs"
        rows={pages?.flatMap(({ runs }) => runs)}
        keyOf={({ runId }) => runId}
        empty={status ? `No run is ${status}.` : 'No run yet.'}
        error={error}
        onMore={showMore}
        columns={[
          { title: 'Player', kind: 'name', cell: (run) => <Team {...run} /> },
          ...RUN_COLUMNS,
          { title: 'Verdict', kind: 'action', cell: (run) => <Verdicts run={run} onDone={refresh} /> },
        ]}
      />
    </>
  );
}
