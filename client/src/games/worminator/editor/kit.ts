import { clamp } from '#shared/engine/fixed.ts';
import { findFaults } from '#shared/games/worminator/check/faults.ts';
import { findExcess } from '#shared/games/worminator/level/excess.ts';
import { type Level, LEVEL_LIMITS as LIMITS } from '#shared/games/worminator/level/format.ts';
import type { EditorKit } from '../../../editor/kit.ts';
import { art } from './art.ts';
import { BLOCKS, starter } from './blocks.ts';
import { HERO_SIZE, type LevelFacts, START, sizeOf, toDraft, toLevel } from './draft.ts';
import { EXPEDITION_ROOMS } from './expedition-rooms.ts';
import { fieldsOf, isResizable, SETTINGS } from './fields.ts';
import { LAYERS, THING_SHELVES, titleOf } from './palette.ts';
import { canLink, link, linksOf, place } from './placing.ts';
import { Triggers } from './Triggers.tsx';

const NO_START = { message: 'The level has no start.', at: null };
/** Stands in for a missing start, so that the rest of the level can be checked. */
const NOWHERE = { x: -1, y: -1 };

const kit: EditorKit<Level, LevelFacts> = {
  noun: 'level',
  sizes: { least: { width: LIMITS.leastWidth, height: LIMITS.leastHeight }, most: LIMITS },
  layers: LAYERS,
  mainLayer: 'physics',
  things: THING_SHELVES,
  blocks: BLOCKS,
  settings: SETTINGS,
  art,
  starter,
  samples: EXPEDITION_ROOMS,
  fromDeal: ({ expedition: _, ...firstSector }) => firstSector,
  toDraft,
  toLevel,
  titleOf,
  sizeOf,
  isResizable,
  isUnique: ({ kind }) => kind === START,
  fieldsOf,
  place,
  linksOf,
  linking: { canLink, link },

  // The rules find room nearby for a hero who starts in a wall.
  startAt: (draft, { x, y }) =>
    place(draft, {
      kind: START,
      x: clamp(x, 0, draft.width - HERO_SIZE.width),
      y: Math.max(0, y - HERO_SIZE.height + 1),
    }),

  findProblems(draft) {
    const level = toLevel(draft);
    const faults = findFaults({ ...level, start: level.start ?? NOWHERE }).filter(({ at }) => at?.[0] !== NOWHERE.x);
    return [level.start ? null : NO_START, findExcess(level), ...faults].filter((problem) => problem !== null);
  },

  panel: { title: 'Triggers', Panel: Triggers },
  template: {
    title: 'tileset for Tiled',
    fileName: 'worminator-for-tiled.zip',
    make: async () => (await import('./tiled-template.ts')).zippedTemplate(),
  },
};

export default kit;
