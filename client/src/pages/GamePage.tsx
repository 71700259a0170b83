import { lazy, Suspense, useMemo } from 'react';
import { accentOf } from '../games/accent.ts';
import { cabinetOf } from '../games/registry.ts';
import { NotFound } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';

/** One of a game's own pages, inside the arcade's frame. */
export default function GamePage({ params }: { params: { game: string; path: string } }) {
  const page = cabinetOf(params.game).pages.find(({ path }) => path === params.path);
  const Content = useMemo(() => page && lazy(page.load), [page]);
  if (!page || !Content) return <NotFound />;
  return (
    <Page title={page.title}>
      <div className="stack" style={accentOf(params.game)}>
        {/* Waiting any higher up would throw away the memo, and start the load again for ever. */}
        <Suspense>
          <Content />
        </Suspense>
      </div>
    </Page>
  );
}
