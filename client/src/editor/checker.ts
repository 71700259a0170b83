import { createStore } from 'zustand';
import type { Game, LevelProblem } from '#shared/engine/game.ts';
import { validate } from '#shared/level-files/validate.ts';
import type { CheckAnswer, CheckRequest } from './check-worker.ts';
import type { Editor } from './model/editor.ts';

/** The search waits for a pause in the work. */
const PAUSE_MS = 400;

export interface Verdict extends CheckAnswer {
  isSearching: boolean;
}

const NO_ANSWER: CheckAnswer = { report: null, exitOffer: null };

const keyOf = ({ message, at }: LevelProblem) => `${message} ${at}`;

/** Keeps an editor's problems up to date: the plain ones at once, and then what the game's own search finds. */
export class Checker {
  readonly store = createStore<Verdict>(() => ({ isSearching: true, ...NO_ANSWER }));
  private worker: Worker | null = null;
  private isWorkerBusy = false;
  private timer = 0;
  private readonly game: Game;
  private readonly editor: Editor;

  constructor(game: Game, editor: Editor) {
    this.game = game;
    this.editor = editor;
  }

  /** Returns a function that stops it. */
  start(): () => void {
    this.check();
    const unsubscribe = this.editor.store.subscribe(
      (state, before) => state.settled !== before.settled && this.check(),
    );
    return () => {
      unsubscribe();
      clearTimeout(this.timer);
      this.dismissWorker();
    };
  }

  private check(): void {
    const { editor } = this;
    const plain = editor.kit.findProblems(editor.state.settled);
    // A search of an older draft is of no use, and can take seconds.
    if (this.isWorkerBusy) this.dismissWorker();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.search(plain), PAUSE_MS);
    this.store.setState({ isSearching: true, exitOffer: null });
    editor.set({ problems: plain });
  }

  private search(plain: LevelProblem[]): void {
    const { editor, game } = this;
    const conclude = (answer: CheckAnswer, more: LevelProblem[]) => {
      this.isWorkerBusy = false;
      this.store.setState({ isSearching: false, ...answer });
      editor.set({ problems: [...new Map([...plain, ...more].map((problem) => [keyOf(problem), problem])).values()] });
    };
    const { data: level, fault } = validate(game.levelSchema, editor.kit.toLevel(editor.state.settled));
    if (fault !== null) {
      conclude(NO_ANSWER, plain.length > 0 ? [] : [{ message: fault, at: null }]);
      return;
    }
    this.worker ??= new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<CheckAnswer>) => conclude(data, data.report?.problems ?? []);
    this.worker.onerror = () => {
      this.dismissWorker();
      conclude(NO_ANSWER, [{ message: 'The search for problems could not be run.', at: null }]);
    };
    this.isWorkerBusy = true;
    this.worker.postMessage({ game: game.id, level } satisfies CheckRequest);
  }

  private dismissWorker(): void {
    // One that is stopped while it loads reports an error, which is no news.
    if (this.worker) this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = null;
    this.isWorkerBusy = false;
  }
}
