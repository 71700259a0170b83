import { MAX_SEATS } from '../../engine/input.ts';
import { oncePerLevel } from '../../engine/per-level.ts';
import type { Carry, Setup } from '../../engine/rules.ts';
import { type Box, holdsFeet, type Point } from './box.ts';
import type { Itinerary } from './expedition/sectors.ts';
import type { Layer, Level, LevelObject, ObjectId } from './level/format.ts';
import { ACTORS, type ActorId } from './tables/actors.ts';
import { NORMAL_DIFFICULTY, NORMAL_SPEED } from './tables/difficulties.ts';
import { FIXTURES, type FixtureId } from './tables/fixtures.ts';
import { HERO } from './tables/hero.ts';
import { PICKUPS, type PickupId } from './tables/pickups.ts';
import { TILE_IDS, TILES } from './tables/tiles.ts';
import { cellOf, TILE } from './units.ts';

/** An object of the level, where it starts. Its x and y are the middle of the bottom of its box. */
interface Placement extends Box, Point {
  /** Its place in the level's objects and in the state's marks. */
  index: number;
  /** Shares a range with the heroes' seats. */
  id: number;
  object: LevelObject;
}

export type PlacedActor = Placement & { family: 'actor'; kind: ActorId };
export type PlacedPickup = Placement & { family: 'pickup'; kind: PickupId };
export type PlacedFixture = Placement & { family: 'fixture'; kind: FixtureId };
export type Placed = PlacedActor | PlacedPickup | PlacedFixture;

/** An encounter's box, with what belongs to it by where it lies. */
export interface Encounter {
  area: PlacedFixture;
  /** In the box or next to it. With none, it is an ambush that heroes may run from. */
  gates: PlacedFixture[];
  /** The actors that start or arrive in the box. */
  residents: PlacedActor[];
  /** The number of its last wave. */
  waves: number;
}

/** All that follows from the setup. Grids run row by row. */
export interface Stage {
  level: Level;
  width: number;
  height: number;
  start: Point;
  /** Indexes into `TILE_IDS`, before any change. */
  tiles: Uint8Array;
  /** For a cell under a door or a patch, that object's index plus one. */
  covers: Uint16Array;
  /** For a breakable cell, its bit in the state. */
  breakableBits: Map<number, number>;
  placed: Placed[];
  actors: PlacedActor[];
  pickups: PlacedPickup[];
  fixtures: PlacedFixture[];
  tagged: Map<string, Placed[]>;
  encounters: Encounter[];
  /** None under the 2003 rules. */
  checkpoints: PlacedFixture[];
  /** For each square of `SECTOR_TILES`, the pickups and fixtures that a hero whose feet are in it might touch. */
  sectors: (PlacedPickup | PlacedFixture)[][];
  /** The ids of the levels that exits name. */
  destinations: string[];
  hasTank: boolean;
  isBotSeat: boolean[];
  handicaps: number[];
  carry: Carry | null;
  /** Null unless it is a sector of an expedition. */
  itinerary: Itinerary | null;
  options: {
    difficulty: number;
    speed: number;
    friendlyFire: boolean;
    bulletTime: boolean;
    /** The 2003 rules: no aiming, no checkpoints, and a dear restart. */
    isClassic: boolean;
    /** Without it, heroes fire only level and only while upright. */
    canAim: boolean;
  };
}

const SECTOR_TILES = 8;
/** No hero, even in a tank, reaches further than this from their feet. */
const SECTOR_MARGIN_TILES = 5;

/** The tiles that an object's box takes up. */
export function footprintOf({ kind, width, height }: Pick<LevelObject, 'kind' | 'width' | 'height'>) {
  if (isActorId(kind)) {
    return { columns: Math.ceil(ACTORS[kind].width / TILE), rows: Math.ceil(ACTORS[kind].height / TILE) };
  }
  if (isPickupId(kind)) return { columns: PICKUPS[kind].columns, rows: PICKUPS[kind].rows };
  return { columns: width ?? FIXTURES[kind].columns, rows: height ?? FIXTURES[kind].rows };
}

export const isActorId = (kind: ObjectId): kind is ActorId => kind in ACTORS;
export const isPickupId = (kind: ObjectId): kind is PickupId => kind in PICKUPS;

export function placeObject(object: LevelObject, index: number): Placed {
  const { columns, rows } = footprintOf(object);
  const [left, top] = [object.x * TILE, object.y * TILE];
  const [right, bottom] = [left + columns * TILE, top + rows * TILE];
  const { kind } = object;
  const family = isActorId(kind) ? 'actor' : isPickupId(kind) ? 'pickup' : 'fixture';
  const [x, y] = [(left + right) >> 1, bottom];
  return { family, kind, index, id: index + MAX_SEATS, object, left, top, right, bottom, x, y } as Placed;
}

/** Turns a layer into indexes into `symbols`, whose first is the empty cell's. */
export function decodeLayer({ width, height }: Level, layer: Layer, symbols: readonly string[]): Uint8Array {
  const codes = new Map(symbols.map((symbol, code) => [symbol, code]));
  const cells = new Uint8Array(width * height);
  layer.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) cells[y * width + x] = codes.get(row.charAt(x)) ?? 0;
  });
  return cells;
}

function findCovers({ width, height }: Level, fixtures: readonly PlacedFixture[]): Uint16Array {
  const covers = new Uint16Array(width * height);
  for (const { kind, index, left, top, right, bottom } of fixtures) {
    const { role } = FIXTURES[kind];
    if (role !== 'door' && role !== 'patch') continue;
    for (let row = cellOf(top); row < Math.min(height, cellOf(bottom)); row++) {
      covers.fill(index + 1, row * width + cellOf(left), row * width + Math.min(width, cellOf(right)));
    }
  }
  return covers;
}

