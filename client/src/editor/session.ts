import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import type { Game } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { validate } from '#shared/level-files/validate.ts';
import { toast } from '../ui/Toast.tsx';
import { Board } from './canvas/board.ts';
import { Camera } from './canvas/camera.ts';
import { Checker } from './checker.ts';
import { drafts, type SavedDraft, saveDraft } from './drafts.ts';
import type { EditorKit } from './kit.ts';
import { Editor, type EditorState } from './model/editor.ts';

interface SessionState {
  /** A level that is being tried, in place of the editor. */
  playTest: { level: unknown; isFromStart: boolean } | null;
  dialog: 'publish' | 'resize' | 'help' | null;
}

/** All that belongs to one open draft. It outlasts a play-test. */
export class EditorSession {
  readonly game: Game;
  readonly editor: Editor;
  readonly camera: Camera;
  readonly board: Board;
  readonly checker: Checker;
  readonly store;
  readonly draftId: string;
  /** The stored draft that the editor last wrote or took in. Any other has come from another tab or device. */
  private saved: SavedDraft | undefined;
  /** True while the editor and the store are being made alike, so that neither takes that for a new edit. */
  private isCopying = false;

  constructor(game: Game, kit: EditorKit, draftId: string, saved: SavedDraft) {
    this.draftId = draftId;
    this.saved = saved;
    this.game = game;
    this.editor = new Editor(kit, kit.toDraft(saved.level));
    this.editor.onRefusal = toast;
    this.camera = new Camera(() => this.editor.state.draft);
    this.board = new Board(this.editor, this.camera);
    this.checker = new Checker(game, this.editor);
    this.store = createStore<SessionState>(() => ({ playTest: null, dialog: null }));
  }

  /** Saves after each edit, and takes in the edits of other tabs and devices. Returns a function that stops it. */
  keepSaved(): () => void {
    this.takeInSaved();
    const stopTakingIn = drafts.useAll.subscribe(() => this.takeInSaved());
    const stopSaving = this.editor.store.subscribe(({ settled }, before) => {
      if (settled !== before.settled && !this.isCopying) this.save();
    });
    return () => {
      stopTakingIn();
      stopSaving();
    };
  }

  save(): void {
    const { kit, state } = this.editor;
    this.isCopying = true;
    saveDraft(this.draftId, { game: this.game.id, name: state.settled.facts.name, level: kit.toLevel(state.settled) });
    this.isCopying = false;
    this.saved = drafts.get(this.draftId);
  }

  /** An edit from elsewhere is one step, which can be undone here like any other. */
  private takeInSaved(): void {
    const saved = drafts.get(this.draftId);
    if (this.isCopying || !saved || saved === this.saved) return;
    const draft = this.editor.kit.toDraft(saved.level);
    this.saved = saved;
    this.isCopying = true;
    this.editor.change(draft);
    this.isCopying = false;
  }

  /** Throws a `Refusal` if the draft is not fit to play. */
  playableLevel(draft = this.editor.state.settled): unknown {
    const { data, fault } = validate(this.game.levelSchema, this.editor.kit.toLevel(draft));
    if (fault === null) return data;
    const [plain] = this.editor.kit.findProblems(draft);
    throw new Refusal(plain?.message ?? fault);
  }

  play(from: 'start' | 'cursor'): void {
    const { kit, state } = this.editor;
    const { cursor, settled } = state;
    const isInside = cursor && settled.layers[kit.mainLayer]?.[cursor.y]?.[cursor.x] !== undefined;
    const draft = from === 'cursor' && isInside ? kit.startAt(settled, cursor) : settled;
    this.store.setState({
      playTest: { level: this.playableLevel(draft), isFromStart: draft === settled },
      dialog: null,
    });
  }

  show(dialog: SessionState['dialog']): void {
    this.store.setState({ dialog });
  }
}

export const EditorSessionContext = createContext<EditorSession | null>(null);

export function useEditorSession(): EditorSession {
  return use(EditorSessionContext) as EditorSession;
}

export function useEditor<Part>(pick: (state: EditorState) => Part): Part {
  return useStore(useEditorSession().editor.store, pick);
}
