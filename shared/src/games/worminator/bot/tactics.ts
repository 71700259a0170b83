import { copyPlain } from '../../../engine/plain.ts';
import { silentWorld } from '../attempt.ts';
import { isWithin } from '../box.ts';
import { thingsNear } from '../stage.ts';
import type { Actor, Hero, View, World } from '../state.ts';
import { stepWorld } from '../step.ts';
import { ACTORS } from '../tables/actors.ts';
import { BAR, px } from '../units.ts';
import { isAloft } from './moves.ts';
import { copyPilot, costFrom, footingsNear, type Journey, type Pilot } from './pilot.ts';
import { buttonsIn, type Pose } from './poses.ts';
import type { Spot } from './spots.ts';

// The bot knows no enemy's habits. It rehearses the next second or so with the real rules, and when going on would
// hurt, it rehearses other things to do until one does not.

type Step = readonly [pose: Pose, ticks: number];

/** Poses in turn, from a time. After the last, it goes on its way. */
export interface Tactic {
  steps: readonly Step[];
  since: number;
}

const ALL_THROUGH = 240;

/** The boldest first. `ahead` is the way that the hero faces. */
function repertoire({ facing }: Hero): (readonly Step[])[] {
  const [ahead, back] = facing > 0 ? (['Right', 'Left'] as const) : (['Left', 'Right'] as const);
  return [
    [['stand', 24]],
    [['stand', ALL_THROUGH]],
    [[`leap${ahead}`, 32]],
    [
      ['stand', 14],
      ['duck', ALL_THROUGH],
    ],
    [
      ['hop', 32],
      ['stand', ALL_THROUGH],
    ],
    [['duck', 30]],
    [
      [`run${back}`, 24],
      ['stand', ALL_THROUGH],
    ],
    [
      ['stand', 14],
      ['hop', 32],
    ],
    [['duck', ALL_THROUGH]],
    [
      [`leap${ahead}`, 32],
      [`run${ahead}`, ALL_THROUGH],
    ],
    [
      [`leap${back}`, 32],
      [`run${back}`, 30],
      ['stand', ALL_THROUGH],
    ],
    [[`run${back}`, ALL_THROUGH]],
    [[`run${ahead}`, ALL_THROUGH]],
  ];
}

const FORESIGHT_TICKS = 64;
/** Time to cross under a stomping foot. */
const LONG_FORESIGHT_TICKS = 200;
/** A rehearsal that ends in the air goes on until the landing, for at most this long. */
const LANDING_TICKS = 90;
const DANGER_REACH = { width: px(320), height: px(200) };
const STAGE_REACH = { width: px(480), height: px(400) };
/** Copying the world costs about as much as this many of its steps. */
const FORK_STEPS = 4;
const FALL_BARS = 30;
const OFF_ROUTE_TICKS = 300;
const TICKS_PER_BAR_DEALT = 10;

export function poseAt({ steps, since }: Tactic, time: number): Pose {
  let end = since;
  for (const [pose, ticks] of steps) {
    end += ticks;
    if (time < end) return pose;
  }
  return 'go';
}

/** A copy of the part of the world that is near a hero. */
export function forkAround({ stage, state }: View, hero: Hero): World {
  const actors = state.actors.filter((actor) => actor.isAwake && (isFoot(actor) || isWithin(actor, hero, STAGE_REACH)));
  return silentWorld(stage, copyPlain({ ...state, actors }));
}

export function stepWith(world: World, hero: Hero, held: number): void {
  hero.pressed |= held & ~hero.held;
  hero.held = held;
  stepWorld(world);
}

function isFoot({ kind }: Actor): boolean {
  return kind === 'stompingFoot';
}

function isInDanger({ state }: View, hero: Hero): boolean {
  const isHarmful = ({ kind }: Actor) => ACTORS[kind].group !== 'prop' || ACTORS[kind].death !== undefined;
  return (
    state.shots.some((shot) => isWithin(shot, hero, DANGER_REACH)) ||
    state.actors.some(
      (actor) => actor.isAwake && (isFoot(actor) || isWithin(actor, hero, DANGER_REACH)) && isHarmful(actor),
    )
  );
}

