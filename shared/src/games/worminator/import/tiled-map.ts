import { clamp } from '../../../engine/fixed.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Imported } from '../../../engine/workshop.ts';
import { quoted } from '../../../level-files/tiled/cells.ts';
import type { TiledTile } from '../../../level-files/tiled/library.ts';
import type { TiledMap, TiledObject } from '../../../level-files/tiled/read.ts';
import { type Cell, LEVEL_LIMITS, type Level, type LevelObject, type ObjectId } from '../level/format.ts';
import { footprintOf } from '../stage.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { THEMES, TUNES, WEATHERS } from '../tables/looks.ts';
import { TILES, Way } from '../tables/tiles.ts';
import { HERO_TILES, nameFromFile, oneLine, Sheet } from './sheet.ts';
import { flipped, fold, type Meaning, meaningOf } from './tiled-classes.ts';

const SOLID: Meaning = { is: 'tile', tile: 'solid' };

/** A cell's tile counts as an object of one cell. */
type Source = Omit<TiledObject, 'className' | 'isBox'>;

/** The top left of something that stands where the source does. A point is its top left. Adding 0 undoes a -0. */
function cornerOf({ x, y, height }: Source, rows: number): Cell {
  return { x: Math.round(x) + 0, y: Math.round(height > 0 ? y + height - rows : y) + 0 };
}

function objectFrom(kind: ObjectId, source: Source): LevelObject {
  const { properties, tile, name } = source;
  const [width, height] = [Math.round(source.width), Math.round(source.height)];
  // A tile stands for the thing at its own size, and a rectangle gives the size.
  const isSized = kind in FIXTURES && !tile && width > 0 && height > 0;
  const size = isSized
    ? { width: Math.min(width, LEVEL_LIMITS.width), height: Math.min(height, LEVEL_LIMITS.height) }
    : {};
  const text = (key: string, most: number) => oneLine(properties.get(key) ?? '', most);
  const patch = meaningOf(properties.get('tile') ?? '');
  const details = {
    facing: (tile?.flips.horizontal || fold(text('facing', 10)) === 'left') && 'left',
    tag: text('tag', LEVEL_LIMITS.tagLength) || oneLine(name, LEVEL_LIMITS.tagLength),
    to: text('to', LEVEL_LIMITS.tagLength),
    text: text('text', LEVEL_LIMITS.textLength),
    waits: fold(text('waits', 10)) === 'true',
    tile: patch?.is === 'tile' && patch.tile,
  };
  return {
    kind,
    ...cornerOf(source, footprintOf({ kind, ...size }).rows),
    ...size,
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value)),
  };
}

class Conversion {
  readonly sheet: Sheet;
  start: Cell | null = null;

  constructor({ width, height }: TiledMap) {
    this.sheet = new Sheet(Math.max(width, LEVEL_LIMITS.leastWidth), Math.max(height, LEVEL_LIMITS.leastHeight));
  }

  addLayer({ className, cells }: TiledMap['layers'][number], width: number): void {
    const usual = meaningOf(className);
    const meanings = new Map<TiledTile, Meaning | undefined>();
    cells.forEach((tile, index) => {
      if (!tile) return;
      if (!meanings.has(tile)) meanings.set(tile, meaningOf(tile.className));
      const own = meanings.get(tile);
      if (!own && !usual && tile.className)
        this.sheet.lose('Tiles of unknown classes made solid', quoted(tile.className));
      const [x, y] = [index % width, Math.floor(index / width)];
      this.add(own ?? usual ?? SOLID, { x, y, width: 1, height: 1, name: '', properties: tile.properties, tile });
    });
  }

  addObject(object: TiledObject): void {
    const { className, name, isBox } = object;
    const meaning = meaningOf(className) ?? (className ? undefined : meaningOf(name));
    if (!meaning) this.sheet.lose('Objects left out, as no class says what they are', quoted(className || name));
    else if (isBox || meaning.is === 'object' || meaning.is === 'start') this.add(meaning, object);
    else this.sheet.lose('Areas left out, as they are not upright rectangles', quoted(className || name));
  }

