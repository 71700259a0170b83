import { Link } from 'wouter';
import type { BoardPage } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { entryColumns } from '../boards/entry-columns.tsx';
import { Listing } from '../boards/Listing.tsx';

const ROWS = 10;

export function LevelBoard({ boardId }: { boardId: string }) {
  const me = usePlayer();
  const { data, error } = useApi<BoardPage>(`leaderboards/${boardId}?limit=${ROWS}`);
  return (
    <section className="panel stack">
      <h2>Leaderboard</h2>
      <Listing
        title="Leaderboard"
        columns={data ? entryColumns(data.board) : []}
        rows={data?.entries}
        keyOf={({ runId }) => runId}
        isMine={({ playerIds }) => playerIds.includes(me?.id ?? '')}
        empty="Nobody is on it yet."
        error={error}
      />
      {data && data.total > 0 && <Link href={`/leaderboards/${boardId}`}>The whole board</Link>}
    </section>
  );
}
