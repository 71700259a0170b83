import { ChevronLeft } from 'pixelarticons/react/ChevronLeft';
import { Download } from 'pixelarticons/react/Download';
import { Folder } from 'pixelarticons/react/Folder';
import { Keyboard } from 'pixelarticons/react/Keyboard';
import { Play } from 'pixelarticons/react/Play';
import { Upload } from 'pixelarticons/react/Upload';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { MAX_LEVEL_NAME_LENGTH } from '#shared/protocol/limits.ts';
import { Button } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { COMMANDS, PLAY_KEY, runCommand } from '../commands.ts';
import { useDesk, useEditor } from '../desk.ts';
import { LEVEL_FILE_TYPES } from '../files.ts';
import { HostButton } from '../sharing/HostButton.tsx';
import { useOpenFiles } from '../use-open-files.ts';
import { CommandButton } from './CommandButton.tsx';
import { useTypedText } from './Fields.tsx';

const STORAGE_WORDS = { saved: 'Saved in this browser', saving: 'Saving', failed: 'Not saved: save it to a file' };

export function Header() {
  const desk = useDesk();
  const { editor, game } = desk;
  const name = useEditor(({ settled }) => settled.facts.name);
  const storage = useStore(desk.store, (state) => state.storage);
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
      <span className={`editor-storage clipped ${storage === 'failed' ? 'problem' : 'muted'}`} data-storage={storage}>
        {STORAGE_WORDS[storage]}
      </span>
      <div className="editor-files" title="Open or import a file">
        <FileButton accept={LEVEL_FILE_TYPES} onFiles={openFiles}>
          <Folder />
          <span className="only-for-readers">Open or import a file</span>
        </FileButton>
        <CommandButton command={COMMANDS.save} icon={Download} />
        <CommandButton command={COMMANDS.help} icon={Keyboard} />
      </div>
      <div className="editor-actions">
        <HostButton pick={() => ({ level: desk.playableLevel() })}>Host</HostButton>
        <Button onClick={() => desk.show('publish')}>
          <Upload />
          Publish
        </Button>
        <Button
          isPrimary
          title={`From the start. ${PLAY_KEY} plays from the cursor.`}
          onClick={() => runCommand(desk, COMMANDS.play)}
        >
          <Play />
          Play
        </Button>
      </div>
    </header>
  );
}
