// A draft never changes: each edit makes another, which shares every untouched row with it. That keeps undo cheap.

export interface Cell {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Cell & Size;

/** Its cell is the top left of its box. */
export interface Thing extends Cell {
  kind: string;
  [detail: string]: unknown;
}

/** All of a level that is not in a place. */
export interface Facts {
  name: string;
}

/** A rectangle of a level, or all of it. Each layer has `height` rows of `width` symbols. */
export interface Block extends Size {
  layers: Readonly<Record<string, readonly string[]>>;
  things: readonly Thing[];
}

export interface Draft<F extends Facts = Facts> extends Block {
  facts: F;
}

export function contains(box: Box, { x, y }: Cell): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function overlaps(one: Box, other: Box): boolean {
  return intersection(one, other) !== null;
}

export function intersection(one: Box, other: Box): Box | null {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

export function boundsOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** Both corners are in it. */
export function boxBetween(one: Cell, other: Cell): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { x, y, width: Math.abs(one.x - other.x) + 1, height: Math.abs(one.y - other.y) + 1 };
}

export function symbolAt({ layers }: Block, layer: string, { x, y }: Cell): string | undefined {
  return layers[layer]?.[y]?.[x];
}

/** Rows of any length, cut or filled to a size. */
export function fitRows(rows: readonly string[], { width, height }: Size, blank: string): string[] {
  return Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, blank));
}

/** `symbolFor` answers undefined to leave a cell as it is. The same draft comes back if nothing changed. */
export function paint<D extends Block>(
  draft: D,
  layer: string,
  box: Box,
  symbolFor: (x: number, y: number) => string | undefined,
): D {
  const area = intersection(box, boundsOf(draft));
  const before = draft.layers[layer];
  if (!area || !before) return draft;
  const rows = before.map((row, y) => {
    if (y < area.y || y >= area.y + area.height) return row;
    const middle = Array.from({ length: area.width }, (_, step) => symbolFor(area.x + step, y) ?? row[area.x + step]);
    return [row.slice(0, area.x), ...middle, row.slice(area.x + area.width)].join('');
  });
  return rows.every((row, y) => row === before[y]) ? draft : { ...draft, layers: { ...draft.layers, [layer]: rows } };
}

/** Whether each cell, row by row, is joined to the given one by cells of its own symbol. */
export function regionAround(draft: Block, layer: string, origin: Cell): Uint8Array {
  const { width, height } = draft;
  const region = new Uint8Array(width * height);
  const wanted = symbolAt(draft, layer, origin);
  const waiting = wanted === undefined ? [] : [origin];
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    const { x, y } = cell;
    if (symbolAt(draft, layer, cell) !== wanted || region[y * width + x]) continue;
    region[y * width + x] = 1;
    waiting.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  return region;
}

export function withoutThings<D extends Block>(draft: D, isGone: (thing: Thing) => boolean): D {
  return draft.things.some(isGone) ? { ...draft, things: draft.things.filter((thing) => !isGone(thing)) } : draft;
}

export function withThingChanged<D extends Block>(draft: D, before: Thing, after: Thing): D {
  return { ...draft, things: draft.things.map((thing) => (thing === before ? after : thing)) };
}

export function shifted(thing: Thing, by: Cell): Thing {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

/** A copy of a record with one entry set, or removed if it is undefined. */
export function withEntry<Values extends object>(values: Values, key: string, value: unknown): Values {
  return Object.fromEntries(
    Object.entries({ ...values, [key]: value }).filter(([, kept]) => kept !== undefined),
  ) as Values;
}
