import { Link } from 'wouter';
import { formatValue } from '#shared/format.ts';
import type { ReportedItem, ReportQueue } from '#shared/protocol/reports.ts';
import { useApi } from '../api/api.ts';
import { BoardLink, PlayerLink, ReplayLink, Team, When } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { HideOrder } from './HideOrder.tsx';
import { Order } from './Order.tsx';
import { BanOrder, RenameOrder } from './player-orders.tsx';
import { Verdicts } from './RunDesk.tsx';

function Subject({ player, level, run }: ReportedItem) {
  if (player) {
    return (
      <>
        The name <PlayerLink player={player} />
      </>
    );
  }
  if (level) {
    return (
      <>
        The level{' '}
        <Link href={`/levels/${level.id}`}>
          <b>
            <bdi>{level.name}</bdi>
          </b>
        </Link>{' '}
        by {level.author ? <PlayerLink player={level.author} /> : 'a former player'}
      </>
    );
  }
  if (!run) return null;
  return (
    <>
      A run of <b className="digits">{formatValue(run.value, run.board.unit)}</b> by <Team {...run} /> on{' '}
      <BoardLink {...run} />
    </>
  );
}

function Complaints({ count, reports }: ReportedItem) {
  return (
    <>
      {reports.map(({ reporter, reason, at }) => (
        <small key={`${reporter.id} ${at}`} className="muted">
          <bdi>{reporter.name}</bdi>: <q>{reason}</q>
        </small>
      ))}
      {count > reports.length && <small className="muted">And {count - reports.length} more.</small>}
    </>
  );
}

function Remedies({ item: { subject, player, level, run }, onDone }: { item: ReportedItem; onDone(): void }) {
  return (
    <>
      {player && <RenameOrder player={player} onDone={onDone} />}
      {player && !player.isAdmin && <BanOrder player={player} onDone={onDone} />}
      {level && level.status !== 'hidden' && <HideOrder level={level} onDone={onDone} />}
      {run && <ReplayLink {...run} />}
      {run && <Verdicts run={run} onDone={onDone} />}
      <Order
        verb="Dismiss"
        path="reports/dismiss"
        effect={`The reports of this ${subject.kind} leave the queue, and nothing else changes.`}
        toBody={() => ({ subject })}
        onDone={onDone}
      />
    </>
  );
}

export function ReportDesk() {
  const { data, error, mutate } = useApi<ReportQueue>('admin/reports');
  const unseen = data ? data.total - data.items.length : 0;
  return (
    <>
      <Listing
        title="Reports"
        rows={data?.items}
        keyOf={({ subject }) => `${subject.kind} ${subject.id}`}
        empty="No report is waiting."
        error={error}
        columns={[
          {
            title: 'Reported',
            kind: 'text',
            cell: (item) => (
              <>
                <Subject {...item} />
                <Complaints {...item} />
              </>
            ),
          },
          { title: 'Since', kind: 'detail', cell: ({ reports: [first] }) => first && <When at={first.at} /> },
          { title: 'Powers', kind: 'action', cell: (item) => <Remedies item={item} onDone={() => mutate()} /> },
        ]}
      />
      {unseen > 0 && <p className="muted">{unseen} more will show as these are dealt with.</p>}
    </>
  );
}
