import { deepEqual } from 'fast-equals';
import { createContext, use } from 'react';
import { createStore, useStore } from 'zustand';
import type { Game } from '#shared/engine/game.ts';
import type { Recording } from '#shared/engine/recording.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { describeIssue } from '#shared/level-files/text.ts';
import { toast } from '../ui/Toast.tsx';
import { Board } from './canvas/board.ts';
import { Camera } from './canvas/camera.ts';
import { Checker } from './checker.ts';
import { type SavedDraft, saveDraft } from './drafts.ts';
import type { EditorKit } from './kit.ts';
import type { Draft } from './model/draft.ts';
import { Editor, type EditorState } from './model/editor.ts';

interface DeskState {
  storage: 'saved' | 'saving' | 'failed';
  revises: string | undefined;
  /** The author's last finish from the real start. */
  finish: Recording | null;
  /** A level that is being tried, in place of the editor. */
  trial: { level: unknown; isFromStart: boolean } | null;
  dialog: 'publish' | 'resize' | 'help' | null;
}

/** All that belongs to one open draft. It outlasts a play-test. */
export class Desk {
  readonly game: Game;
  readonly editor: Editor;
  readonly camera: Camera;
  readonly board: Board;
  readonly checker: Checker;
  readonly store;
  private readonly id: string;
  private lastSave: Promise<void> | null = null;

  constructor(game: Game, kit: EditorKit, { id, level, revises }: SavedDraft) {
    this.id = id;
    this.game = game;
    this.editor = new Editor(kit, kit.toDraft(level));
    this.editor.onRefusal = toast;
    this.camera = new Camera(() => this.editor.state.draft);
    this.board = new Board(this.editor, this.camera);
    this.checker = new Checker(game, this.editor);
    this.store = createStore<DeskState>(() => ({ storage: 'saved', revises, finish: null, trial: null, dialog: null }));
  }

  /** Saves after each edit, and takes in the edits of another tab on the same draft. Returns a function that stops it. */
  keepSaved(): () => void {
    const { editor } = this;
    const tabs = new BroadcastChannel(`tricade-draft-${this.id}`);
    let received: Draft | null = null;
    tabs.onmessage = ({ data }: MessageEvent<Draft>) => {
      received = data;
      editor.change(data);
    };
    const unsubscribe = editor.store.subscribe(({ settled }, before) => {
      if (settled === before.settled) return;
      if (settled !== received) tabs.postMessage(settled);
      received = null;
      this.save();
    });
    return () => {
      unsubscribe();
      tabs.close();
    };
  }

  /** Takes in what another tab saved while this one was elsewhere. */
  catchUpWith({ level }: SavedDraft): void {
    const { kit, state } = this.editor;
    if (!deepEqual(level, kit.toLevel(state.settled))) this.editor.change(kit.toDraft(level));
  }

  save(): void {
    const { kit, state } = this.editor;
    const { revises } = this.store.getState();
    const { name } = state.settled.facts;
    const save = saveDraft({ id: this.id, game: this.game.id, name, level: kit.toLevel(state.settled), revises });
    this.lastSave = save;
    this.store.setState({ storage: 'saving' });
    save.then(
      () => this.lastSave === save && this.store.setState({ storage: 'saved' }),
      () => this.store.setState({ storage: 'failed' }),
    );
  }

  /** Throws a `Refusal` if the draft is not fit to play. */
  playableLevel(draft = this.editor.state.settled): unknown {
    const { data, error } = this.game.levelSchema.safeParse(this.editor.kit.toLevel(draft));
    if (!error) return data;
    const [plain] = this.editor.kit.findProblems(draft);
    throw new Refusal(plain?.message ?? describeIssue(error));
  }

  play(from: 'start' | 'cursor'): void {
    const { kit, state } = this.editor;
    const { cursor, settled } = state;
    const isInside = cursor && settled.layers[kit.mainLayer]?.[cursor.y]?.[cursor.x] !== undefined;
    const draft = from === 'cursor' && isInside ? kit.startAt(settled, cursor) : settled;
    this.store.setState({ trial: { level: this.playableLevel(draft), isFromStart: draft === settled }, dialog: null });
  }

  show(dialog: DeskState['dialog']): void {
    this.store.setState({ dialog });
  }
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return use(DeskContext) as Desk;
}

export function useEditor<Part>(pick: (state: EditorState) => Part): Part {
  return useStore(useDesk().editor.store, pick);
}
