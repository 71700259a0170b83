// The original keeps exits, teleporters and switches as codes in cells. Here they become objects that name each other.
import type { Cell, LevelObject } from '../level/format.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { CHANNELS, Effect, EXITS, Info } from './original-codes.ts';
import type { OriginalCell, OriginalMap } from './original-file.ts';
import type { Sheet } from './sheet.ts';

type Box = Cell & { width: number; height: number };
type CellsByCode = ReadonlyMap<number, readonly OriginalCell[]>;

const placeOf = ({ x, y }: Cell) => `${x},${y}`;

/** Covers cells, which come row by row, with a few rectangles. */
function boxesOf(cells: readonly Cell[]): Box[] {
  const left = new Set(cells.map(placeOf));
  const takeRow = (x: number, y: number, width: number) => {
    const places = Array.from({ length: width }, (_, step) => placeOf({ x: x + step, y }));
    return places.every((place) => left.has(place)) && places.every((place) => left.delete(place));
  };
  return cells.flatMap(({ x, y }) => {
    let [width, height] = [0, 1];
    while (takeRow(x + width, y, 1)) width++;
    while (width > 0 && takeRow(x, y + height, width)) height++;
    return width > 0 ? [{ x, y, width, height }] : [];
  });
}

function wireTunnel(sheet: Sheet, ends: readonly Cell[], channel: number): void {
  if (ends.length !== 2) {
    if (ends.length > 0) sheet.lose('Tunnels left out, as they do not have exactly two ends', String(channel));
    return;
  }
  const tag = `tunnel${channel}`;
  for (const { x, y } of ends) sheet.objects.push({ kind: 'tunnel', x, y, tag, to: tag });
}

function wireTeleporter(sheet: Sheet, pads: readonly Cell[], arrival: Cell | undefined, channel: number): void {
  if (pads.length === 0) return;
  if (!arrival) {
    sheet.lose('Teleporters left out, as they lead nowhere', String(channel));
    return;
  }
  const to = `arrival${channel}`;
  sheet.objects.push({ kind: 'zone', x: arrival.x, y: arrival.y, tag: to });
  for (const box of boxesOf(pads)) sheet.objects.push({ kind: 'teleporter', ...box, to });
}

/** Tags or makes all that a fired cell acts on. */
function wireTarget(sheet: Sheet, cell: OriginalCell, standing: readonly LevelObject[], tag: string): boolean {
  const { x, y } = cell;
  const patches: LevelObject[] = [];
  if (sheet.tileAt(x, y - 1).arrow) patches.push({ kind: 'patch', x, y: y - 1, tile: 'empty', tag });
  if (cell.effect === Effect.Hidden) patches.push({ kind: 'patch', x, y, tag });
  for (const object of standing) object.tag = tag;
  sheet.objects.push(...patches);
  return standing.length + patches.length > 0;
}

function wireSwitch(sheet: Sheet, pads: readonly Cell[], tag: string): void {
  const [only] = pads;
  if (only && pads.length === 1) {
    sheet.objects.push({ kind: 'switch', x: only.x, y: only.y, to: tag });
    return;
  }
  // A switch of many cells is a trip wire, with nothing to see.
  const wire = `${tag}wire`;
  for (const box of boxesOf(pads)) sheet.objects.push({ kind: 'zone', ...box, tag: wire });
  sheet.triggers.push({ when: [{ type: 'done', tag: wire, count: 1 }], actions: [{ type: 'activate', tag }] });
}

function groupByCode({ cells }: OriginalMap): CellsByCode {
  const groups = new Map<number, OriginalCell[]>();
  for (const cell of cells) {
    if (!groups.has(cell.info)) groups.set(cell.info, []);
    groups.get(cell.info)?.push(cell);
  }
  return groups;
}

/** `origins` gives each object's place in the original, which is where a trigger looks for it. */
export function wireUp(sheet: Sheet, map: OriginalMap, origins: ReadonlyMap<LevelObject, Cell>): void {
  const groups = groupByCode(map);
  const cellsOf = (code: number) => groups.get(code) ?? [];
  const standing = new Map<string, LevelObject[]>();
  for (const [object, origin] of origins) {
    const isSwitchable = !(object.kind in FIXTURES) || object.kind.endsWith('Door');
    if (isSwitchable) standing.set(placeOf(origin), [...(standing.get(placeOf(origin)) ?? []), object]);
  }

  for (const { kind, first, last } of EXITS) {
    for (let code = first; code <= last; code++) {
      for (const box of boxesOf(cellsOf(code))) sheet.objects.push({ kind, ...box });
    }
  }
  for (let step = 0; step < CHANNELS; step++) {
    const channel = step + 1;
    wireTunnel(sheet, cellsOf(Info.Tunnel + step), channel);
    wireTeleporter(sheet, cellsOf(Info.Teleporter + step), cellsOf(Info.Arrival + step)[0], channel);

    const pads = cellsOf(Info.Switch + step);
    if (pads.length === 0) continue;
    const tag = `channel${channel}`;
    const wired = cellsOf(Info.Trigger + step).filter((cell) =>
      wireTarget(sheet, cell, standing.get(placeOf(cell)) ?? [], tag),
    );
    if (wired.length > 0) wireSwitch(sheet, pads, tag);
    else sheet.lose("Switches left out, as only the original's scripts gave them work", String(channel));
  }
}
