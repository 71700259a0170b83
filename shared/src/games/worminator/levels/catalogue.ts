import type { LevelInfo } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import { findById } from '../../../engine/selection.ts';
import { type Drawing, drawLevel, sizeOf } from '../level/drawing.ts';
import type { Level } from '../level/format.ts';
import { recordingOf, type Walkthrough } from '../level/walkthrough.ts';
import { MAX_HEROES } from '../tables/hero.ts';
import { commissioning } from './commissioning.ts';
import { EPISODE_ONE } from './episode-one/index.ts';
import { EPISODE_TWO } from './episode-two/index.ts';
import { firstStrike } from './first-strike.ts';
import { provingGround } from './proving-ground.ts';
import commissioningRun from './walkthroughs/commissioning.json' with { type: 'json' };
import firstStrikeRun from './walkthroughs/first-strike.json' with { type: 'json' };
import provingGroundRun from './walkthroughs/proving-ground.json' with { type: 'json' };

export interface BuiltIn {
  id: string;
  drawing: Drawing;
  /** Only an exit that names it leads to it. */
  isSecret?: boolean;
  walkthrough?: Walkthrough;
}

export interface Episode {
  id: string;
  title: string;
  /** In play order. An exit that names no level leads to the next that is not secret. */
  levels: BuiltIn[];
}

export const EPISODES: readonly Episode[] = [EPISODE_ONE, EPISODE_TWO];

export const TUTORIAL_ID = 'commissioning';

/** The tutorial and both episodes, in play order. */
export const CAMPAIGN_IDS = [TUTORIAL_ID, ...EPISODES.flatMap(({ levels }) => levels.map(({ id }) => id))];

const TRAINING: BuiltIn[] = [
  { id: 'first-strike', drawing: firstStrike, walkthrough: firstStrikeRun },
  { id: TUTORIAL_ID, drawing: commissioning, walkthrough: commissioningRun },
  { id: 'proving-ground', drawing: provingGround, walkthrough: provingGroundRun },
];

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

/** A run through a built-in level, to play as a demo. Null if it has none. */
export function walkthroughOf(id: string): Recording | null {
  const { drawing, walkthrough } = findById(BUILT_INS, id, 'Worminator level');
  return walkthrough ? recordingOf(walkthrough, drawLevel(drawing), id) : null;
}
