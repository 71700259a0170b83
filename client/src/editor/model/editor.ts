import { createStore } from 'zustand';
import type { LevelProblem } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { EditorKit } from '../kit.ts';
import { clearBox, copyBlock, THINGS } from './blocks.ts';
import { type Block, type Box, type Cell, type Draft, type Thing, withoutThings } from './draft.ts';

export type Tool = 'select' | 'brush' | 'rectangle' | 'fill' | 'stamp' | 'eraser' | 'picker' | 'pan';

export interface EditorState {
  /** As it is shown, with any stroke that is under way. */
  draft: Draft;
  /** As it stood when the last stroke ended. */
  settled: Draft;
  past: readonly Draft[];
  future: readonly Draft[];

  tool: Tool;
  brushCells: number;
  /** The layer that tools work on, or `THINGS`. */
  layer: string;
  /** What is chosen in each layer's palette. */
  symbols: Readonly<Record<string, string>>;
  thing: Thing;
  /** What the stamp lays. While `usesBlock`, the rectangle and the fill repeat it as a pattern. */
  block: Block | null;
  usesBlock: boolean;

  hiddenLayers: readonly string[];
  showsGrid: boolean;
  /** The cell under the pointer, or the last one that was. */
  cursor: Cell | null;
  selectedBox: Box | null;
  /** An index into the draft's things. */
  selectedThing: number | null;
  /** The next click picks what the selected thing leads to. */
  isLinking: boolean;
  problems: readonly LevelProblem[];
}

/** After a pause this long, a change of the same field is a new step to undo. */
const GESTURE_PAUSE_MS = 1500;
const NOTHING_SELECTED = { selectedBox: null, selectedThing: null, isLinking: false };
/** What was last copied in each game, so that it can be pasted into another draft. */
const clipboards = new WeakMap<EditorKit, Block>();

/** One open draft, its history and the choice of tools. It knows no screen. */
export class Editor {
  readonly kit: EditorKit;
  readonly store;
  /** Set this to tell the author why an edit was refused. */
  onRefusal: (message: string) => void = () => {};
  private lastGesture: { name: string; atMs: number } | undefined;

  constructor(kit: EditorKit, draft: Draft) {
    this.kit = kit;
    const symbols = kit.layers.map(({ id, blank, shelves }) => [id, shelves[0]?.entries[0]?.symbol ?? blank]);
    this.store = createStore<EditorState>(() => ({
      draft,
      settled: draft,
      past: [],
      future: [],
      tool: 'brush',
      brushCells: 1,
      layer: kit.mainLayer,
      symbols: Object.fromEntries(symbols),
      thing: kit.things[0]?.entries[0] as Thing,
      block: clipboards.get(kit) ?? kit.blocks[0]?.block ?? null,
      usesBlock: false,
      hiddenLayers: [],
      showsGrid: true,
      cursor: null,
      problems: [],
      ...NOTHING_SELECTED,
    }));
  }

  get state(): EditorState {
    return this.store.getState();
  }

  get selectedThing(): Thing | undefined {
    return this.state.draft.things[this.state.selectedThing ?? -1];
  }

  /** Copying, moving and clearing leave the hidden ones alone. */
  get shownLayers(): string[] {
    return [...this.kit.layers.map(({ id }) => id), THINGS].filter((id) => !this.state.hiddenLayers.includes(id));
  }

  set(change: Partial<EditorState>): void {
    this.store.setState(change);
  }

  /** Shows an edit that is not finished. One that passes a limit is left out. */
  preview(edit: () => Draft): void {
    try {
      const draft = edit();
      const isSameCast = draft.things.length === this.state.draft.things.length;
      if (draft !== this.state.draft) this.set(isSameCast ? { draft } : { draft, selectedThing: null });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.onRefusal(error.message);
    }
  }

