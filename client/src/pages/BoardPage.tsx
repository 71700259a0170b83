import { Link, useSearchParams } from 'wouter';
import { formatPlace, formatValue } from '#shared/format.ts';
import type { BoardPage as BoardAnswer, BoardRank } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import { isStillSecret, useProgressIn } from '../api/progress.ts';
import { usePages } from '../api/use-pages.ts';
import { BoardChoices } from '../boards/BoardChoices.tsx';
import { BoardFilters, PERIODS, SCOPES } from '../boards/BoardFilters.tsx';
import { BoardTable } from '../boards/BoardTable.tsx';
import { usePlayAlone } from '../boards/use-play-alone.ts';
import { accentOf } from '../games/accent.ts';
import { pictureOfLevel } from '../games/level-pictures.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { useTab } from '../ui/Tabs.tsx';

/** Few enough around a player that their own row is on the screen. */
const ROWS = { everyone: 50, friends: 50, around: 9 } as const;

function queryOf(parameters: Record<string, string | null>): URLSearchParams {
  return new URLSearchParams(Object.entries(parameters).filter((pair): pair is [string, string] => Boolean(pair[1])));
}

export default function BoardPage({ params }: { params: { id: string } }) {
  const [search] = useSearchParams();
  const me = usePlayer();
  const games = useGames();
  const play = usePlayAlone();
  const scope = useTab('scope', SCOPES) ?? SCOPES[0];
  const path = `leaderboards/${encodeURIComponent(params.id)}`;
  const table = queryOf({ period: useTab('period', PERIODS)?.value ?? null, day: search.get('day') });
  const view = queryOf({ scope: scope.value, search: search.get('search'), limit: String(ROWS[scope.value]) });

  // The heading has a request of its own, so that it stays put while the rows under it change.
  const heading = useApi<BoardAnswer>(`${path}?${table}&limit=1`, { keepPreviousData: true });
  const isNobodys = me === null && scope.value !== 'everyone';
  const { pages, error, showMore } = usePages<BoardAnswer>(isNobodys ? null : `${path}?${table}&${view}`);
  const mine = useApi<BoardRank>(me ? `${path}/rank?${table}` : null).data?.entry;
  const game = games?.find(({ id }) => id === heading.data?.board.game);
  const progress = useProgressIn(game?.id);
  if (!heading.data || !game) {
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
  const level = game.levels.find(({ id }) => id === board.level);
  const isSecret = isStillSecret(level, progress);
  const title = isSecret ? 'A secret level' : board.title;
  return (
    <Page title={`${game.title} ${title}`} isTitleHidden>
      <div className="stack" style={accentOf(board.game)}>
        <header className="board-heading">
          {!isSecret && <img src={pictureOfLevel(game.id, start.levelId)} alt="" width={144} height={108} />}
          <div>
            <Link className="muted" href={`/leaderboards?game=${board.game}`}>
              {game.title} leaderboards
            </Link>
            <h2 className="accented">{title}</h2>
            <p role="status">
              {mine
                ? `You are ${formatPlace(mine.rank)} of ${formatValue(total, 'count')}, with ${formatValue(mine.value, board.unit)}.`
                : total > 0 && `${formatValue(total, 'count')} on this board.`}
              {!board.isCurrent && ` Season ${board.season} is over.`}
            </p>
          </div>
          {board.isCurrent && !isSecret && (
            <Button isPrimary onClick={() => play({ game: game.id, mode: board.mode, ...start })}>
              {board.isDaily ? "Play today's" : 'Play'}
            </Button>
          )}
        </header>
        {!isSecret && <BoardChoices game={game} board={board} />}
        <BoardFilters board={board} seasons={seasons} />
        <section className="panel stack">
          <BoardTable
            title={title}
            board={board}
            entries={isNobodys ? [] : pages?.flatMap(({ entries }) => entries)}
            isFromTop={scope.value === 'everyone' && !search.get('search')}
            empty={search.get('search') ? 'Nobody of that name is here.' : vacancy}
            error={error}
            onMore={showMore}
          />
        </section>
      </div>
    </Page>
  );
}
