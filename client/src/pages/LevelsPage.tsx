import { GalleryThumbnails } from 'pixelarticons/react/GalleryThumbnails';
import { Link, useSearchParams } from 'wouter';
import type { LevelCard, LevelList } from '#shared/protocol/levels.ts';
import '../boards/boards.css';
import { useGames, usePlayer, useWhyOff } from '../api/arcade.ts';
import { usePages } from '../api/use-pages.ts';
import { useGameTitle } from '../boards/cells.tsx';
import { LevelPicture } from '../editor/LevelPicture.tsx';
import { accentOf } from '../games/accent.ts';
import { hasEditor } from '../games/registry.ts';
import { describePlays, fetchRevision } from '../levels/published.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { SearchField } from '../ui/SearchField.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';

const VIEWS = [
  { value: 'newest', title: 'Newest', query: { order: 'newest' } },
  { value: 'played', title: 'Most played', query: { order: 'played' } },
  { value: 'mine', title: 'Mine', query: { scope: 'mine' } },
] as const;

function Card({ level }: { level: LevelCard }) {
  const { id, game, name, author, revision, status, isExample } = level;
  const titleOf = useGameTitle();
  return (
    <li className="level-card" style={accentOf(game)}>
      <Link href={`/levels/${id}`}>
        <LevelPicture game={game} version={revision} getLevel={() => fetchRevision(id, revision)} />
        <h2 className="clipped">{name}</h2>
        <p>
          <span className="clipped">
            {titleOf(game)}, by <bdi>{author?.name ?? (isExample ? 'the arcade' : 'a former player')}</bdi>
          </span>
          {status === 'listed' ? (
            <span>{isExample && level.plays === 0 ? 'Example' : describePlays(level)}</span>
          ) : (
            <b className="problem">{status}</b>
          )}
        </p>
      </Link>
    </li>
  );
}

export default function LevelsPage() {
  const [address] = useSearchParams();
  const player = usePlayer();
  const whyNoPublishing = useWhyOff('publishing');
  const games = [
    { value: '', title: 'All games' },
    ...(useGames() ?? []).filter(({ id }) => hasEditor(id)).map(({ id, title }) => ({ value: id, title })),
  ];
  const views = VIEWS.filter(({ value }) => player || value !== 'mine');
  const game = useTab('game', games)?.value;
  const search = address.get('search');
  const query = new URLSearchParams({
    ...useTab('view', views)?.query,
    ...(game && { game }),
    ...(search && { search }),
  });
  const { pages, error, showMore } = usePages<LevelList>(`levels?${query}`);
  const levels = pages?.flatMap((page) => page.levels);
  return (
    <Page
      title="Levels by players"
      blurb="Each one has been finished by its author, and has a leaderboard of its own."
      action={
        <Link href="/editor" className="button primary">
          Make your own
        </Link>
      }
    >
      <div className="board-filters">
        <Tabs title="Order" name="view" tabs={views} />
        <Tabs title="Game" name="game" tabs={games} />
        <SearchField />
      </div>
      {whyNoPublishing && <p className="muted">{whyNoPublishing}</p>}
      {error && <p className="problem">{error.message}</p>}
      {!levels && !error && <div className="marching-lights" role="status" aria-label="Loading" />}
      {levels?.length === 0 && (
        <div className="vacancy">
          <GalleryThumbnails />
          <p>
            {search
              ? 'No level or author has that name.'
              : `Nothing is here yet.${whyNoPublishing ? '' : ' Yours could be the first.'}`}
          </p>
        </div>
      )}
      <ul className="level-cards">
        {/* A level that is published between two pages pushes one onto both. */}
        {[...new Map(levels?.map((level) => [level.id, level])).values()].map((level) => (
          <Card key={level.id} level={level} />
        ))}
      </ul>
      {showMore && (
        <div className="row">
          <Button onClick={showMore}>Show more</Button>
        </div>
      )}
    </Page>
  );
}
