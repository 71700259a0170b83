import { footprintOf, isActorId, isPickupId } from '../stage.ts';
import { ACTORS } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import {
  BACKGROUNDS,
  type BackgroundId,
  EFFECTS,
  type EffectId,
  FOREGROUNDS,
  type ForegroundId,
} from '../tables/looks.ts';
import { TILES, type TileId } from '../tables/tiles.ts';
import type { Cell, Level, LevelObject, ObjectId } from './format.ts';
import { COMMON_LEGEND } from './legend.ts';

/** What one symbol of a drawing stands for. An object's kind alone is short for `{ object: { kind } }`. */
export interface Brush {
  tile?: TileId;
  back?: BackgroundId;
  front?: ForegroundId;
  effect?: EffectId;
  object?: Omit<LevelObject, 'x' | 'y'>;
  isStart?: boolean;
}

export type Legend = Readonly<Record<string, Brush | ObjectId>>;

export interface Room extends Cell {
  rows: readonly string[];
  /** Under every cell of the room whose symbol does not say otherwise. */
  back?: BackgroundId;
  effect?: EffectId;
  legend?: Legend;
  /** For what overlaps the drawing, such as a zone. Their cells count from the room's top left. */
  objects?: readonly LevelObject[];
}

export interface Drawing
  extends Pick<Level, 'name' | 'briefing' | 'ending' | 'theme' | 'music'>,
    Partial<Pick<Level, 'backdrop' | 'weather' | 'triggers'>> {
  /** What lies between the rooms. Solid, unless given. */
  fill?: TileId;
  legend?: Legend;
  /** A later room paints over an earlier one, but for its spaces. */
  rooms: readonly Room[];
}

