import { Folder } from 'pixelarticons/react/Folder';
import { Trash } from 'pixelarticons/react/Trash';
import { Link } from 'wouter';
import { findGame, GAMES } from '#shared/games/registry.ts';
import { When } from '../boards/cells.tsx';
import { deleteDraft, drafts, isConflictCopy, type SavedDraft } from '../editor/drafts.ts';
import { LEVEL_FILE_TYPES } from '../editor/files.ts';
import { LevelPicture } from '../editor/LevelPicture.tsx';
import { StartPanel } from '../editor/StartPanel.tsx';
import { useOpenFiles } from '../editor/use-open-files.ts';
import { accentOf } from '../games/accent.ts';
import { useItemsLoaded } from '../personal/owner.ts';
import { useSafekeeping } from '../personal/safekeeping.ts';
import { ConfirmButton } from '../ui/ConfirmButton.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Page } from '../ui/Page.tsx';
import { WhereKept } from '../ui/WhereKept.tsx';

function DraftCard({ id, draft: { game, name, level, savedAt } }: { id: string; draft: SavedDraft }) {
  const { keptIn, refusal } = useSafekeeping('drafts', id);
  const question = {
    title: 'Delete this draft?',
    effect: `${name} will be gone from all your devices for good. Whatever you published from it stays.`,
    verb: 'Delete',
  };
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
        {isConflictCopy(id) && <p>Another device's version</p>}
        {keptIn === 'nowhere' && <p className="problem">Not saved: this browser stores nothing.</p>}
        {keptIn === 'browser' && refusal && <p className="problem">Only in this browser. {refusal}</p>}
      </Link>
      <ConfirmButton question={question} onConfirm={() => deleteDraft(id)}>
        {(press) => <IconButton icon={Trash} label={`Delete ${name}`} onClick={press} />}
      </ConfirmButton>
    </li>
  );
}

export default function DraftsPage() {
  const byId = drafts.useAll();
  const newestFirst = Object.entries(byId).sort(([, one], [, other]) => other.savedAt - one.savedAt);
  const shown = useItemsLoaded() === 'no' ? [] : newestFirst;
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
      <WhereKept things="drafts" />
      <div className="start-panels">
        {GAMES.filter(({ workshop }) => workshop).map((game) => (
          <StartPanel key={game.id} game={game} />
        ))}
      </div>
      {shown.length > 0 && <h2>Your drafts</h2>}
      <ul className="level-cards">
        {shown.map(([id, draft]) => (
          <DraftCard key={id} id={id} draft={draft} />
        ))}
      </ul>
    </Page>
  );
}
