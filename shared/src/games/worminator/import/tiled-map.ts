import { clamp } from '../../../engine/fixed.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { ImportChoices, Imported } from '../../../engine/workshop.ts';
import { quoted } from '../../../level-files/text.ts';
import type { TiledTile } from '../../../level-files/tiled/library.ts';
import { type Box, cellsOf, snapToCells } from '../../../level-files/tiled/outline.ts';
import type { TiledLayer, TiledMap, TiledObject } from '../../../level-files/tiled/read.ts';
import { type Cell, LEVEL_LIMITS, type Level, type LevelObject, type ObjectId, STAYS } from '../level/format.ts';
import { footprintOf } from '../stage.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { THEMES, TUNES, WEATHERS } from '../tables/looks.ts';
import { TILES, Way } from '../tables/tiles.ts';
import { HERO_TILES, nameFromFile, oneLine, Sheet } from './sheet.ts';
import { flipped, fold, type Meaning, meaningOf } from './tiled-classes.ts';
import {
  collidesBy,
  decideSolidity,
  hasExtent,
  isMarkedSolid,
  type LayerRule,
  meaningOfObject,
  NOTHING,
  SOLID,
} from './tiled-solidity.ts';

/** Tiles larger than the grid overlap. This is four times what the most layers of the largest map hold without them. */
const MOST_CELLS_COVERED = 6_000_000;

/** A cell's tile counts as an object of one cell. */
type Source = Omit<TiledObject, 'className' | 'outline'>;

