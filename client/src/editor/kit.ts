// What a game gives the editor. It is the default export of `games/<id>/editor/kit.ts`, and loads on demand.
import type { ComponentType } from 'react';
import type { LevelProblem } from '#shared/engine/game.ts';
import type { Block, Box, Cell, Draft, Facts, Size, Thing } from './model/draft.ts';

/** Edits one entry of a thing or of a level's facts. Unless it is required, an empty text or a switch that is off is removed. */
export type Field = { key: string; title: string; hint?: string; isRequired?: boolean } & (
  | { kind: 'text'; most: number; isLong?: boolean; suggestions?: readonly string[] }
  | { kind: 'number'; least: number; most: number; step?: number; usual?: number; isOptional?: boolean }
  | { kind: 'choice'; choices: readonly { value: string; title: string }[]; usual?: string }
  | { kind: 'switch' }
);

export interface Swatch {
  symbol: string;
  title: string;
  /** On the overview map. Without one it does not show there. */
  colour?: string;
}

export interface Shelf<Entry> {
  title: string;
  entries: readonly Entry[];
}

export interface LayerKit {
  id: string;
  title: string;
  /** The symbol that the eraser paints. */
  blank: string;
  /** What the cells that a resize adds are filled with, if not `blank`. */
  added?: string;
  shelves: readonly Shelf<Swatch>[];
}

export interface Art<F extends Facts = Facts> {
  cellPixels: number;
  /** Terrain is painted in squares of this many cells, and a cell's look reaches `reachCells` from it. */
  chunkCells: number;
  reachCells: number;
  /** Room to leave round a thing's box in the palette: this much at each side, and twice as much above. */
  overhangPixels: number;
  /** When this changes, all terrain and swatches are painted again. */
  styleOf(facts: F): string;
  /** Paints the cleared square whose top left is `corner`. The pen's origin is the level's. */
  paintChunk(pen: CanvasRenderingContext2D, draft: Draft<F>, corner: Cell, options: PaintOptions): void;
  /** Stretched to cover the screen, behind the terrain. */
  backdropOf?(facts: F): HTMLCanvasElement;
  drawThing(pen: CanvasRenderingContext2D, thing: Thing, facts: F, showsMarkers: boolean): void;
  swatchOf(layer: string, symbol: string, facts: F): HTMLCanvasElement;
  /** What a level's picture shows, in cells. It is twice as wide as it is high, and may overhang the level. */
  frameOf(draft: Draft<F>): Box;
}

export interface PaintOptions {
  hiddenLayers: readonly string[];
  /** Cells and things that steer play but are not seen in it. */
  showsMarkers: boolean;
}

export interface PanelProps<F extends Facts = Facts> {
  draft: Draft<F>;
  /** Changes in quick succession that share a `gesture` are undone together. */
  change(draft: Draft<F>, gesture?: string): void;
}

/** Something to start from that the game does not list as a level. */
export interface Sample<Level> {
  id: string;
  name: string;
  group: string;
  make(): Level;
}

export interface EditorKit<Level = unknown, F extends Facts = Facts> {
  /** What the game calls a level: "level" or "maze". */
  noun: string;
  sizes: { least: Size; most: Size };
  /** Back to front. */
  layers: readonly LayerKit[];
  /** The one that the editor opens on. */
  mainLayer: string;
  things: readonly Shelf<Thing>[];
  /** Ready-made pieces for the stamp. */
  blocks: readonly { title: string; block: Block }[];
  settings: readonly Field[];
  art: Art<F>;

  /** Something small that can already be finished. */
  starter(): Level;
  samples?: readonly Sample<Level>[];
  /** Leaves out whatever a deal adds to a level that the editor cannot show. */
  fromDeal?(level: Level): Level;
  /** Takes whatever passes the workshop's `draftSchema`. */
  toDraft(level: Level): Draft<F>;
  toLevel(draft: Draft<F>): Level;
  titleOf(thing: Thing): string;
  sizeOf(thing: Thing): Size;
  /** It keeps a `width` and a `height` of its own. */
  isResizable?(thing: Thing): boolean;
  /** A level has only one, so it is never copied. */
  isUnique(thing: Thing): boolean;
  fieldsOf(thing: Thing, draft: Draft<F>): Field[];
  /** Adds the thing last, and does what goes with that, such as pairing it. Throws a `Refusal` at a limit. */
  place(draft: Draft<F>, thing: Thing): Draft<F>;
  /** Pairs to draw a line between. */
  linksOf(things: readonly Thing[]): [from: Thing, to: Thing][];
  /** For things that can be pointed at others. */
  linking?: { canLink(thing: Thing): boolean; link(draft: Draft<F>, from: Thing, to: Thing): Draft<F> };
  /** The same level, to be played from a cell. */
  startAt(draft: Draft<F>, cell: Cell): Draft<F>;
  /** Those that are quick enough to find after every stroke. The game's own check runs later, in a worker. */
  findProblems(draft: Draft<F>): LevelProblem[];

  /** One more tab beside the level's settings. */
  panel?: { title: string; Panel: ComponentType<PanelProps<F>> };
  /** A file that helps to make levels in another program. */
  template?: { title: string; fileName: string; make(): Promise<Uint8Array> };
}
