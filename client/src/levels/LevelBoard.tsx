import { Link } from 'wouter';
import type { BoardPage } from '#shared/protocol/api.ts';
import { usePages } from '../api/use-pages.ts';
import { BoardTable } from '../boards/BoardTable.tsx';

const ROWS = 10;

export function LevelBoard({ boardId }: { boardId: string }) {
  const { pages, error, showMore } = usePages<BoardPage>(`leaderboards/${boardId}?limit=${ROWS}`);
  const [first] = pages ?? [];
  return (
    <section className="panel stack">
      <h2>Leaderboard</h2>
      {error && <p className="problem">{error.message}</p>}
      {first && (
        <BoardTable
          title="Leaderboard"
          board={first.board}
          entries={pages?.flatMap(({ entries }) => entries)}
          isFromTop
          empty="Nobody is on it yet."
          onMore={showMore}
        />
      )}
      {first && first.total > 0 && <Link href={`/leaderboards/${boardId}`}>The whole board</Link>}
    </section>
  );
}
