// What each tool does between a press and a release.
import { line } from 'bresenham-zingl';
import { boxOf, keptInside, moveBox, stampBlock, THINGS, thingAt, tileBlock } from './blocks.ts';
import {
  type Box,
  boundsOf,
  boxBetween,
  type Cell,
  contains,
  type Draft,
  intersection,
  overlaps,
  paint,
  regionAround,
  type Size,
  shifted,
  symbolAt,
  type Thing,
  withoutThings,
  withThingChanged,
} from './draft.ts';
import type { Editor, Tool } from './editor.ts';

export interface Modifiers {
  /** Shift: a rectangle is hollow, and a stamp wipes what is under its blank cells. */
  isVariant: boolean;
  /** The right button: the tool erases. */
  isErasing: boolean;
}

/** Called for the cell that was pressed, and then for each that the pointer moves to. */
export type Stroke = (cell: Cell) => void;
type Begin = (editor: Editor, origin: Cell, modifiers: Modifiers) => Stroke;

const difference = (to: Cell, from: Cell) => ({ x: to.x - from.x, y: to.y - from.y });

export function centredOn({ x, y }: Cell, { width, height }: Size): Box {
  return { x: x - Math.floor((width - 1) / 2), y: y - Math.floor((height - 1) / 2), width, height };
}

export function brushBox({ state: { brushCells } }: Editor, cell: Cell): Box {
  return centredOn(cell, { width: brushCells, height: brushCells });
}

/** The chosen thing, standing in a cell. */
export function thingStandingIn({ kit, state }: Editor, cell: Cell): Thing {
  const size = kit.sizeOf(state.thing);
  return keptInside(kit, state.draft, { ...state.thing, x: centredOn(cell, size).x, y: cell.y - size.height + 1 });
}

/** Leaves no gap, however fast the pointer moves. */
function trail(editor: Editor, origin: Cell, dab: (draft: Draft, cell: Cell) => Draft): Stroke {
  let last = origin;
  return (cell) => {
    const cells: Cell[] = [];
    line(last.x, last.y, cell.x, cell.y, (x, y) => cells.push({ x, y }));
    last = cell;
    editor.preview(() => cells.reduce(dab, editor.state.draft));
  };
}

/** Paints, erases or patterns those cells of a box that `covers` allows. */
function cover(editor: Editor, draft: Draft, box: Box, isErasing: boolean, covers: (x: number, y: number) => boolean) {
  const { kit, state } = editor;
  const { layer, block, usesBlock } = state;
  if (usesBlock && block && !isErasing) return tileBlock(kit, draft, block, box, box, covers);
  if (layer === THINGS) return withoutThings(draft, (thing) => isErasing && overlaps(box, boxOf(kit, thing)));
  const symbol = isErasing ? kit.layers.find(({ id }) => id === layer)?.blank : state.symbols[layer];
  return paint(draft, layer, box, (x, y) => (covers(x, y) ? symbol : undefined));
}

const everywhere = () => true;

function dragThing(editor: Editor, origin: Cell, thing: Thing): Stroke {
  const { settled } = editor.state;
  editor.select({ selectedThing: settled.things.indexOf(thing) });
  return (cell) => {
    const by = difference(cell, origin);
    const moved = keptInside(editor.kit, settled, shifted(thing, by));
    editor.preview(() => (by.x === 0 && by.y === 0 ? settled : withThingChanged(settled, thing, moved)));
  };
}

/** A press on a thing of the chosen kind moves it. Elsewhere it lays one, and a drag lays a row. */
function layThings(editor: Editor, origin: Cell): Stroke {
  const { kit, state } = editor;
  const standing = thingAt(kit, state.draft, origin);
  if (standing?.kind === state.thing.kind && kit.titleOf(standing) === kit.titleOf(state.thing)) {
    return dragThing(editor, origin, standing);
  }
  return (cell) => {
    const { draft } = editor.state;
    const thing = thingStandingIn(editor, cell);
    const isFirst = draft === state.settled;
    const isInTheWay = (other: Thing) => overlaps(boxOf(kit, other), boxOf(kit, thing));
    if (!contains(boundsOf(draft), cell) || (!isFirst && !kit.isUnique(thing) && draft.things.some(isInTheWay))) return;
    editor.preview(() => kit.place(draft, thing));
    if (editor.state.draft !== draft) editor.select({ selectedThing: editor.state.draft.things.length - 1 });
  };
}

/** One thing as large as the box, if it can be, or else as many as fit. */
function fillWithThings({ kit, state: { thing } }: Editor, draft: Draft, box: Box): Draft {
  if (kit.isResizable?.(thing)) return kit.place(draft, { ...thing, ...box });
  const size = kit.sizeOf(thing);
  let filled = draft;
  for (let y = box.y; y + size.height <= box.y + box.height; y += size.height) {
    for (let x = box.x; x + size.width <= box.x + box.width; x += size.width) {
      filled = kit.place(filled, { ...thing, x, y });
      if (kit.isUnique(thing)) return filled;
    }
  }
  return filled;
}