  /** Makes what is shown one step to undo. Steps in quick succession with the same `gesture` count as one. */
  settle(gesture?: string): void {
    const { draft, settled, past } = this.state;
    if (draft === settled) return;
    const [last, atMs] = [this.lastGesture, Date.now()];
    const isSameStep = last !== undefined && last.name === gesture && atMs - last.atMs < GESTURE_PAUSE_MS;
    this.lastGesture = gesture === undefined ? undefined : { name: gesture, atMs };
    this.set({ settled: draft, past: isSameStep ? past : [...past, settled], future: [] });
  }

  abandon(): void {
    this.preview(() => this.state.settled);
  }

  change(draft: Draft, gesture?: string): void {
    this.preview(() => draft);
    this.settle(gesture);
  }

  undo(): void {
    const { past, settled, future } = this.state;
    this.travel(past.at(-1), past.slice(0, -1), [...future, settled]);
  }

  redo(): void {
    const { past, settled, future } = this.state;
    this.travel(future.at(-1), [...past, settled], future.slice(0, -1));
  }

  select(selection: Partial<Pick<EditorState, 'selectedBox' | 'selectedThing'>> = {}): void {
    this.set({ ...NOTHING_SELECTED, ...selection });
  }

  pickTool(tool: Tool): void {
    const keepsBlock = this.state.usesBlock && (tool === 'rectangle' || tool === 'fill');
    this.set({ tool, usesBlock: tool === 'stamp' || keepsBlock, isLinking: false });
  }

  /** Readies a tool that paints, on a layer that can be seen. */
  pickLayer(layer: string, choice: Partial<Pick<EditorState, 'symbols' | 'thing'>> = {}): void {
    const { tool, hiddenLayers } = this.state;
    const keepsTool = ['brush', 'rectangle', ...(layer === THINGS ? [] : ['fill'])].includes(tool);
    const isErasing = tool === 'eraser' && Object.keys(choice).length === 0;
    this.set({
      ...choice,
      layer,
      tool: keepsTool || isErasing ? tool : 'brush',
      usesBlock: false,
      hiddenLayers: hiddenLayers.filter((id) => id !== layer),
    });
  }

  pickSymbol(layer: string, symbol: string): void {
    this.pickLayer(layer, { symbols: { ...this.state.symbols, [layer]: symbol } });
  }

  pickBlock(block: Block): void {
    this.set({ ...NOTHING_SELECTED, block, tool: 'stamp', usesBlock: true });
  }

  toggleLayer(layer: string): void {
    const { hiddenLayers } = this.state;
    const others = hiddenLayers.filter((id) => id !== layer);
    this.set({ hiddenLayers: others.length < hiddenLayers.length ? others : [...others, layer] });
  }

  /** False if nothing is selected. */
  copy(): boolean {
    const { draft, selectedBox } = this.state;
    const thing = this.selectedThing;
    const alone = thing && { ...this.kit.sizeOf(thing), layers: {}, things: [{ ...thing, x: 0, y: 0 }] };
    const block = selectedBox ? copyBlock(draft, selectedBox, this.shownLayers) : alone;
    if (!block) return false;
    clipboards.set(this.kit, block);
    this.set({ block });
    return true;
  }

  /** The copy follows the pointer until it is stamped. */
  paste(): void {
    const block = clipboards.get(this.kit);
    if (block) this.pickBlock(block);
    else this.onRefusal('Select something and copy it first.');
  }

  deleteSelection(): void {
    const { draft, selectedBox } = this.state;
    const selected = this.selectedThing;
    if (selectedBox) this.change(clearBox(this.kit, draft, selectedBox, this.shownLayers));
    else this.change(withoutThings(draft, (thing) => thing === selected));
  }

  private travel(draft: Draft | undefined, past: readonly Draft[], future: readonly Draft[]): void {
    if (!draft || this.state.draft !== this.state.settled) return;
    this.lastGesture = undefined;
    const keepsSelection = draft.things.length === this.state.draft.things.length;
    this.set({ ...(keepsSelection ? { selectedBox: null } : NOTHING_SELECTED), draft, settled: draft, past, future });
  }
}
