import { Suspense, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { useStore } from 'zustand';
import { findGame } from '#shared/games/registry.ts';
import { Desk, DeskContext } from '../editor/desk.ts';
import { findDraft } from '../editor/drafts.ts';
import { EditorScreen } from '../editor/EditorScreen.tsx';
import { loadKit } from '../editor/load-kit.ts';
import { PlayTest } from '../editor/PlayTest.tsx';
import type { Arrival } from '../editor/use-open-files.ts';
import { loadGame } from '../play/load-game.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';

/** So that a draft keeps its history and its author's finish through a visit to the party. */
let lastOpened: { id: string; desk: Desk } | null = null;

async function openDesk(id: string): Promise<Desk> {
  const saved = await findDraft(id);
  if (!saved) throw new Error('A draft stays in the browser that made it. To move one, save it to a file.');
  if (lastOpened?.id === id) {
    lastOpened.desk.catchUpWith(saved);
  } else {
    lastOpened = { id, desk: new Desk(findGame(saved.game), await loadKit(saved.game), saved) };
    // Fetched now, so that the first play-test need not wait. A failure shows when it is needed.
    loadGame(saved.game).catch(() => {});
  }
  return lastOpened.desk;
}

function ImportReport() {
  const notes = useHistoryState<Arrival | null>()?.notes ?? [];
  const [path, navigate] = useLocation();
  const close = () => navigate(path, { replace: true });
  if (notes.length === 0) return null;
  return (
    <Dialog title="Imported" onClose={close}>
      <ul className="import-notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <div className="row">
        <Button isPrimary onClick={close}>
          Edit it
        </Button>
      </div>
    </Dialog>
  );
}

function OpenDesk({ desk }: { desk: Desk }) {
  const trial = useStore(desk.store, (state) => state.trial);
  useEffect(() => desk.keepSaved(), [desk]);
  useEffect(() => () => desk.store.setState({ trial: null, dialog: null }), [desk]);
  return (
    <DeskContext value={desk}>
      <Suspense fallback={<Notice title={desk.game.title} isBusy />}>
        {trial ? <PlayTest {...trial} /> : <EditorScreen />}
      </Suspense>
      <ImportReport />
    </DeskContext>
  );
}

export default function EditorPage({ params: { id } }: { params: { id: string } }) {
  const [opened, setOpened] = useState<{ id: string; desk?: Desk; problem?: Error }>();
  useEffect(() => {
    openDesk(id).then(
      (desk) => setOpened({ id, desk }),
      (problem) => setOpened({ id, problem }),
    );
  }, [id]);
  if (opened?.id !== id) return <Notice title="Editor" isBusy />;
  if (!opened.desk) return <Notice title="No such draft here">{opened.problem?.message}</Notice>;
  return <OpenDesk key={id} desk={opened.desk} />;
}
