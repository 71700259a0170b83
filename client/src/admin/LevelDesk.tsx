import { Link, useSearchParams } from 'wouter';
import type { LevelList } from '#shared/protocol/levels.ts';
import { usePages } from '../api/use-pages.ts';
import { PlayerLink, When } from '../boards/cells.tsx';
import { Listing } from '../boards/Listing.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';
import { HideOrder } from './HideOrder.tsx';

const SCOPES = [
  { value: 'listed', title: 'Listed' },
  { value: 'hidden', title: 'Hidden' },
];

export function LevelDesk() {
  const [address] = useSearchParams();
  const query = new URLSearchParams({
    scope: useTab('scope', SCOPES)?.value ?? '',
    search: address.get('search') ?? '',
    limit: '50',
  });
  const { pages, error, showMore, refresh } = usePages<LevelList>(`levels?${query}`);
  return (
    <>
      <div className="board-filters">
        <Tabs title="Levels" name="scope" tabs={SCOPES} />
        <SearchField />
      </div>
      <Listing
        title="Levels"
        rows={pages?.flatMap(({ levels }) => levels)}
        keyOf={({ id }) => id}
        empty="There is no such level."
        error={error}
        onMore={showMore}
        columns={[
          { title: 'Level', kind: 'name', cell: ({ id, name }) => <Link href={`/levels/${id}`}>{name}</Link> },
          { title: 'Author', kind: 'text', cell: ({ author }) => author && <PlayerLink player={author} /> },
          { title: 'Published', kind: 'detail', cell: ({ publishedAt }) => <When at={publishedAt} /> },
          { title: 'Powers', kind: 'action', cell: (level) => <HideOrder level={level} onDone={refresh} /> },
        ]}
      />
    </>
  );
}
