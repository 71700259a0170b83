// Danger rises with the clock, and by a level with each new sector. Most of a run's rise comes from its sectors, so
// a team that takes its time meets not much more of it than one that hurries.
import { scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { isPresent } from '../queries.ts';
import type { State } from '../state.ts';
import type { ActorKind } from '../tables/actor-kind.ts';
import { NORMAL_DIFFICULTY } from '../tables/difficulties.ts';
import { TEAM } from '../tables/hero.ts';
import { bars } from '../units.ts';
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
  /** The part that grows with the team stops growing at this level. */
  steepestLevel: 8,
  /** Each hero after the first speeds its clock up by this many hundredths. */
  pacePerHero: 5,
  /** What enemies can take, what they deal, and how fast they reload. */
  toughness: { first: 100, perLevel: 12, teamTenths: 8 },
  harm: { first: 70, perLevel: 12, teamTenths: 5 },
  fury: { first: 100, perLevel: 4, teamTenths: 3 },
  /** What a boss can take from a lone hero, as if it had `bossHealth`. People must beat it within the lair's time. */
  boss: { first: 280, perLevel: 10, teamTenths: 0 },
  bossHealth: bars(160),
  /** Each other hero adds this share of it, in hundredths. */
  bossPerHero: 100,
} as const;

const CLOCK_PER_LEVEL = DANGER.levelTicks * 100;

function othersIn({ heroes }: State): number {
  return Math.max(0, heroes.filter(isPresent).length - 1);
}

/** Below Normal, a team's part of the danger and a boss's toughness are halved. */
function eased({ difficulty }: State, amount: number): number {
  return difficulty < NORMAL_DIFFICULTY ? amount >> 1 : amount;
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
  const steep = Math.min(level, DANGER.steepestLevel);
  return first + level * perLevel + eased(state, scale(steep * steep * teamTenths, othersIn(state), 10));
}

/** It takes the place of the usual toughness per hero, which leaves a boss far weaker against eight than against two. */
export function bossToughnessOf(state: State, journey: Journey, { health }: ActorKind): number {
  const others = othersIn(state);
  const alone = scale(underDanger(DANGER.boss, state, journey), DANGER.bossHealth, health);
  return eased(state, scale(alone, 100 + others * DANGER.bossPerHero, 100 + others * TEAM.toughnessPerHero));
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
