import { formatValue } from '#shared/format.ts';
import type { StorageSummary } from '#shared/protocol/admin.ts';
import type { Policy, StorageBudgets } from '#shared/protocol/policy.ts';
import { useApi } from '../api/api.ts';
import { PlayerLink, When } from '../boards/cells.tsx';
import { type Column, Listing } from '../boards/Listing.tsx';
import { TextField } from '../ui/Form.tsx';
import { Order } from './Order.tsx';
import { BanOrder } from './player-orders.tsx';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

const BUDGETS: { id: keyof StorageBudgets; title: string }[] = [
  { id: 'playerMegabytes', title: 'For each player, in MB' },
  { id: 'addressMegabytes', title: 'For each address, in MB' },
  { id: 'arcadeMegabytes', title: 'For the whole arcade, in MB' },
];

function formatBytes(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / KILOBYTE)} kB`;
  return `${(bytes / MEGABYTE).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

const SIZE_COLUMN: Column<{ bytes: number }> = {
  title: 'Size',
  kind: 'number',
  cell: ({ bytes }) => formatBytes(bytes),
};

function Kinds({ title, rows }: { title: string; rows: StorageSummary['records'] }) {
  return (
    <Listing<StorageSummary['records'][number]>
      title={title}
      rows={rows}
      keyOf={(row) => row.title}
      empty="Nothing is stored."
      columns={[
        { title: 'Kind', kind: 'text', cell: (row) => `${row.title}: ${formatValue(row.count, 'count')}` },
        SIZE_COLUMN,
      ]}
    />
  );
}

function Budgets({ usedBytes }: { usedBytes: number }) {
  const { data: policy, mutate } = useApi<Policy>('admin/policy');
  if (!policy) return null;
  const describe = (megabytes: number) => formatBytes(megabytes * MEGABYTE);
  return (
    <div className="row">
      <p>
        Players use <b>{formatBytes(usedBytes)}</b> of {describe(policy.arcadeMegabytes)}. One player may store{' '}
        {describe(policy.playerMegabytes)}, and one address {describe(policy.addressMegabytes)}.
      </p>
      <Order
        verb="Change budgets"
        method="PATCH"
        path="policy"
        effect="Whoever is over a lowered budget keeps what they have, and can add nothing."
        toBody={(fields) => Object.fromEntries(BUDGETS.map(({ id }) => [id, Number(fields[id])]))}
        onDone={() => mutate()}
      >
        {BUDGETS.map(({ id, title }) => (
          <TextField key={id} title={title} name={id} type="number" min={1} defaultValue={policy[id]} />
        ))}
      </Order>
    </div>
  );
}

export function StorageDesk() {
  const { data, error, mutate } = useApi<StorageSummary>('admin/storage');
  if (error) return <p className="problem">{error.message}</p>;
  if (!data) return <div className="marching-lights" role="status" aria-label="Loading" />;
  const { databaseBytes, lastBackupAt, records, uploads, evictableBytes, players } = data;
  return (
    <>
      <h2>Database</h2>
      <p>
        Its tables take <b>{formatBytes(databaseBytes)}</b>.{' '}
        {lastBackupAt ? (
          <>
            It was last backed up on <When at={lastBackupAt} />.
          </>
        ) : (
          <span className="problem">
            No backup is on record: <code className="digits">tricade backup</code> makes one.
          </span>
        )}
      </p>
      <Kinds title="Records of play" rows={records} />
      <h2>Budgets</h2>
      <Budgets usedBytes={uploads.reduce((sum, { bytes }) => sum + bytes, 0)} />
      <Kinds title="Uploads" rows={uploads} />
      {evictableBytes > 0 && (
        <p className="muted">
          Banned and deleted players have {formatBytes(evictableBytes)} more, which goes when others need the room.
        </p>
      )}
      <h2>Who stores most</h2>
      <Listing<StorageSummary['players'][number]>
        title="Who stores most"
        rows={players}
        keyOf={({ player }) => player.id}
        empty="Nobody has stored anything yet."
        columns={[
          {
            title: 'Player',
            kind: 'name',
            cell: ({ player, isBanned }) => (
              <>
                <PlayerLink player={player} />
                {isBanned && <span className="tag problem">banned</span>}
              </>
            ),
          },
          SIZE_COLUMN,
          {
            title: 'Powers',
            kind: 'action',
            cell: ({ player, isBanned }) => !isBanned && <BanOrder player={player} onDone={() => mutate()} />,
          },
        ]}
      />
    </>
  );
}
