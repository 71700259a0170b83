// What the class of a tile or an object means.

import type { TiledTile } from '../../../level-files/tiled/library.ts';
import type { ObjectId } from '../level/format.ts';
import { BACKGROUNDS, EFFECTS, FOREGROUNDS } from '../tables/looks.ts';
import { OBJECT_KINDS } from '../tables/objects.ts';
import { idsOf } from '../tables/table.ts';
import { TILE_IDS, TILES, type TileId } from '../tables/tiles.ts';
import type { LayerId } from './sheet.ts';

export type Meaning =
  | { is: 'tile'; tile: TileId }
  | { is: 'art'; layer: Exclude<LayerId, 'physics'>; symbol: string }
  | { is: 'object'; kind: ObjectId }
  | { is: 'start' };

const ART = { background: BACKGROUNDS, foreground: FOREGROUNDS, effects: EFFECTS };

/** Each class as the template tileset spells it. */
export const CLASSES: readonly (readonly [className: string, meaning: Meaning])[] = [
  ['start', { is: 'start' }],
  ...TILE_IDS.map((tile) => [tile, { is: 'tile', tile }] as const),
  ...idsOf(ART).flatMap((layer) =>
    Object.entries(ART[layer])
      .filter(([id]) => id !== 'none')
      .map(([id, symbol]) => [`${layer}.${id}`, { is: 'art', layer, symbol }] as const),
  ),
  ...idsOf(OBJECT_KINDS).map((kind) => [kind, { is: 'object', kind }] as const),
];

/** Words that people use in Tiled for the same things. */
const SYNONYMS: Record<string, string> = {
  wall: 'solid',
  collision: 'solid',
  oneWay: 'ledge',
  ladder: 'ledge',
  spikes: 'floorSpikes',
  spike: 'floorSpikes',
  spawn: 'start',
  player: 'start',
  playerStart: 'start',
  goal: 'exit',
  background: 'background.wall',
  decoration: 'empty',
};

/** Letter case, spaces and punctuation do not count. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

const BY_ID = new Map(CLASSES.map(([className, meaning]) => [className, meaning]));
const titled = (rows: Record<string, { name: string }>) => Object.entries(rows).map(([id, { name }]) => [name, id]);
/** An id outranks a title that is spelt the same. */
const MEANINGS = new Map(
  [...titled(OBJECT_KINDS), ...titled(TILES), ...Object.entries(SYNONYMS), ...CLASSES.map(([id]) => [id, id])].map(
    ([name = '', id = '']) => [fold(name), BY_ID.get(id)],
  ),
);

export function meaningOf(className: string): Meaning | undefined {
  return MEANINGS.get(fold(className));
}

/** Tiles that turn into each other. */
function swaps(...pairs: [TileId, TileId][]): ReadonlyMap<TileId, TileId> {
  return new Map(pairs.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
}

const MIRRORS = {
  diagonal: swaps(
    ['arrowUp', 'arrowLeft'],
    ['arrowDown', 'arrowRight'],
    ['arrowUpRight', 'arrowDownLeft'],
    ['ledge', 'leftOnly'],
    ['shieldLedge', 'shieldLeftOnly'],
    ['downOnly', 'rightOnly'],
    ['shieldDownOnly', 'shieldRightOnly'],
  ),
  horizontal: swaps(
    ['arrowLeft', 'arrowRight'],
    ['arrowUpLeft', 'arrowUpRight'],
    ['arrowDownLeft', 'arrowDownRight'],
    ['leftOnly', 'rightOnly'],
    ['shieldLeftOnly', 'shieldRightOnly'],
    ['beltLeft', 'beltRight'],
    ['slopeUp', 'slopeDown'],
    ['rampUpLow', 'rampDownLow'],
    ['rampUpHigh', 'rampDownHigh'],
    ['tankSlopeUp', 'tankSlopeDown'],
    ['tankRampUpLow', 'tankRampDownLow'],
    ['tankRampUpHigh', 'tankRampDownHigh'],
  ),
  vertical: swaps(
    ['arrowUp', 'arrowDown'],
    ['arrowUpLeft', 'arrowDownLeft'],
    ['arrowUpRight', 'arrowDownRight'],
    ['ledge', 'downOnly'],
    ['shieldLedge', 'shieldDownOnly'],
    ['floorSpikes', 'ceilingSpikes'],
  ),
};

/** Null for a slope that would hang from a ceiling or stand on a wall: the game has none. */
export function flipped(tile: TileId, flips: TiledTile['flips']): TileId | null {
  // A slope of 45 degrees lies along one diagonal, so that flip alone leaves it a floor.
  if (tile === 'slopeDown' && flips.diagonal) return flips.vertical ? (flips.horizontal ? tile : 'slopeUp') : null;
  if (TILES[tile].slope && (flips.vertical || (flips.diagonal && tile !== 'slopeUp'))) return null;
  return idsOf(MIRRORS).reduce((turned, axis) => (flips[axis] ? (MIRRORS[axis].get(turned) ?? turned) : turned), tile);
}
