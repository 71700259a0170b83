import { TILE_IDS, TILES } from '../tables/tiles.ts';
import type { Legend } from './drawing.ts';

/** Tiles whose symbol is not a letter keep it in a drawing. Letters are left for objects. */
const COMMON_TILES = TILE_IDS.filter((id) => !/[a-z]/i.test(TILES[id].symbol));

/** What every drawing may use. A level's legend, and then a room's, add to it and override it. */
export const COMMON_LEGEND: Legend = {
  ...Object.fromEntries(COMMON_TILES.map((tile) => [TILES[tile].symbol, { tile }])),
  '@': { isStart: true },
  '?': { tile: 'empty', front: 'falseWall' },
  H: { tile: 'ledge', back: 'ladder' },
  X: { tile: 'solid', front: 'block' },
  "'": { front: 'lamp' },
  ':': { back: 'pillar' },
  E: 'exit',
  D: 'greyDoor',
  '¶': 'checkpoint',
  '¦': 'gate',
  W: 'letterW',
  O: 'letterO',
  R: 'letterR',
  M: 'letterM',
  $: 'doughnuts',
  h: 'health2',
};
