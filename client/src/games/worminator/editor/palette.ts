import type { ObjectId } from '#shared/games/worminator/level/format.ts';
import type { ActorKind } from '#shared/games/worminator/tables/actor-kind.ts';
import { ACTOR_IDS, ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { FIXTURES, type FixtureKind } from '#shared/games/worminator/tables/fixtures.ts';
import {
  BACKGROUNDS,
  type BackgroundId,
  EFFECTS,
  type EffectId,
  FOREGROUNDS,
  type ForegroundId,
} from '#shared/games/worminator/tables/looks.ts';
import { OBJECT_KINDS } from '#shared/games/worminator/tables/objects.ts';
import { type Gift, PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { isSolid, TILES, type Tile } from '#shared/games/worminator/tables/tiles.ts';
import type { LayerKit, Shelf, Swatch } from '../../../editor/kit.ts';
import type { Thing } from '../../../editor/model/draft.ts';
import { BLANK, START } from './draft.ts';

/** In the palette's order, each with its colour on the overview map. */
const TILE_SHELVES = {
  Ground: '#b98a56',
  'Ledges and one-way walls': '#8a97b0',
  Hazards: '#e0502e',
  Water: '#3c70bc',
  'Belts, pads and tubes': '#5fe0a0',
  'Tracks and fences, unseen in play': undefined,
  'For tanks only': undefined,
};

function shelfOf(tile: Tile): keyof typeof TILE_SHELVES | null {
  if (tile === TILES.empty) return null;
  if (tile.isForTanks) return 'For tanks only';
  if (tile.isMarker) return 'Tracks and fences, unseen in play';
  if (tile === TILES.water) return 'Water';
  if (tile.damage > 0) return 'Hazards';
  if (tile.slope !== null || tile === TILES.filler || (isSolid(tile) && !tile.belt)) return 'Ground';
  return tile.stops !== 0 && !isSolid(tile) ? 'Ledges and one-way walls' : 'Belts, pads and tubes';
}

function tileShelves(): Shelf<Swatch>[] {
  return Object.entries(TILE_SHELVES).map(([title, colour]) => {
    const tiles = Object.values(TILES).filter((tile) => shelfOf(tile) === title);
    return { title, entries: tiles.map(({ symbol, name }) => ({ symbol, title: name, colour })) };
  });
}

type Titles<Id extends string> = Record<Exclude<Id, 'none'>, string>;

const BACKGROUND_TITLES: Titles<BackgroundId> = {
  wall: 'Wall',
  panel: 'Panelled wall',
  window: 'Window',
  pillar: 'Pillar',
  girder: 'Girder',
  pipe: 'Pipe',
  machinery: 'Machinery',
  ladder: 'Ladder, to go behind ledges',
  tube: 'Inside of a tube',
};

const FOREGROUND_TITLES: Titles<ForegroundId> = {
  falseWall: 'False wall, to hide a secret',
  block: 'Blocks, over ground',
  stripes: 'Warning stripes, over ground',
  growth: 'Growth, on a floor',
  hanging: 'Growth, from a ceiling',
  railing: 'Railing',
  pillar: 'Pillar',
  lamp: 'Lamp',
  arrowLeft: 'Sign, left',
  arrowRight: 'Sign, right',
  arrowUp: 'Sign, up',
  arrowDown: 'Sign, down',
};

const EFFECT_TITLES: Titles<EffectId> = {
  dark: 'Darkness',
  glow: 'Glow',
  behind: 'Foreground behind the actors',
  translucent: 'See-through foreground',
  tint: 'Watery tint',
};

function artShelf<Id extends string>(
  title: string,
  symbols: Record<NoInfer<Id>, string>,
  titles: Record<Id, string>,
  colour?: string,
) {
  return [{ title, entries: idsOf(titles).map((id) => ({ symbol: symbols[id], title: titles[id], colour })) }];
}

export const LAYERS: LayerKit[] = [
  {
    id: 'background',
    title: 'Background',
    blank: BLANK,
    shelves: artShelf('Behind the actors', BACKGROUNDS, BACKGROUND_TITLES, '#3d3660'),
  },
  { id: 'physics', title: 'Physics', blank: BLANK, shelves: tileShelves() },
  {
    id: 'foreground',
    title: 'Foreground',
    blank: BLANK,
    shelves: artShelf('In front', FOREGROUNDS, FOREGROUND_TITLES),
  },
  { id: 'effects', title: 'Effects', blank: BLANK, shelves: artShelf('Light and depth', EFFECTS, EFFECT_TITLES) },
];

const shelf = (title: string, ...kinds: (readonly string[])[]): Shelf<Thing> => ({
  title,
  entries: kinds.flat().map((kind) => ({ kind, x: 0, y: 0 })),
});
const fixtures = (...roles: FixtureKind['role'][]) => idsOf(FIXTURES).filter((id) => roles.includes(FIXTURES[id].role));
const pickups = (...types: Gift['type'][]) => idsOf(PICKUPS).filter((id) => types.includes(PICKUPS[id].gift.type));
const actors = (...groups: ActorKind['group'][]) => ACTOR_IDS.filter((id) => groups.includes(ACTORS[id].group));

export const THING_SHELVES: Shelf<Thing>[] = [
  shelf('Ways in and out', [START], fixtures('exit', 'tunnel', 'teleporter')),
  shelf(
    'Doors, keys and switches',
    fixtures('door', 'switch').filter((id) => id !== 'gate'),
    pickups('item'),
  ),
  shelf('Checkpoints and encounters', fixtures('checkpoint', 'encounter'), ['gate']),
  shelf('Enemies', actors('rebel', 'robot', 'mutant', 'boss')),
  shelf('Weapons', pickups('weapon')),
  shelf('Health', pickups('kit', 'essence')),
  shelf('Points', pickups('letter', 'treat')),
  shelf('Hazards', actors('hazard')),
  shelf('Props', actors('prop')),
  shelf('Ammunition', pickups('ammo')),
  shelf('Signs and scenery', fixtures('sign', 'scenery')),
  shelf('For triggers, unseen in play', fixtures('zone', 'secret', 'patch', 'darken', 'lighten')),
];

export function titleOf({ kind }: Pick<Thing, 'kind'>): string {
  if (kind === START) return 'Start';
  const { name } = OBJECT_KINDS[kind as ObjectId];
  // A live mine and a mine to pick up go by one name in play.
  return kind in PICKUPS && Object.values(ACTORS).some((actor) => actor.name === name) ? `${name} to pick up` : name;
}
