import { Link, useLocation, useSearchParams } from 'wouter';
import { formatPlace, formatValue } from '#shared/format.ts';
import type { BoardPage as BoardAnswer, BoardRank } from '#shared/protocol/api.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { callApi, useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { usePages } from '../api/use-pages.ts';
import { BoardFilters, PERIODS, SCOPES } from '../boards/BoardFilters.tsx';
import { useGameTitle } from '../boards/cells.tsx';
import { entryColumns } from '../boards/entry-columns.tsx';
import { Listing } from '../boards/Listing.tsx';
import { accentOf } from '../games/accent.ts';
import { Button } from '../ui/Button.tsx';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { useTab } from '../ui/Tabs.tsx';
import { toastError } from '../ui/Toast.tsx';

/** Few enough around a player that their own row is on the screen. */
const ROWS = { everyone: 50, friends: 50, around: 9 } as const;

function queryOf(parameters: Record<string, string | null>): URLSearchParams {
  return new URLSearchParams(Object.entries(parameters).filter((pair): pair is [string, string] => Boolean(pair[1])));
}

function PlayButton({ board: { game, mode, isDaily }, start }: Pick<BoardAnswer, 'board' | 'start'>) {
  const [, navigate] = useLocation();
  async function play(): Promise<void> {
    if (!(await askVisitorForName())) return;
    navigate(`/party/${(await callApi<Invite>('POST', 'parties', { game, mode, ...start })).code}`);
  }
  return (
    <Button isPrimary onClick={() => play().catch(toastError)}>
      {isDaily ? "Play today's" : 'Play'}
    </Button>
  );
}

export default function BoardPage({ params }: { params: { id: string } }) {
  const [search] = useSearchParams();
  const me = usePlayer();
  const titleOf = useGameTitle();
  const scope = useTab('scope', SCOPES) ?? SCOPES[0];
  const path = `leaderboards/${encodeURIComponent(params.id)}`;
  const table = queryOf({ period: useTab('period', PERIODS)?.value ?? null, day: search.get('day') });
  const view = queryOf({ scope: scope.value, search: search.get('search'), limit: String(ROWS[scope.value]) });

  // The heading has a request of its own, so that it stays put while the rows under it change.
  const heading = useApi<BoardAnswer>(`${path}?${table}&limit=1`, { keepPreviousData: true });
  const isNobodys = me === null && scope.value !== 'everyone';
  const { pages, error, showMore } = usePages<BoardAnswer>(isNobodys ? null : `${path}?${table}&${view}`);
  const mine = useApi<BoardRank>(me ? `${path}/rank?${table}` : null).data?.entry;
  if (!heading.data) {
    return heading.error ? (
      <Notice title="No board">{heading.error.message}</Notice>
    ) : (
      <Notice title="Loading" isBusy />
    );
  }

  const { board, start, seasons, total } = heading.data;
  const today = new Date().toISOString().slice(0, 10);
  const isOpen = board.isCurrent && (search.get('day') ?? today) === today;
  const vacancy = isOpen ? scope.empty : 'No run is here.';
  return (
    <Page title={`${titleOf(board.game)} ${board.title}`} isTitleHidden>
      <div className="stack" style={accentOf(board.game)}>
        <header className="board-heading">
          <div>
            <Link className="muted" href={`/leaderboards?game=${board.game}`}>
              {titleOf(board.game)} leaderboards
            </Link>
            <h2 className="accented">{board.title}</h2>
            <p role="status">
              {mine
                ? `You are ${formatPlace(mine.rank)} of ${formatValue(total, 'count')}, with ${formatValue(mine.value, board.unit)}.`
                : total > 0 && `${formatValue(total, 'count')} on this board.`}
              {!board.isCurrent && ` Season ${board.season} is over.`}
            </p>
          </div>
          {board.isCurrent && <PlayButton board={board} start={start} />}
        </header>
        <BoardFilters board={board} seasons={seasons} />
        <section className="panel stack">
          <Listing
            title={board.title}
            columns={entryColumns(board)}
            rows={isNobodys ? [] : pages?.flatMap(({ entries }) => entries)}
            keyOf={({ runId }) => runId}
            isMine={({ playerIds }) => playerIds.includes(me?.id ?? '')}
            empty={search.get('search') ? 'Nobody of that name is here.' : vacancy}
            error={error}
            onMore={showMore}
          />
        </section>
      </div>
    </Page>
  );
}
