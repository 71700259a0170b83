import type { AdminLog, PartyList } from '#shared/protocol/admin.ts';
import type { BoardList } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { useGames } from '../api/arcade.ts';
import { usePages } from '../api/use-pages.ts';
import { useGameTitle, When } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { Order } from './Order.tsx';

export function PartyDesk() {
  const { data, error, mutate } = useApi<PartyList>('admin/parties');
  const titleOf = useGameTitle();
  return (
    <Listing
      title="Parties"
      rows={data?.parties}
      keyOf={({ code }) => code}
      empty="No party has been opened lately."
      error={error}
      columns={[
        { title: 'Code', kind: 'rank', cell: ({ code }) => <span className="digits">{code}</span> },
        { title: 'Host', kind: 'name', cell: ({ host }) => <bdi>{host}</bdi> },
        { title: 'Game', kind: 'detail', cell: ({ game }) => titleOf(game) },
        { title: 'Opened', kind: 'detail', cell: ({ openedAt }) => <When at={openedAt} /> },
        {
          title: 'Powers',
          kind: 'action',
          cell: ({ code }) => (
            <Order
              verb="Close"
              path={`parties/${code}/close`}
              effect={`Everyone in ${code} is sent away, and its link stops working.`}
              onDone={() => mutate()}
            />
          ),
        },
      ]}
    />
  );
}

export function SeasonDesk() {
  const { data, error, mutate } = useApi<BoardList>('leaderboards');
  const games = useGames();
  const seasonOf = (id: string) =>
    Math.max(1, ...(data?.boards ?? []).map(({ game, season, isDaily }) => (game === id && !isDaily ? season : 1)));
  return (
    <Listing
      title="Seasons"
      rows={data && games}
      keyOf={({ id }) => id}
      empty="This arcade has no games."
      error={error}
      columns={[
        { title: 'Game', kind: 'text', cell: ({ title }) => title },
        { title: 'Now on', kind: 'text', cell: ({ id }) => `Season ${seasonOf(id)}` },
        {
          title: 'Powers',
          kind: 'action',
          cell: ({ id, title }) => (
            <Order
              verb="Start a season"
              path="seasons"
              effect={`The boards of ${title} start empty, and the old season stays readable. This cannot be undone.`}
              onDone={() => mutate()}
            >
              <input type="hidden" name="game" value={id} />
              <input type="hidden" name="season" value={seasonOf(id) + 1} />
            </Order>
          ),
        },
      ]}
    />
  );
}

export function LogDesk() {
  const { pages, error, showMore } = usePages<AdminLog>('admin/log?limit=50');
  return (
    <Listing
      title="Log"
      rows={pages?.flatMap(({ actions }) => actions)}
      keyOf={({ id }) => id}
      empty="No admin has done anything yet."
      error={error}
      onMore={showMore}
      columns={[
        { title: 'Who', kind: 'name', cell: ({ admin }) => <bdi>{admin}</bdi> },
        {
          title: 'What',
          kind: 'text',
          cell: ({ action, target, reason }) => (
            <>
              <b>{action}</b> {target}
              <small className="muted">{reason}</small>
            </>
          ),
        },
        { title: 'When', kind: 'detail', cell: ({ at }) => <When at={at} /> },
      ]}
    />
  );
}