/** What a step of the world costs, in steps of one hero's movement. */
function workOfStep({ stage, state }: View, hero: Hero): number {
  const atRest = stage.actors.length + state.scripts.length + state.heroes.length * thingsNear(stage, hero).length;
  return 8 * state.heroes.length + 2 * state.actors.length + state.shots.length + (atRest >> 4);
}

interface Outcome {
  barsLost: number;
  barsDealt: number;
  costLeft: number;
}

function rehearse(real: Journey, realPilot: Pilot, tactic: Tactic, ticks: number, stopAt: number): Outcome {
  const world = forkAround(real.view, real.hero);
  const { state } = world;
  const hero = state.heroes[real.hero.seat] as Hero;
  const journey = { ...real, view: world, hero };
  const pilot = copyPilot(realPilot);
  const cast = [...state.actors];
  const healthOfAll = () => cast.reduce((total, { health }) => total + health, 0);
  const healthBefore = healthOfAll();
  const outcome = { barsLost: 0, barsDealt: 0, costLeft: 0 };
  const { atlas } = real;
  atlas.work += FORK_STEPS * workOfStep(world, hero);
  for (
    let tick = 0;
    hero.status === 'playing' && (tick < ticks || (isAloft(hero) && tick < ticks + LANDING_TICKS));
    tick++
  ) {
    const { health } = hero;
    stepWith(world, hero, buttonsIn(journey, pilot, poseAt(tactic, state.time)));
    // A hurt that is further off may yet be dodged.
    outcome.barsLost += (Math.max(0, health - hero.health) / BAR) * (1 - tick / (4 * ticks));
    atlas.work += workOfStep(world, hero);
    if (atlas.work > stopAt) break;
  }
  if (hero.status === 'down') outcome.barsLost += FALL_BARS;
  outcome.barsDealt = (healthBefore - healthOfAll()) / BAR;
  if (hero.status === 'playing') outcome.costLeft = costFrom(real.route, atlas.spotOf(hero, footingsNear(world, hero)));
  return outcome;
}

export interface Stance {
  pilot: Pilot;
  current: Tactic;
  /** Where the hero last had their feet. */
  lastSpot: Spot | null;
  /** How many ticks of progress the bot would give up to save a bar of health. */
  caution: number;
  /** How much it may spend on deciding. */
  work: number;
}

export function chooseTactic(journey: Journey, { pilot, current, lastSpot, caution, work }: Stance): Tactic {
  const { view, atlas, hero, route } = journey;
  const since = view.state.time;
  const onward: Tactic = { steps: [], since };
  if (!isInDanger(view, hero)) return onward;

  const ticks = view.state.actors.some((actor) => actor.isAwake && isFoot(actor))
    ? LONG_FORESIGHT_TICKS
    : FORESIGHT_TICKS;
  const others = repertoire(hero).map((steps) => ({ steps, since }));
  const carryingOn = poseAt(current, since) === 'go' ? [] : [current];
  const costNow = Math.min(costFrom(route, pilot.from ?? lastSpot), Number.MAX_SAFE_INTEGER);
  let best = onward;
  let least = Number.POSITIVE_INFINITY;
  const stopAt = atlas.work + work;
  for (const tactic of [onward, ...others.slice(0, 2), ...carryingOn, ...others.slice(2)]) {
    const outcome = rehearse(journey, pilot, tactic, ticks, stopAt);
    // One that was cut short has not shown that it is safe.
    if (atlas.work > stopAt) break;
    // A dodge that falls off the route is not a clean one.
    const hasStrayed = tactic !== onward && outcome.costLeft > costNow + OFF_ROUTE_TICKS;
    if (outcome.barsLost === 0 && !hasStrayed) return tactic;
    const delay = Math.min(outcome.costLeft, costNow + 3 * OFF_ROUTE_TICKS) - costNow;
    const price = outcome.barsLost * caution + delay - outcome.barsDealt * TICKS_PER_BAR_DEALT;
    if (price < least) [best, least] = [tactic, price];
    if (tactic === onward && caution === 0 && outcome.barsLost < FALL_BARS) break;
  }
  return best;
}
