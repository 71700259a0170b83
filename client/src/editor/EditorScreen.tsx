import { useEffect } from 'react';
import { useStore } from 'zustand';
import { accentOf } from '../games/accent.ts';
import { useEditorSession } from './session.ts';
import './editor.css';
import './panels/panels.css';
import { BoardView } from './panels/BoardView.tsx';
import { Header } from './panels/Header.tsx';
import { HelpDialog } from './panels/HelpDialog.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { Palette } from './panels/Palette.tsx';
import { ResizeDialog } from './panels/ResizeDialog.tsx';
import { Toolbar } from './panels/Toolbar.tsx';
import { PublishDialog } from './sharing/PublishDialog.tsx';
import { useShortcuts } from './use-shortcuts.ts';

const DIALOGS = { help: HelpDialog, resize: ResizeDialog, publish: PublishDialog };

export function EditorScreen() {
  const session = useEditorSession();
  const dialog = useStore(session.store, (state) => state.dialog);
  const OpenDialog = dialog && DIALOGS[dialog];
  useShortcuts(session);
  // The search stops during a play-test, which needs the processor more.
  useEffect(() => session.checker.start(), [session]);
  return (
    <div className="editor" style={accentOf(session.game.id)}>
      <Header />
      <Palette />
      <main className="editor-middle">
        <Toolbar />
        <BoardView />
      </main>
      <Inspector />
      {OpenDialog && <OpenDialog />}
    </div>
  );
}
