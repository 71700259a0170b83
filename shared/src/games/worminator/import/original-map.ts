import { clamp } from '../../../engine/fixed.ts';
import type { Imported } from '../../../engine/workshop.ts';
import type { Cell, Level, LevelObject } from '../level/format.ts';
import { BACKGROUNDS, EFFECTS, FOREGROUNDS, TUNES, WEATHERS } from '../tables/looks.ts';
import { isSolid, TILES } from '../tables/tiles.ts';
import {
  Effect,
  FACING_KINDS,
  FIRST_TUNE,
  Info,
  LAST_BYSTANDER,
  PLAIN_KINDS,
  SCRIPT_MARKER,
  THEMES_BY_BACKDROP,
  TILES_BY_INFO,
  WEATHER_ICONS,
} from './original-codes.ts';
import { type OriginalCell, type OriginalMap, type OriginalObject, readOriginal } from './original-file.ts';
import { wireUp } from './original-wiring.ts';
import { HERO_TILES, type Looks, nameFromFile, Sheet } from './sheet.ts';

/** A door is held shut by the two solid cells under its top one. */
const DOORWAY = { below: 1, height: 2 };
/** A piece of art counts as wall if it is used this often, and nearly always on solid cells. */
const WALL_ART = { leastUses: 20, leastShare: 0.9 };
const LAST_WIRED_CODE = 191;

/** Where such art covers an empty cell, it hides a passage. */
function findWallArt(cells: readonly OriginalCell[]): Set<number> {
  const uses = new Map<number, { all: number; solid: number }>();
  for (const { foreground, info } of cells) {
    const use = uses.get(foreground) ?? { all: 0, solid: 0 };
    uses.set(foreground, { all: use.all + 1, solid: use.solid + Number(TILES_BY_INFO.get(info) === 'solid') });
  }
  const isWall = ({ all, solid }: { all: number; solid: number }) =>
    all >= WALL_ART.leastUses && solid >= all * WALL_ART.leastShare;
  return new Set([...uses].flatMap(([art, use]) => (art !== 0 && isWall(use) ? art : [])));
}

function paintCells(sheet: Sheet, { cells }: OriginalMap): void {
  const wallArt = findWallArt(cells);
  for (const cell of cells) {
    const { background, foreground, info, effect } = cell;
    sheet.setTile(cell, TILES_BY_INFO.get(info) ?? 'empty');
    const showsBackdrop = effect === Effect.ShowsBackdrop || effect === Effect.ShowsBackdropAndBehind;
    if (background !== 0 && !showsBackdrop) sheet.paint('background', cell, BACKGROUNDS.wall);
    if (info === 0 && effect === Effect.Normal && wallArt.has(foreground)) {
      sheet.paint('foreground', cell, FOREGROUNDS.falseWall);
    }
    if (effect === Effect.Water && TILES_BY_INFO.get(info) !== 'water') sheet.paint('effects', cell, EFFECTS.tint);
    if (effect === Effect.CameraStop) sheet.lose('Camera stops left out');
    if (info === SCRIPT_MARKER) sheet.lose('Markers for scripts left out');
  }
  // An exit or a teleporter took up a cell of the physics layer, and would leave a hole in a pool.
  for (const cell of cells) {
    const { x, y, info } = cell;
    const isWired = info >= Info.Tunnel && info <= LAST_WIRED_CODE && !TILES_BY_INFO.has(info);
    if (isWired && sheet.tileAt(x, y - 1) === TILES.water) sheet.setTile(cell, 'water');
  }
}

function convert(sheet: Sheet, { type, x, y }: OriginalObject): LevelObject | null {
  const kind = FACING_KINDS.get(type) ?? PLAIN_KINDS.get(type);
  if (!kind) {
    const isSetting = THEMES_BY_BACKDROP.has(type) || TUNES[type - FIRST_TUNE] || WEATHER_ICONS.includes(type);
    if (type > 0 && type <= LAST_BYSTANDER) sheet.lose('Bystanders left out');
    else if (!isSetting) sheet.lose('Objects of unknown types left out', String(type));
    return null;
  }
  const isDoor = kind.endsWith('Door');
  const object: LevelObject = isDoor ? { kind, x, y: y + DOORWAY.below, height: DOORWAY.height } : { kind, x, y };
  if (!sheet.contains(object)) {
    sheet.lose('Objects outside the map left out');
    return null;
  }
  if (FACING_KINDS.has(type) && type % 2 === 1) object.facing = 'left';
  if (isDoor) sheet.paint('physics', object, TILES.empty.symbol);
  // It was centred on its cell, and here it takes up two by two.
  if (kind === 'blueSlime' && y > 0 && isSolid(sheet.tileAt(x, y + 1))) object.y--;
  if (kind === 'blueSlime' && x > 0 && isSolid(sheet.tileAt(x + 1, y))) object.x--;
  return object;
}

function placeObjects(sheet: Sheet, { objects }: OriginalMap): Map<LevelObject, Cell> {
  const origins = new Map<LevelObject, Cell>();
  for (const original of objects) {
    const object = convert(sheet, original);
    if (!object) continue;
    // A split door is two objects in one place, and takes one key.
    const isTwin = ({ kind, x, y }: LevelObject) => kind === object.kind && x === object.x && y === object.y;
    if (object.kind.endsWith('Door') && sheet.objects.some(isTwin)) continue;
    sheet.objects.push(object);
    origins.set(object, original);
  }
  return origins;
}

function looksOf({ objects, weather }: OriginalMap): Looks {
  const theme = objects.flatMap(({ type }) => THEMES_BY_BACKDROP.get(type) ?? []).at(-1) ?? 'sewer';
  const music = objects.flatMap(({ type }) => TUNES[type - FIRST_TUNE] ?? []).at(-1) ?? TUNES[0];
  return { theme, backdrop: theme, music, weather: WEATHERS[weather] ?? 'clear' };
}

export function importOriginal(bytes: Uint8Array, fileName: string): Imported<Level> {
  const map = readOriginal(bytes, fileName);
  const sheet = new Sheet(map.width, map.height);
  const looks = looksOf(map);
  sheet.notes.push(
    `The original's art and music are not in a map, so it has the "${looks.theme}" theme and the "${looks.music}" tune.`,
    "Bridges, lifts and endings that the original's code scripted are not in a map either.",
  );
  paintCells(sheet, map);
  wireUp(sheet, map, placeObjects(sheet, map));
  const start = { x: clamp(map.start.x, 0, map.width - HERO_TILES), y: clamp(map.start.y, 0, map.height - HERO_TILES) };
  if (start.x !== map.start.x || start.y !== map.start.y) {
    sheet.notes.push(`The start lay outside the map, and was moved to (${start.x}, ${start.y}).`);
  }
  return sheet.finish(map.name.trim() || nameFromFile(fileName), start, looks);
}
