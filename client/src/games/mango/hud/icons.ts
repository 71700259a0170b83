// Outlines in a box of 16 by 16.
import type { ItemId } from '#shared/games/mango/items.ts';

export const HEART = 'M2 2h4v1h1v1h2V3h1V2h4v1h1v6h-1v1h-1v1h-1v1h-1v1h-1v1H9v1H7v-1H6v-1H5v-1H4v-1H3v-1H2V9H1V3h1z';
export const BOX = 'M8 0l6.5 3.2L8 6.4 1.5 3.2zM1 4.4l6.4 3.2V16L1 12.6zm14 0v8.2L8.6 16V7.6z';
export const CROWN = 'M0 3l4.5 4L8 1l3.5 6L16 3l-2 11H2z';
export const SHMIXMAN = 'M8 8l6.5-4.5a8 8 0 1 0 0 9z';
export const EYE = 'M0 8c4-7 12-7 16 0-4 7-12 7-16 0zm8-3.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM6 6h4v4H6z';

export const SLOT_ICONS: Partial<Record<ItemId, string>> = {
  armaggedon: 'M7 4a6 6 0 1 0 0 12A6 6 0 0 0 7 4zm2 1l3-3 2 2-3 3zm5-5h2v2h-2z',
  shockwave:
    'M8 0a8 8 0 1 0 0 16A8 8 0 0 0 8 0zm0 2a6 6 0 1 1 0 12A6 6 0 0 1 8 2zm0 2.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z',
  highSpeed: 'M11 0L2 9h5l-2 7 9-10H9z',
  stopTime: 'M6 0h4v2H6zm2 2.5a6.7 6.7 0 1 0 0 13.4A6.7 6.7 0 0 0 8 2.5zM7 5h2v3h3v2H7z',
};
