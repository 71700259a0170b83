// All that is dealt for one expedition. Each sector is an ordinary level, which the editor opens and Co-op can play.
import type { Cell, Level } from '../level/format.ts';
import type { PickupId } from '../tables/pickups.ts';

export const GOALS = {
  exit: { title: 'Break through', brief: 'Fight your way to the exit.' },
  hold: { title: 'Hold the point', brief: 'Stand on the beacon until it has opened the way out.' },
  escort: { title: 'Escort', brief: 'Stay by the supply blimp, and clear its way.' },
  flood: { title: 'Outrun the flood', brief: 'Sludge is coming from behind. Keep moving.' },
  hunt: { title: 'Hunt', brief: 'Destroy the three marked targets to open the way out.' },
  boss: { title: 'Boss', brief: 'Beat it before the sludge fills its lair.' },
} as const;

export type Goal = keyof typeof GOALS;

/** The tags by which the rules find things in a sector. */
export const Tag = { WayOut: 'wayOut', Point: 'point', Quarry: 'quarry', Relic: 'relic' } as const;

/** A point is held in this many steps. Each sets a flag, and the next starts only with a hero on the point. */
export const HOLD = { steps: 12, stepSeconds: 6, flag: (step: number) => `held${step}` } as const;

/** A lair sets this flag when the time to beat its boss is up. */
export const LAIR_IS_FLOODING = 'flooding';

export const SECTORS_BEFORE_BOSS = 5;

export interface Sector {
  goal: Goal;
  level: Level;
  /** The weapon that its vault gives, beside an upgrade. */
  loot?: PickupId;
  /** An escort: the cells that the blimp flies through, each next to the last. */
  track?: Cell[];
}

export interface Plan {
  /** It deals the same sectors again, for a team that has made camp. */
  seed: number;
  /** From 0. */
  tier: number;
  /** For each depth, the sectors that the team chooses between. */
  ways: Sector[][];
}

export const Modes = { Run: 'expedition', Daily: 'daily', Sector: 'sector' } as const;

export function isExpeditionMode(mode: string): boolean {
  return Object.values<string>(Modes).includes(mode);
}