  private add(meaning: Meaning, source: Source): void {
    const { sheet } = this;
    const [x, y] = [Math.round(source.x), Math.round(source.y)];
    const area = { x, y, width: Math.max(1, Math.round(source.width)), height: Math.max(1, Math.round(source.height)) };
    if (meaning.is === 'art') {
      sheet.paint(meaning.layer, area, meaning.symbol);
    } else if (meaning.is === 'tile') {
      const tile = source.tile ? flipped(meaning.tile, source.tile.flips) : meaning.tile;
      if (!tile) sheet.lose('Slopes made solid, as they were turned onto a wall or a ceiling');
      if (tile !== 'empty') sheet.paint('physics', area, TILES[tile ?? 'solid'].symbol);
    } else if (!sheet.contains({ x, y: Math.max(y, Math.min(0, y + area.height - 1)) })) {
      sheet.lose('Objects outside the map left out');
    } else if (meaning.is === 'object') {
      if (sheet.objects.length >= LEVEL_LIMITS.objects) {
        throw new Refusal(`This map has more than the ${LEVEL_LIMITS.objects} objects that a level can hold.`);
      }
      const object = objectFrom(meaning.kind, source);
      sheet.objects.push({ ...object, y: clamp(object.y, 0, sheet.height - 1) });
    } else if (this.start) {
      sheet.lose('Starts left out, after the first');
    } else {
      const corner = cornerOf(source, HERO_TILES);
      this.start = {
        x: clamp(corner.x, 0, sheet.width - HERO_TILES),
        y: clamp(corner.y, 0, sheet.height - HERO_TILES),
      };
    }
  }
}

/** The leftmost safe floor with room for a hero, and the lowest of those. */
function findStandingRoom(sheet: Sheet): Cell | null {
  const isAir = (x: number, y: number) => [TILES.empty, TILES.water].includes(sheet.tileAt(x, y));
  const isFloor = (x: number, y: number) => sheet.tileAt(x, y).stops & Way.Down && !sheet.tileAt(x, y).isForTanks;
  for (let x = 0; x <= sheet.width - HERO_TILES; x++) {
    for (let y = sheet.height - HERO_TILES - 1; y >= 0; y--) {
      const stands = (column: number) =>
        isAir(column, y) && isAir(column, y + 1) && isFloor(column, y + 2) && sheet.tileAt(column, y + 2).damage === 0;
      if (stands(x) && stands(x + 1)) return { x, y };
    }
  }
  return null;
}

function chooseStart(sheet: Sheet): Cell {
  const { width, height } = sheet;
  if (!findStandingRoom(sheet)) {
    sheet.paint('physics', { x: 0, y: height - 1, width }, TILES.solid.symbol);
    sheet.notes.push('The map had nowhere to stand, so its bottom row was made solid.');
  }
  const found = findStandingRoom(sheet);
  const start = found ?? { x: 0, y: height - 1 - HERO_TILES };
  if (!found) sheet.paint('physics', { ...start, width: HERO_TILES, height: HERO_TILES }, TILES.empty.symbol);
  sheet.notes.push(`The map has no start, so one was ${found ? 'chosen' : 'dug out'} at (${start.x}, ${start.y}).`);
  return start;
}

function factsOf({ properties }: TiledMap, sheet: Sheet) {
  const pick = <Id extends string>(key: string, ids: readonly Id[], usual: Id): Id => {
    const given = properties.get(key);
    const id = ids.find((known) => fold(known) === fold(given ?? ''));
    if (given && !id) sheet.notes.push(`There is no ${key} ${quoted(given)}, so it is "${usual}".`);
    return id ?? usual;
  };
  const theme = pick('theme', THEMES, 'meadow');
  const briefing = oneLine(properties.get('briefing') ?? '', LEVEL_LIMITS.storyLength);
  return {
    theme,
    backdrop: pick('backdrop', THEMES, theme),
    music: pick('music', TUNES, 'march'),
    weather: pick('weather', WEATHERS, 'clear'),
    ...(briefing && { briefing }),
  };
}

export function importTiled(map: TiledMap, fileName: string): Imported<Level> {
  const conversion = new Conversion(map);
  const { sheet } = conversion;
  const facts = factsOf(map, sheet);
  sheet.notes.push(`Tileset pictures are not carried over: the level has the "${facts.theme}" theme.`);
  if (sheet.width > map.width || sheet.height > map.height) {
    sheet.notes.push(`The map was widened from ${map.width} by ${map.height} to ${sheet.width} by ${sheet.height}.`);
  }
  for (const path of map.missingFiles) sheet.lose('Files not found, so their classes are unknown', quoted(path));
  for (let layer = 0; layer < map.imageLayers; layer++) sheet.lose('Image layers left out');
  for (const layer of map.layers) conversion.addLayer(layer, map.width);
  for (const object of map.objects) conversion.addObject(object);
  const name = map.properties.get('name') || nameFromFile(fileName);
  return sheet.finish(name, conversion.start ?? chooseStart(sheet), facts);
}