/** Reads a template as rows, less their common indent. A backslash is a slope, not an escape. */
export function rows({ raw }: TemplateStringsArray): string[] {
  const lines = raw.join('').split(/\r?\n/);
  const drawn = lines.slice(
    lines.findIndex((line) => line.trim()),
    lines.findLastIndex((line) => line.trim()) + 1,
  );
  const indent = Math.min(...drawn.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return drawn.map((line) => line.slice(indent).trimEnd());
}

export const widthOf = (room: Pick<Room, 'rows'>) => Math.max(...room.rows.map((row) => row.length));

/** Sets rooms side by side from a cell, with their bottoms level with the first one's. */
export function sideBySide(from: Cell, rooms: readonly Omit<Room, 'x' | 'y'>[]): Room[] {
  const bottom = from.y + (rooms[0]?.rows.length ?? 0);
  let { x } = from;
  return rooms.map((room) => {
    x += widthOf(room);
    return { ...room, x: x - widthOf(room), y: bottom - room.rows.length };
  });
}

export function sizeOf({ rooms }: Drawing): { width: number; height: number } {
  return {
    width: Math.max(...rooms.map((room) => room.x + widthOf(room))),
    height: Math.max(...rooms.map((room) => room.y + room.rows.length)),
  };
}

const STRETCHY_ROLES = ['door', 'exit', 'zone', 'secret', 'patch', 'darken', 'lighten'];

function isStretchy(kind: ObjectId): boolean {
  return !isActorId(kind) && !isPickupId(kind) && STRETCHY_ROLES.includes(FIXTURES[kind].role);
}

/** The rectangle of one symbol that starts at a cell. Its cells are added to `used`. */
function rectangleAt({ rows: lines }: Room, x: number, y: number, used: Set<string>) {
  const symbol = lines[y]?.[x] ?? '';
  let [width, height] = [1, 1];
  while (lines[y]?.[x + width] === symbol && !used.has(`${x + width},${y}`)) width++;
  while (lines[y + height]?.startsWith(symbol.repeat(width), x)) height++;
  for (let cell = 0; cell < width * height; cell++) used.add(`${x + (cell % width)},${y + Math.floor(cell / width)}`);
  return { width, height };
}

/** A symbol marks the bottom left of an object; for a track follower, the top left, where it reads its arrows. */
function objectAt(
  room: Room,
  x: number,
  y: number,
  object: NonNullable<Brush['object']>,
  used: Set<string>,
): LevelObject {
  const size = isStretchy(object.kind) ? rectangleAt(room, x, y, used) : null;
  if (size && size.width * size.height > 1) return { ...object, x: room.x + x, y: room.y + y, ...size };
  const followsTrack = isActorId(object.kind) && ACTORS[object.kind].behaviour === 'tracker';
  return { ...object, x: room.x + x, y: room.y + y - (followsTrack ? 0 : footprintOf(object).rows - 1) };
}

/** What is drawn in water leaves water behind it. */
function tileUnder({ rows: lines }: Room, x: number, y: number): TileId {
  const { symbol } = TILES.water;
  return [lines[y]?.[x - 1], lines[y]?.[x + 1], lines[y - 1]?.[x]].includes(symbol) ? 'water' : 'empty';
}

interface Canvas {
  grids: Record<keyof Level['layers'], string[][]>;
  objects: LevelObject[];
  start: Cell | null;
}

function put(grid: string[][], { x, y }: Cell, mark: string): void {
  const row = grid[y];
  if (row) row[x] = mark;
}

function paint(canvas: Canvas, drawing: Drawing, room: Room): void {
  const legend = { ...COMMON_LEGEND, ...drawing.legend, ...room.legend };
  const used = new Set<string>();
  room.rows.forEach((row, y) => {
    [...row].forEach((symbol, x) => {
      if (symbol === ' ') return;
      const entry = legend[symbol];
      const cell = { x: room.x + x, y: room.y + y };
      if (!entry) throw new Error(`${drawing.name} has "${symbol}" at ${cell.x}, ${cell.y}, which is in no legend.`);
      const brush: Brush = typeof entry === 'string' ? { object: { kind: entry } } : entry;
      put(canvas.grids.physics, cell, TILES[brush.tile ?? tileUnder(room, x, y)].symbol);
      put(canvas.grids.background, cell, BACKGROUNDS[brush.back ?? room.back ?? 'none']);
      put(canvas.grids.foreground, cell, FOREGROUNDS[brush.front ?? 'none']);
      put(canvas.grids.effects, cell, EFFECTS[brush.effect ?? room.effect ?? 'none']);
      if (brush.isStart) canvas.start = { x: cell.x, y: cell.y - 1 };
      if (brush.object && !used.has(`${x},${y}`)) canvas.objects.push(objectAt(room, x, y, brush.object, used));
    });
  });
  for (const object of room.objects ?? [])
    canvas.objects.push({ ...object, x: room.x + object.x, y: room.y + object.y });
}

function trimmed(grid: readonly string[][]): string[] {
  const lines = grid.map((row) => row.slice(0, row.findLastIndex((symbol) => symbol !== '.') + 1).join(''));
  return lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);
}

export function drawLevel(drawing: Drawing): Level {
  const { fill = 'solid', legend: _legend, rooms, ...facts } = drawing;
  const { width, height } = sizeOf(drawing);
  const grid = (symbol = '.') => Array.from({ length: height }, () => Array<string>(width).fill(symbol));
  const grids = { background: grid(), foreground: grid(), physics: grid(TILES[fill].symbol), effects: grid() };
  const canvas: Canvas = { grids, objects: [], start: null };
  for (const room of rooms) paint(canvas, drawing, room);
  if (!canvas.start) throw new Error(`${drawing.name} has no start: draw an "@".`);
  return {
    game: 'worminator',
    version: 1,
    backdrop: drawing.theme,
    weather: 'clear',
    triggers: [],
    ...facts,
    width,
    height,
    start: canvas.start,
    layers: {
      background: trimmed(grids.background),
      foreground: trimmed(grids.foreground),
      physics: trimmed(grids.physics),
      effects: trimmed(grids.effects),
    },
    objects: canvas.objects,
  };
}
