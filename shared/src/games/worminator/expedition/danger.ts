import { seconds } from '../../../engine/time.ts';
import { isPresent } from '../queries.ts';
import type { State } from '../state.ts';
import type { Journey } from './state.ts';

/** Shares are in hundredths. */
export const DANGER = {
  levelTicks: seconds(90),
  levelsPerTier: 4,
  /** Each hero after the first speeds its clock up by this. */
  pacePerHero: 5,
  /** Each level adds these to what enemies can take, and to what they deal. */
  toughnessPerLevel: 12,
  harmPerLevel: 6,
  /** A team picks its fallen up again, so each hero after the first adds this to what enemies deal. */
  harmPerHero: 20,
  /** What they deal to a lone hero at the start, who has only one life. */
  firstHarm: 70,
} as const;

const CLOCK_PER_LEVEL = DANGER.levelTicks * 100;

function othersIn({ heroes }: State): number {
  return Math.max(0, heroes.filter(isPresent).length - 1);
}

export function dangerClockAt(tier: number): number {
  return tier * DANGER.levelsPerTier * CLOCK_PER_LEVEL;
}

/** From 0. */
export function dangerOf({ dangerClock }: Journey): number {
  return Math.floor(dangerClock / CLOCK_PER_LEVEL);
}

/** How far it is to the next level, from 0 to 1. */
export function dangerShareOf({ dangerClock }: Journey): number {
  return (dangerClock % CLOCK_PER_LEVEL) / CLOCK_PER_LEVEL;
}

export function raiseDanger(state: State, journey: Journey): void {
  journey.dangerClock += 100 + othersIn(state) * DANGER.pacePerHero;
}

export function enemyToughness(journey: Journey): number {
  return 100 + dangerOf(journey) * DANGER.toughnessPerLevel;
}

export function enemyHarm(state: State, journey: Journey): number {
  return DANGER.firstHarm + dangerOf(journey) * DANGER.harmPerLevel + othersIn(state) * DANGER.harmPerHero;
}
