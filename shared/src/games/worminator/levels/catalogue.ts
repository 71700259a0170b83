import type { LevelInfo } from '../../../engine/game.ts';
import { findById } from '../../../engine/selection.ts';
import { type Drawing, drawLevel, sizeOf } from '../level/drawing.ts';
import type { Level } from '../level/format.ts';
import { MAX_HEROES } from '../tables/hero.ts';
import { EPISODE_ONE } from './episode-one/index.ts';
import { EPISODE_TWO } from './episode-two/index.ts';
import { firstStrike } from './first-strike.ts';

export interface BuiltIn {
  id: string;
  drawing: Drawing;
  /** Only an exit that names it leads to it. */
  isSecret?: boolean;
}

export interface Episode {
  id: string;
  title: string;
  /** In play order. An exit that names no level leads to the next that is not secret. */
  levels: BuiltIn[];
}

export const EPISODES: readonly Episode[] = [EPISODE_ONE, EPISODE_TWO].filter(({ levels }) => levels.length > 0);

const TRAINING: BuiltIn[] = [{ id: 'first-strike', drawing: firstStrike }];

const GROUPS = [{ title: 'Training', levels: TRAINING }, ...EPISODES];

export const BUILT_INS: readonly BuiltIn[] = GROUPS.flatMap(({ levels }) => levels);

export const LEVELS: LevelInfo[] = GROUPS.flatMap(({ title, levels }) =>
  levels.map(({ id, drawing, isSecret }) => {
    const { name, briefing } = drawing;
    return { id, name, ...sizeOf(drawing), maxPlayers: MAX_HEROES, group: title, briefing, isSecret };
  }),
);

/** Drawn on demand: listing the levels should not cost the time to paint them all. */
export function builtInLevel(id: string): Level {
  return drawLevel(findById(BUILT_INS, id, 'Worminator level').drawing);
}
