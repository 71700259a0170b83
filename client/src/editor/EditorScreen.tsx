import { useEffect } from 'react';
import { useStore } from 'zustand';
import { accentOf } from '../games/accent.ts';
import { useDesk } from './desk.ts';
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
  const desk = useDesk();
  const dialog = useStore(desk.store, (state) => state.dialog);
  const OpenDialog = dialog && DIALOGS[dialog];
  useShortcuts(desk);
  // The search stops during a play-test, which needs the processor more.
  useEffect(() => desk.checker.start(), [desk]);
  return (
    <div className="editor" style={accentOf(desk.game.id)}>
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
