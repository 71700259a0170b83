import { Suspense, use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { findGame } from '#shared/games/registry.ts';
import { drafts, type SavedDraft } from '../editor/drafts.ts';
import { EditorScreen } from '../editor/EditorScreen.tsx';
import { ImportReport } from '../editor/ImportReport.tsx';
import type { EditorKit } from '../editor/kit.ts';
import { loadKit } from '../editor/load-kit.ts';
import { PlayTest } from '../editor/PlayTest.tsx';
import { EditorSession, EditorSessionContext } from '../editor/session.ts';
import { useItemsLoaded } from '../personal/owner.ts';
import { useIsDeleted } from '../personal/safekeeping.ts';
import { loadGame } from '../play/load-game.ts';
import { Notice } from '../ui/Notice.tsx';

/** So that a draft keeps its undo history through a visit to the party, and can be restored if it is deleted. */
let lastSession: EditorSession | null = null;

function sessionFor(id: string, kit: EditorKit, saved: SavedDraft): EditorSession {
  if (lastSession?.draftId !== id) {
    lastSession = new EditorSession(findGame(saved.game), kit, id, saved);
    // Fetched now, so that the first play-test need not wait. A failure shows when it is needed.
    loadGame(saved.game).catch(() => {});
  }
  return lastSession;
}

function OpenDraft({ id, game }: { id: string; game: string }) {
  const kit = use(loadKit(game));
  const [session] = useState(() => sessionFor(id, kit, drafts.get(id) as SavedDraft));
  const playTest = useStore(session.store, (state) => state.playTest);
  useEffect(() => session.keepSaved(), [session]);
  useEffect(() => () => session.store.setState({ playTest: null, dialog: null }), [session]);
  return (
    <EditorSessionContext value={session}>
      <Suspense fallback={<Notice title={session.game.title} isBusy />}>
        {playTest ? <PlayTest {...playTest} /> : <EditorScreen />}
      </Suspense>
      <ImportReport />
    </EditorSessionContext>
  );
}

function MissingDraft({ id }: { id: string }) {
  const isDeleted = useIsDeleted('drafts', id);
  const session = lastSession?.draftId === id ? lastSession : null;
  if (!isDeleted) {
    return (
      <Notice title="No such draft here">
        Only its author can open a draft. If that is you, sign in. To pass one on, publish it or save it to a file.
      </Notice>
    );
  }
  return (
    <Notice title="This draft was deleted" retryTitle="Restore it" onRetry={session ? () => session.save() : undefined}>
      {session ? 'This tab still has it, until you close or reload the page.' : 'Whatever you published from it stays.'}
    </Notice>
  );
}

export default function EditorPage({ params: { id } }: { params: { id: string } }) {
  const loaded = useItemsLoaded();
  const game = drafts.useAll((all) => all[id]?.game);
  const busy = <Notice title="Editor" isBusy />;
  if (loaded === 'no') return busy;
  if (!game) return loaded === 'complete' ? <MissingDraft id={id} /> : busy;
  return (
    <Suspense fallback={busy}>
      <OpenDraft key={id} id={id} game={game} />
    </Suspense>
  );
}
