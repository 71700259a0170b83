import { isWithin } from '../box.ts';
import { thingsNear } from '../stage.ts';
import type { Actor, Hero, View } from '../state.ts';
import { ACTORS, type ActorId } from '../tables/actors.ts';
import { BAR, px } from '../units.ts';
import { THINGS_PER_STEP } from './flight.ts';
import { forkAround, isFeltFromAfar, stepWith } from './fork.ts';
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
  /** If the search that chose it ran out of time: how far through the repertoire it had got. */
  triedUpTo?: number;
  /** It is simply to go on, and a rehearsal has shown that to be safe. */
  isCalm?: boolean;
}

const ALL_THROUGH = 240;

/** The boldest first. `current` is what is left of the tactic in hand. */
function repertoire({ facing }: Hero, current: readonly Step[]): (readonly Step[])[] {
  const [ahead, back] = facing > 0 ? (['Right', 'Left'] as const) : (['Left', 'Right'] as const);
  const duck: Step = ['duck', ALL_THROUGH];
  const stand: Step = ['stand', ALL_THROUGH];
  const [runAhead, runBack]: [Step, Step] = [
    [`run${ahead}`, ALL_THROUGH],
    [`run${back}`, ALL_THROUGH],
  ];
  const [leapAhead, leapBack, hop]: [Step, Step, Step] = [
    [`leap${ahead}`, 32],
    [`leap${back}`, 32],
    ['hop', 32],
  ];
  const peek: Step = ['stand', 14];
  const all: (readonly Step[])[] = [
    [['stand', 24]],
    // As far as a safe place between two hazards.
    ...[42, 28, 14].map((ticks): Step[] => [['go', ticks], stand]),
    [stand],
    [leapAhead],
    [peek, duck],
    current,
    [hop, stand],
    [['duck', 30]],
    [[`run${back}`, 24], stand],
    [peek, hop],
    [duck],
    [leapAhead, runAhead],
    [leapBack, [`run${back}`, 30], stand],
    [runBack],
    [runAhead],
  ];
  return all.filter((steps) => steps.length > 0);
}

const FORESIGHT_TICKS = 64;
/** What takes a while to get past must be seen through to the other side. */
const LONG_FORESIGHT_TICKS: Partial<Record<ActorId, number>> = { flameJet: 110, stompingFoot: 200 };
/** A rehearsal that ends in the air goes on until the landing, for at most this long. */
const LANDING_TICKS = 90;
const DANGER_REACH = { width: px(320), height: px(200) };
/** Copying the world costs about as much as this many of its steps. */
const FORK_STEPS = 4;
/** A step of an empty world, and each actor in it, against one of a hero's movement. */
const STEP_WORK = { least: 12, actor: 2 };
/** Falling counts as losing this many bars more. */
const FALL_BARS = 30;
/** A dodge that adds more than this to the route has left it. */
const OFF_ROUTE_TICKS = 300;
const TICKS_PER_BAR_DEALT = 10;

function stepsLeft({ steps, since }: Tactic, time: number): Step[] {
  let end = since;
  return steps.flatMap(([pose, ticks]): Step[] => {
    end += ticks;
    return end > time ? [[pose, Math.min(ticks, end - time)]] : [];
  });
}

export function poseAt({ steps, since }: Tactic, time: number): Pose {
  let end = since;
  for (const [pose, ticks] of steps) {
    end += ticks;
    if (time < end) return pose;
  }
  return 'go';
}

function dangersNear({ state }: View, hero: Hero): Actor[] {
  const isHarmful = ({ kind }: Actor) => ACTORS[kind].group !== 'prop' || ACTORS[kind].death !== undefined;
  return state.actors.filter(
    (actor) => actor.isAwake && (isFeltFromAfar(actor) || isWithin(actor, hero, DANGER_REACH)) && isHarmful(actor),
  );
}

/** What a step of the world costs, in steps of one hero's movement. */
function workOfStep({ stage, state }: View, hero: Hero): number {
  const atRest = stage.actors.length + state.scripts.length + thingsNear(stage, hero).length;
  const moving = STEP_WORK.actor * state.actors.length + state.shots.length;
  return STEP_WORK.least + moving + Math.floor(atRest / THINGS_PER_STEP);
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
  // What teammates will do cannot be known, so it counts on no help, and on every enemy's attention.
  for (const other of state.heroes) {
    if (other !== hero && other.status === 'playing') other.status = 'exited';
  }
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
  const dangers = dangersNear(view, hero);
  if (dangers.length === 0 && !view.state.shots.some((shot) => isWithin(shot, hero, DANGER_REACH))) return onward;

  const ticks = Math.max(...dangers.map(({ kind }) => LONG_FORESIGHT_TICKS[kind] ?? 0), FORESIGHT_TICKS);
  const carryingOn = stepsLeft(current, since);
  const skipped = current.triedUpTo ?? 0;
  const others = repertoire(hero, carryingOn).map((steps) => ({ steps, since }));
  const candidates = [onward, ...others.slice(skipped), ...others.slice(0, skipped)];
  const costNow = Math.min(costFrom(route, pilot.from ?? lastSpot), Number.MAX_SAFE_INTEGER);
  let best = onward;
  let least = Number.POSITIVE_INFINITY;
  const stopAt = atlas.work + work;
  for (const [index, tactic] of candidates.entries()) {
    const outcome = rehearse(journey, pilot, tactic, ticks, stopAt);
    // One that was cut short has not shown that it is safe. The next search takes up where this one stopped.
    if (atlas.work > stopAt) {
      const triedUpTo = (skipped + Math.max(0, index - 1)) % others.length;
      return { steps: carryingOn.length > 0 ? carryingOn : best.steps, since, triedUpTo };
    }
    // A dodge that falls off the route is not a clean one.
    const hasStrayed = tactic !== onward && outcome.costLeft > costNow + OFF_ROUTE_TICKS;
    if (outcome.barsLost === 0 && !hasStrayed) return { ...tactic, isCalm: tactic === onward };
    const delay = Math.min(outcome.costLeft, costNow + 3 * OFF_ROUTE_TICKS) - costNow;
    const price = outcome.barsLost * caution + delay - outcome.barsDealt * TICKS_PER_BAR_DEALT;
    if (price < least) [best, least] = [tactic, price];
    if (tactic === onward && caution === 0 && outcome.barsLost < FALL_BARS) break;
  }
  return best;
}
