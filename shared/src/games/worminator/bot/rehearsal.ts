import { isHeroId } from '../combat/targets.ts';
import { thingsNear } from '../stage.ts';
import type { State } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { BAR } from '../units.ts';
import { THINGS_PER_STEP } from './flight.ts';
import { type Cast, type Forks, stepFork } from './fork.ts';
import { isAloft } from './moves.ts';
import { copyPilot, costFrom, type Journey, type Pilot, spotUnder } from './pilot.ts';
import { handsIn, poseAt, type Tactic } from './poses.ts';

/** A rehearsal that ends in the air goes on until the landing, for at most this long. */
const LANDING_TICKS = 90;
/** Copying the world costs about as much as this many of its steps. */
const FORK_STEPS = 4;
/** A step of an empty world, and each actor in it, against one of a hero's movement. */
const STEP_WORK = { least: 5, actor: 2 };
/** Falling counts as losing this many bars more. */
export const FALL_BARS = 30;

/** All that the rehearsals for one decision have in common. */
export interface Situation {
  journey: Journey;
  pilot: Pilot;
  forks: Forks;
  cast: Cast;
  /** How far ahead to look. */
  ticks: number;
  /** The atlas's count of work at which to break off. */
  stopAt: number;
}

export interface Outcome {
  barsLost: number;
  barsDealt: number;
  /** Of the route, from where the hero ends. */
  costLeft: number;
}

function isAllClear({ actors, shots }: State): boolean {
  return actors.every(({ kind }) => ACTORS[kind].isFooting) && shots.every(({ owner }) => isHeroId(owner));
}

/** Plays a tactic out with the real rules. If `stopsWhenHurt`, only the bars lost by then mean anything. */
export function rehearse(situation: Situation, tactic: Tactic, stopsWhenHurt: boolean): Outcome {
  const { journey: real, forks, cast, ticks, stopAt } = situation;
  const { atlas, route } = real;
  const fork = forks.fork(real.view, real.hero, cast);
  const { world, hero } = fork;
  const { state } = world;
  const journey: Journey = { view: world, atlas, route, hero };
  const pilot = copyPilot(situation.pilot);
  const actors = [...state.actors];
  const healthOfAll = () => actors.reduce((total, { health }) => total + health, 0);
  const healthBefore = healthOfAll();
  const leastWork = STEP_WORK.least + Math.floor(thingsNear(world.stage, hero).length / THINGS_PER_STEP);
  const workOfStep = () => leastWork + STEP_WORK.actor * state.actors.length + state.shots.length;
  atlas.work += FORK_STEPS * workOfStep();

  let barsLost = 0;
  for (let tick = 0; tick < ticks || (isAloft(hero) && tick < ticks + LANDING_TICKS); tick++) {
    const { health } = hero;
    stepFork(fork, handsIn(journey, pilot, poseAt(tactic, state.time)));
    // A hurt that is further off may yet be dodged.
    barsLost += (Math.max(0, health - hero.health) / BAR) * (1 - tick / (4 * ticks));
    atlas.work += workOfStep();
    if (hero.status !== 'playing' || atlas.work > stopAt || (stopsWhenHurt && barsLost > 0)) break;
    // The route itself is safe, so there is no more to learn about following it.
    if (stopsWhenHurt && tactic.steps.length === 0 && isAllClear(state)) break;
  }
  if (hero.status === 'down') barsLost += FALL_BARS;
  const costLeft = hero.status === 'playing' ? costFrom(route, spotUnder(journey)) : 0;
  return { barsLost, barsDealt: (healthBefore - healthOfAll()) / BAR, costLeft };
}