function meaningOfTile(tile: TiledTile, { usual, heedsMarks }: LayerRule): Meaning {
  const own = meaningOf(tile.className);
  if (own || !heedsMarks) return own ?? usual ?? NOTHING;
  return isMarkedSolid(tile) || (usual && collidesBy(tile.properties) !== false) ? SOLID : NOTHING;
}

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
    wave: Number(text('wave', 10)) || undefined,
    waits: fold(text('waits', 10)) === 'true',
    stays: STAYS.find((place) => place === fold(text('stays', 10))),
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
  private cellsCovered = 0;

  constructor({ width, height }: TiledMap) {
    this.sheet = new Sheet(Math.max(width, LEVEL_LIMITS.leastWidth), Math.max(height, LEVEL_LIMITS.leastHeight));
  }

  addTiles({ cells }: TiledLayer, rule: LayerRule, width: number): void {
    const meanings = new Map<TiledTile, Meaning>();
    cells.forEach((tile, index) => {
      if (!tile) return;
      const meaning = meanings.get(tile) ?? meaningOfTile(tile, rule);
      meanings.set(tile, meaning);
      if (meaning === SOLID && tile.className && !isMarkedSolid(tile)) {
        this.sheet.lose('Tiles of unknown classes made solid', quoted(tile.className));
      }
      const [x, y] = [index % width, Math.floor(index / width)];
      const covered = snapToCells((meaning === SOLID && tile.collisionBox) || tile.box);
      this.cellsCovered += Math.min(covered.width, this.sheet.width) * Math.min(covered.height, this.sheet.height);
      if (this.cellsCovered > MOST_CELLS_COVERED) throw new Refusal("This map's large tiles overlap too much to read.");
      const source = { x, y, width: 1, height: 1, name: '', properties: tile.properties, tile };
      this.add(meaning, source, [{ ...covered, x: x + covered.x, y: y + covered.y }]);
    });
  }

  addObject(object: TiledObject, { usual }: LayerRule): void {
    const { className, name, outline, properties } = object;
    const collides = collidesBy(properties);
    const asArea = collides ? SOLID : collides === false && usual === SOLID ? NOTHING : usual;
    const meaning = meaningOfObject(object) ?? (hasExtent(object) ? asArea : undefined);
    if (meaning) this.add(meaning, object, outline ? cellsOf(outline, this.sheet.height) : [snapToCells(object)]);
    else this.sheet.lose('Objects left out, as no class says what they are', quoted(className || name));
  }

  /** `areas` are the cells that it covers if it is ground or art. */
  private add(meaning: Meaning, source: Source, areas: readonly Box[]): void {
    const { sheet } = this;
    const [x, y] = [Math.round(source.x), Math.round(source.y)];
    const bottom = y + Math.max(1, Math.round(source.height)) - 1;
    if (meaning.is === 'art') {
      for (const area of areas) sheet.paint(meaning.layer, area, meaning.symbol);
    } else if (meaning.is === 'tile') {
      const tile = source.tile ? flipped(meaning.tile, source.tile.flips) : meaning.tile;
      if (!tile) sheet.lose('Slopes made solid, as they were turned onto a wall or a ceiling');
      if (tile !== 'empty') for (const area of areas) sheet.paint('physics', area, TILES[tile ?? 'solid'].symbol);
    } else if (!sheet.contains({ x, y: Math.max(y, Math.min(0, bottom)) })) {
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

/** Everywhere that a hero has room on a safe floor: from the left, and in each column from the bottom. */
function findStandingRoom(sheet: Sheet): Cell[] {
  const isAir = (x: number, y: number) => [TILES.empty, TILES.water].includes(sheet.tileAt(x, y));
  const isFloor = (x: number, y: number) => sheet.tileAt(x, y).stops & Way.Down && !sheet.tileAt(x, y).isForTanks;
  const found: Cell[] = [];
  for (let x = 0; x <= sheet.width - HERO_TILES; x++) {
    for (let y = sheet.height - HERO_TILES - 1; y >= 0; y--) {
      const stands = (column: number) =>
        isAir(column, y) && isAir(column, y + 1) && isFloor(column, y + 2) && sheet.tileAt(column, y + 2).damage === 0;
      if (stands(x) && stands(x + 1)) found.push({ x, y });
    }
  }
  return found;
}

/** Another game's hero may be smaller than ours, or be placed by its feet, so its start often overlaps a wall. */
function freeStart(sheet: Sheet, start: Cell): Cell {
  const { x, y } = start;
  const isInWall = [x, x + 1].some((column) => [y, y + 1].some((row) => sheet.tileAt(column, row) === TILES.solid));
  if (!isInWall) return start;
  const distanceTo = (cell: Cell) => Math.hypot(cell.x - x, cell.y - y);
  const [nearest] = findStandingRoom(sheet).sort((one, other) => distanceTo(one) - distanceTo(other));
  if (!nearest) sheet.paint('physics', { x, y, width: HERO_TILES, height: HERO_TILES }, TILES.empty.symbol);
  const remedy = nearest ? `moved to (${nearest.x}, ${nearest.y})` : 'dug out';
  sheet.notes.push(`The start at (${x}, ${y}) was inside a wall, so it was ${remedy}.`);
  return nearest ?? start;
}

function chooseStart(sheet: Sheet): Cell {
  const { width, height } = sheet;
  if (findStandingRoom(sheet).length === 0) {
    sheet.paint('physics', { x: 0, y: height - 1, width }, TILES.solid.symbol);
    sheet.notes.push('The map had nowhere to stand, so its bottom row was made solid.');
  }
  const [found] = findStandingRoom(sheet);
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

export function importTiled(map: TiledMap, fileName: string, choices: ImportChoices): Imported<Level> {
  const conversion = new Conversion(map);
  const { sheet } = conversion;
  const facts = factsOf(map, sheet);
  sheet.notes.push(`Tileset pictures are not carried over: the level has the "${facts.theme}" theme.`);
  if (sheet.width > map.width || sheet.height > map.height) {
    sheet.notes.push(`The map was widened from ${map.width} by ${map.height} to ${sheet.width} by ${sheet.height}.`);
  }
  for (const path of map.missingFiles) sheet.lose('Files not found, so their classes are unknown', quoted(path));
  for (let layer = 0; layer < map.imageLayers; layer++) sheet.lose('Image layers left out');
  const { verdicts, ruleOf, notes } = decideSolidity(map.layers, choices.solidLayers);
  sheet.notes.push(...notes);
  for (const layer of map.layers) conversion.addTiles(layer, ruleOf(layer), map.width);
  for (const layer of map.layers) for (const object of layer.objects) conversion.addObject(object, ruleOf(layer));
  const name = map.properties.get('name') || nameFromFile(fileName);
  const start = conversion.start ? freeStart(sheet, conversion.start) : chooseStart(sheet);
  return { ...sheet.finish(name, start, facts), layers: verdicts };
}