const erase: Begin = (editor, origin) => {
  const { kit, state } = editor;
  // A press on a thing erases things, whichever layer is chosen.
  const takesThings =
    state.layer === THINGS || (editor.shownLayers.includes(THINGS) && thingAt(kit, state.draft, origin));
  if (!takesThings)
    return trail(editor, origin, (draft, cell) => cover(editor, draft, brushBox(editor, cell), true, everywhere));
  let last: Cell | null = null;
  return trail(editor, origin, (draft, cell) => {
    if (last?.x === cell.x && last.y === cell.y) return draft;
    last = cell;
    const topmost = thingAt(kit, draft, cell);
    const isUnderBrush = (thing: Thing) => state.brushCells > 1 && contains(brushBox(editor, cell), thing);
    return withoutThings(draft, (thing) => thing === topmost || isUnderBrush(thing));
  });
};

const TOOLS: Record<Exclude<Tool, 'pan'>, Begin> = {
  eraser: erase,

  brush(editor, origin, modifiers) {
    if (modifiers.isErasing) return erase(editor, origin, modifiers);
    if (editor.state.layer === THINGS) return layThings(editor, origin);
    return trail(editor, origin, (draft, cell) => cover(editor, draft, brushBox(editor, cell), false, everywhere));
  },

  rectangle(editor, origin, { isVariant, isErasing }) {
    const { settled, layer, usesBlock } = editor.state;
    return (cell) => {
      const box = boxBetween(origin, cell);
      const inside = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 };
      const area = intersection(box, boundsOf(settled));
      if (layer === THINGS && !usesBlock && !isErasing) {
        editor.preview(() => (area ? fillWithThings(editor, settled, area) : settled));
        if (editor.state.draft !== settled) editor.select({ selectedThing: editor.state.draft.things.length - 1 });
      } else {
        editor.preview(() =>
          cover(editor, settled, box, isErasing, (x, y) => !isVariant || !contains(inside, { x, y })),
        );
      }
    };
  },

  fill(editor, origin, modifiers) {
    const { settled, layer, usesBlock } = editor.state;
    if (layer === THINGS && (!usesBlock || modifiers.isErasing)) return TOOLS.brush(editor, origin, modifiers);
    const region = regionAround(settled, layer === THINGS ? editor.kit.mainLayer : layer, origin);
    const covers = (x: number, y: number) => region[y * settled.width + x] === 1;
    editor.preview(() => cover(editor, settled, boundsOf(settled), modifiers.isErasing, covers));
    return () => {};
  },

  stamp(editor, origin, modifiers) {
    const { block } = editor.state;
    if (!block || modifiers.isErasing) return erase(editor, origin, modifiers);
    const first = centredOn(origin, block);
    const laid = new Set<string>();
    // A drag lays copies edge to edge.
    return trail(editor, origin, (draft, cell) => {
      const x = first.x + Math.floor((cell.x - first.x) / block.width) * block.width;
      const y = first.y + Math.floor((cell.y - first.y) / block.height) * block.height;
      if (laid.has(`${x},${y}`)) return draft;
      laid.add(`${x},${y}`);
      return stampBlock(editor.kit, draft, block, { x, y }, modifiers.isVariant);
    });
  },

  select(editor, origin, modifiers) {
    const { kit, shownLayers } = editor;
    const { settled, selectedBox } = editor.state;
    if (modifiers.isErasing) return erase(editor, origin, modifiers);
    if (selectedBox && contains(selectedBox, origin)) {
      return (cell) => {
        const by = difference(cell, origin);
        editor.preview(() =>
          by.x === 0 && by.y === 0 ? settled : moveBox(kit, settled, selectedBox, by, shownLayers),
        );
        const moved = { ...selectedBox, x: selectedBox.x + by.x, y: selectedBox.y + by.y };
        editor.select({ selectedBox: intersection(moved, boundsOf(settled)) });
      };
    }
    const thing = shownLayers.includes(THINGS) && !modifiers.isVariant && thingAt(kit, settled, origin);
    if (thing) return dragThing(editor, origin, thing);
    return (cell) => editor.select({ selectedBox: intersection(boxBetween(origin, cell), boundsOf(settled)) });
  },

  picker(editor, origin) {
    const { kit, shownLayers, state } = editor;
    const thing = shownLayers.includes(THINGS) && thingAt(kit, state.draft, origin);
    const painted = kit.layers.filter(
      ({ id, blank }) => shownLayers.includes(id) && symbolAt(state.draft, id, origin) !== blank,
    );
    const layer = (painted.find(({ id }) => id === state.layer) ?? painted.at(-1))?.id;
    const symbol = layer && symbolAt(state.draft, layer, origin);
    if (thing) editor.pickLayer(THINGS, { thing });
    else if (layer && symbol) editor.pickSymbol(layer, symbol);
    return () => {};
  },
};

function finishLink(editor: Editor, cell: Cell): void {
  const { kit, selectedThing: from, state } = editor;
  const to = thingAt(kit, state.draft, cell);
  editor.set({ isLinking: false });
  if (from && to && to !== from) editor.preview(() => kit.linking?.link(state.draft, from, to) ?? state.draft);
}

/** Call `editor.settle()` when the pointer is let go. */
export function beginStroke(editor: Editor, tool: Exclude<Tool, 'pan'>, origin: Cell, modifiers: Modifiers): Stroke {
  if (editor.state.isLinking) {
    finishLink(editor, origin);
    return () => {};
  }
  if (tool !== 'select') editor.select();
  const stroke = TOOLS[tool](editor, origin, modifiers);
  stroke(origin);
  return stroke;
}