function numberBreakables(tiles: Uint8Array): Map<number, number> {
  const breakable = TILE_IDS.indexOf('breakable');
  const bits = new Map<number, number>();
  tiles.forEach((code, cell) => {
    if (code === breakable) bits.set(cell, bits.size);
  });
  return bits;
}

const sectorOf = (tile: number, tiles: number) => Math.floor(Math.max(0, Math.min(tiles - 1, tile)) / SECTOR_TILES);

export function sortIntoSectors({ width, height }: Level, placed: readonly Placed[]): Stage['sectors'] {
  const across = Math.ceil(width / SECTOR_TILES);
  const sectors: Stage['sectors'] = Array.from({ length: across * Math.ceil(height / SECTOR_TILES) }, () => []);
  for (const thing of placed) {
    if (thing.family === 'actor') continue;
    const lastRow = sectorOf(cellOf(thing.bottom) + SECTOR_MARGIN_TILES, height);
    const lastColumn = sectorOf(cellOf(thing.right) + SECTOR_MARGIN_TILES, width);
    for (let row = sectorOf(cellOf(thing.top) - 1, height); row <= lastRow; row++) {
      for (let column = sectorOf(cellOf(thing.left) - SECTOR_MARGIN_TILES, width); column <= lastColumn; column++) {
        sectors[row * across + column]?.push(thing);
      }
    }
  }
  return sectors;
}

/** The pickups and fixtures that a hero at a point might be touching. */
export function thingsNear({ sectors, width, height }: Stage, { x, y }: Point): Stage['sectors'][number] {
  return sectors[sectorOf(cellOf(y), height) * Math.ceil(width / SECTOR_TILES) + sectorOf(cellOf(x), width)] ?? [];
}

function groupByTag(placed: readonly Placed[]): Map<string, Placed[]> {
  const tagged = new Map<string, Placed[]>();
  for (const thing of placed) {
    const { tag } = thing.object;
    if (tag === undefined) continue;
    if (!tagged.has(tag)) tagged.set(tag, []);
    tagged.get(tag)?.push(thing);
  }
  return tagged;
}

function findEncounters(placed: readonly Placed[]): Encounter[] {
  const fixtures = placed.filter((thing) => thing.family === 'fixture');
  const actors = placed.filter((thing) => thing.family === 'actor');
  return fixtures
    .filter(({ kind }) => kind === 'encounter')
    .map((area) => {
      const meets = ({ left, top, right, bottom }: Box) =>
        left <= area.right && right >= area.left && top <= area.bottom && bottom >= area.top;
      const residents = actors.filter((actor) => holdsFeet(area, actor));
      const waves = Math.max(0, ...residents.map(({ object }) => object.wave ?? 0));
      return { area, gates: fixtures.filter((gate) => gate.kind === 'gate' && meets(gate)), residents, waves };
    });
}

/** The level ids that a level's exits and triggers name, in a fixed order. */
export function destinationsOf({ objects, triggers }: Level): string[] {
  const endings = triggers.flatMap(({ actions }) => actions.filter((action) => action.type === 'finish'));
  return [...new Set([...objects, ...endings].flatMap(({ level }) => level ?? []))];
}

const layOut = oncePerLevel((level: Level) => {
  const placed = level.objects.map(placeObject);
  const fixtures = placed.filter((thing) => thing.family === 'fixture');
  const symbols = TILE_IDS.map((id) => TILES[id].symbol);
  const tiles = decodeLayer(level, level.layers.physics, symbols);
  return {
    tiles,
    covers: findCovers(level, fixtures),
    breakableBits: numberBreakables(tiles),
    placed,
    actors: placed.filter((thing) => thing.family === 'actor'),
    pickups: placed.filter((thing) => thing.family === 'pickup'),
    fixtures,
    tagged: groupByTag(placed),
    encounters: findEncounters(placed),
    sectors: sortIntoSectors(level, placed),
  };
});

export function loadStage({ level, options, seats, carry }: Setup<Level>): Stage {
  // Not spread: in Node 20 that gives each stage a hidden class of its own, and slows every step.
  const { tiles, covers, breakableBits, placed, actors, pickups, fixtures, tagged, encounters, sectors } =
    layOut(level);
  const isClassic = options.classic === 1;
  return {
    level,
    width: level.width,
    height: level.height,
    start: { x: level.start.x * TILE + HERO.width / 2, y: level.start.y * TILE + HERO.height },
    tiles,
    covers,
    breakableBits,
    placed,
    actors,
    pickups,
    fixtures,
    tagged,
    encounters,
    checkpoints: isClassic ? [] : fixtures.filter(({ kind }) => kind === 'checkpoint'),
    sectors,
    destinations: destinationsOf(level),
    hasTank: placed.some(({ kind }) => kind === 'tank'),
    isBotSeat: seats.map(({ bot }) => bot > 0),
    handicaps: seats.map(({ handicap = 0 }) => handicap),
    carry: carry ?? null,
    itinerary: null,
    options: {
      difficulty: options.difficulty ?? NORMAL_DIFFICULTY,
      speed: options.speed ?? NORMAL_SPEED,
      friendlyFire: options.friendlyFire === 1,
      bulletTime: options.bulletTime !== 0,
      isClassic,
      canAim: !isClassic,
    },
  };
}

export function placedById(stage: Stage, id: number): Placed | undefined {
  return stage.placed[id - MAX_SEATS];
}
