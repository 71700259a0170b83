import { Folder } from 'pixelarticons/react/Folder';
import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import useSWR from 'swr';
import { Link } from 'wouter';
import { findGame, GAMES } from '#shared/games/registry.ts';
import { When } from '../boards/cells.tsx';
import { deleteDraft, listDrafts, type SavedDraft } from '../editor/drafts.ts';
import { LEVEL_FILE_TYPES } from '../editor/files.ts';
import { LevelPicture } from '../editor/LevelPicture.tsx';
import { StartPanel } from '../editor/StartPanel.tsx';
import { useOpenFiles } from '../editor/use-open-files.ts';
import { accentOf } from '../games/accent.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Page } from '../ui/Page.tsx';
import { toastError } from '../ui/Toast.tsx';

function DraftCard({ draft: { id, game, name, level, savedAt }, onDeleted }: { draft: SavedDraft; onDeleted(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="level-card" style={accentOf(game)}>
      <Link href={`/editor/${id}`}>
        <LevelPicture game={game} version={savedAt} getLevel={() => level} />
        <h3 className="clipped">{name}</h3>
        <p>
          <span className="clipped">
            {findGame(game).title}, <When at={new Date(savedAt).toISOString()} />
          </span>
        </p>
      </Link>
      <IconButton icon={Trash} label={`Delete ${name}`} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title="Delete this draft?" isNarrow onClose={() => setAsking(false)}>
          <p>{name} will be gone from this browser for good. Whatever you published from it stays.</p>
          <div className="row">
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button onClick={() => deleteDraft(id).then(onDeleted, toastError)}>Delete</Button>
          </div>
        </Dialog>
      )}
    </li>
  );
}

export default function DraftsPage() {
  const { data: drafts = [], error, mutate } = useSWR('drafts in this browser', listDrafts, { dedupingInterval: 0 });
  const openFiles = useOpenFiles();
  return (
    <Page
      title="Level editor"
      blurb={
        <>
          Make a level, play it with friends a minute later, and <Link href="/levels">share it</Link>. Tiled and .map
          files open here too.
        </>
      }
      action={
        <FileButton accept={LEVEL_FILE_TYPES} onFiles={openFiles}>
          <Folder />
          Open or import a file
        </FileButton>
      }
    >
      <div className="start-panels">
        {GAMES.filter(({ workshop }) => workshop).map((game) => (
          <StartPanel key={game.id} game={game} />
        ))}
      </div>
      {error && <p className="problem">This browser does not let the editor keep drafts.</p>}
      {drafts.length > 0 && <h2>Your drafts</h2>}
      <ul className="level-cards">
        {drafts.map((draft) => (
          <DraftCard key={draft.id} draft={draft} onDeleted={() => mutate()} />
        ))}
      </ul>
    </Page>
  );
}
