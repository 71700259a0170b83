// Danger rises with the clock, and by a level with each new sector. Most of a run's rise comes from its sectors, so
// a team that takes its time meets not much more of it than one that hurries.
import { seconds } from '../../../engine/time.ts';
import { isPresent } from '../queries.ts';
import type { State } from '../state.ts';
import type { Journey } from './state.ts';

/** A figure in hundredths of the usual: what it starts at, and what each level of danger adds. */
interface Curve {
  first: number;
  perLevel: number;
  /**
   * For each hero after the first, times the square of the level, in tenths. A team picks its fallen up again, so it
   * needs far more to stop it, and the square keeps that for the last sectors.
   */
  teamTenths: number;
}

export const DANGER = {
  levelTicks: seconds(180),
  levelsPerTier: 3,
  /** Each hero after the first speeds its clock up by this many hundredths. */
  pacePerHero: 5,
  /** What enemies can take, what they deal, and how fast they reload. */
  toughness: { first: 100, perLevel: 12, teamTenths: 8 },
  harm: { first: 70, perLevel: 4, teamTenths: 10 },
  fury: { first: 100, perLevel: 4, teamTenths: 4 },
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

export function underDanger({ first, perLevel, teamTenths }: Curve, state: State, journey: Journey): number {
  const level = dangerOf(journey);
  return first + level * perLevel + Math.floor((othersIn(state) * level * level * teamTenths) / 10);
}

export function raiseDangerByALevel(journey: Journey): void {
  journey.dangerClock += CLOCK_PER_LEVEL;
}

export function stepDanger(state: State, journey: Journey): void {
  journey.dangerClock += 100 + othersIn(state) * DANGER.pacePerHero;
  const extra = underDanger(DANGER.fury, state, journey) - 100;
  const gained = Math.floor(((state.time + 1) * extra) / 100) - Math.floor((state.time * extra) / 100);
  // The last tick of a reload is left to the enemy's own step, which fires on it.
  for (const actor of state.actors)
    if (actor.reloadTicks > 1) actor.reloadTicks = Math.max(1, actor.reloadTicks - gained);
}
