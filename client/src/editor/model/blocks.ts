import { clamp } from '#shared/engine/fixed.ts';
import type { EditorKit } from '../kit.ts';
import {
  type Block,
  type Box,
  boundsOf,
  type Cell,
  contains,
  type Draft,
  fitRows,
  paint,
  type Size,
  shifted,
  symbolAt,
  type Thing,
  withoutThings,
} from './draft.ts';

/** Things are shown, hidden and chosen as one more layer, under this id. */
export const THINGS = 'things';

export function boxOf(kit: EditorKit, thing: Thing): Box {
  return { x: thing.x, y: thing.y, ...kit.sizeOf(thing) };
}

/** As much of the thing as fits is kept within the level. */
export function keptInside(kit: EditorKit, { width, height }: Size, thing: Thing): Thing {
  const size = kit.sizeOf(thing);
  const x = clamp(thing.x, 0, Math.max(0, width - size.width));
  return { ...thing, x, y: clamp(thing.y, 0, Math.max(0, height - size.height)) };
}

/** The smallest one there, so that a zone does not hide what stands in it. */
export function thingAt(kit: EditorKit, { things }: Block, cell: Cell): Thing | undefined {
  const areaOf = (thing: Thing) => kit.sizeOf(thing).width * kit.sizeOf(thing).height;
  return things
    .filter((thing) => contains(boxOf(kit, thing), cell))
    .reverse()
    .sort((one, other) => areaOf(one) - areaOf(other))[0];
}

/** A thing is in a box if its top left is. */
export function copyBlock(draft: Draft, box: Box, layers: readonly string[]): Block {
  const cut = (rows: readonly string[]) =>
    rows.slice(box.y, box.y + box.height).map((row) => row.slice(box.x, box.x + box.width));
  const taken = Object.entries(draft.layers).filter(([id]) => layers.includes(id));
  const things = layers.includes(THINGS) ? draft.things.filter((thing) => contains(box, thing)) : [];
  return {
    width: box.width,
    height: box.height,
    layers: Object.fromEntries(taken.map(([id, rows]) => [id, cut(rows)])),
    things: things.map((thing) => shifted(thing, { x: -box.x, y: -box.y })),
  };
}

export function clearBox(kit: EditorKit, draft: Draft, box: Box, layers: readonly string[]): Draft {
  const cleared = kit.layers
    .filter(({ id }) => layers.includes(id))
    .reduce((done, { id, blank }) => paint(done, id, box, () => blank), draft);
  return layers.includes(THINGS) ? withoutThings(cleared, (thing) => contains(box, thing)) : cleared;
}

/** Repeats a block's cells from `origin` over the part of a box that `covers` allows. Its blank cells paint nothing. */
export function tileBlock(kit: EditorKit, draft: Draft, block: Block, origin: Cell, box: Box, covers?: Covers): Draft {
  const wrap = (offset: number, size: number) => ((offset % size) + size) % size;
  return kit.layers.reduce(
    (done, { id, blank }) =>
      paint(done, id, box, (x, y) => {
        const symbol = symbolAt(block, id, { x: wrap(x - origin.x, block.width), y: wrap(y - origin.y, block.height) });
        return symbol !== blank && (covers?.(x, y) ?? true) ? symbol : undefined;
      }),
    draft,
  );
}

type Covers = (x: number, y: number) => boolean;

function thingsLanding(draft: Draft, { things }: Block, corner: Cell): Thing[] {
  return things.map((thing) => shifted(thing, corner)).filter((thing) => contains(boundsOf(draft), thing));
}

/** With `isOpaque`, the block's blank cells wipe what they land on. */
export function stampBlock(kit: EditorKit, draft: Draft, block: Block, corner: Cell, isOpaque = false): Draft {
  const box = { ...corner, width: block.width, height: block.height };
  const under = isOpaque ? clearBox(kit, draft, box, Object.keys(block.layers)) : draft;
  return thingsLanding(draft, block, corner)
    .filter((thing) => !kit.isUnique(thing))
    .reduce((done, thing) => kit.place(done, thing), tileBlock(kit, under, block, corner, box));
}

/** The things go as they are, links and all. */
export function moveBox(kit: EditorKit, draft: Draft, box: Box, by: Cell, layers: readonly string[]): Draft {
  const block = copyBlock(draft, box, layers);
  const corner = { x: box.x + by.x, y: box.y + by.y };
  const moved = stampBlock(kit, clearBox(kit, draft, box, layers), { ...block, things: [] }, corner, true);
  return { ...moved, things: [...moved.things, ...thingsLanding(draft, block, corner)] };
}

/** `anchor` is the part that stays put: 0 for the left or top, 0.5 for the middle, 1 for the right or bottom. */
export function resize(kit: EditorKit, draft: Draft, size: Size, anchor: Cell): Draft {
  const corner = {
    x: Math.trunc((size.width - draft.width) * anchor.x) + 0,
    y: Math.trunc((size.height - draft.height) * anchor.y) + 0,
  };
  const layers = Object.fromEntries(kit.layers.map(({ id, blank, added }) => [id, fitRows([], size, added ?? blank)]));
  const resized = stampBlock(kit, { ...draft, ...size, layers }, { ...draft, things: [] }, corner, true);
  return { ...resized, things: thingsLanding(resized, draft, corner) };
}
