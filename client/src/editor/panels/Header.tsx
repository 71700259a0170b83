import { ChevronLeft } from 'pixelarticons/react/ChevronLeft';
import { Download } from 'pixelarticons/react/Download';
import { Folder } from 'pixelarticons/react/Folder';
import { Keyboard } from 'pixelarticons/react/Keyboard';
import { Play } from 'pixelarticons/react/Play';
import { Upload } from 'pixelarticons/react/Upload';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { MAX_LEVEL_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { type KeptIn, useSafekeeping } from '../../personal/safekeeping.ts';
import { Button } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { toast } from '../../ui/Toast.tsx';
import { COMMANDS, PLAY_KEY, runCommand } from '../commands.ts';
import { LEVEL_FILE_TYPES } from '../files.ts';
import { useEditor, useEditorSession } from '../session.ts';
import { HostButton } from '../sharing/HostButton.tsx';
import { useOpenFiles } from '../use-open-files.ts';
import { CommandButton } from './CommandButton.tsx';
import { useTypedText } from './Fields.tsx';

const STORAGE_WORDS: Record<KeptIn, string> = {
  arcade: 'Saved in the arcade',
  browser: 'Saved in this browser',
  saving: 'Saving',
  nowhere: 'Not saved: save it to a file',
};

function SaveStatus({ draftId }: { draftId: string }) {
  const { keptIn, refusal } = useSafekeeping('drafts', draftId);
  const isRefused = keptIn === 'browser' && refusal !== undefined;
  useEffect(() => void (refusal && toast(refusal)), [refusal]);
  return (
    <span
      className={`editor-storage clipped ${keptIn === 'nowhere' || isRefused ? 'problem' : 'muted'}`}
      title={refusal}
      data-kept-in={keptIn}
    >
      {isRefused ? 'Only in this browser' : STORAGE_WORDS[keptIn]}
    </span>
  );
}

export function Header() {
  const session = useEditorSession();
  const { editor, game } = session;
  const name = useEditor(({ settled }) => settled.facts.name);
  const openFiles = useOpenFiles();

  const typing = useTypedText(name, true, (typed = name) => {
    const { settled } = editor.state;
    editor.change({ ...settled, facts: { ...settled.facts, name: typed } }, 'name');
  });

  return (
    <header className="editor-header">
      <title>{`${name} · Editor · Tricade`}</title>
      <Link href="/editor" className="editor-back" title="All your drafts">
        <ChevronLeft />
        <h1>{game.title}</h1>
      </Link>
      <input
        className="text-field editor-name"
        aria-label="Name"
        maxLength={MAX_LEVEL_NAME_LENGTH}
        {...typing}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <SaveStatus draftId={session.draftId} />
      <div className="editor-files" title="Open or import a file">
        <FileButton accept={LEVEL_FILE_TYPES} onFiles={openFiles}>
          <Folder />
          <span className="only-for-readers">Open or import a file</span>
        </FileButton>
        <CommandButton command={COMMANDS.save} icon={Download} />
        <CommandButton command={COMMANDS.help} icon={Keyboard} />
      </div>
      <div className="editor-actions">
        <HostButton />
        <Button onClick={() => session.show('publish')}>
          <Upload />
          Publish
        </Button>
        <Button
          isPrimary
          title={`From the start. ${PLAY_KEY} plays from the cursor.`}
          onClick={() => runCommand(session, COMMANDS.play)}
        >
          <Play />
          Play
        </Button>
      </div>
    </header>
  );
}
