import { isShieldedFrom } from '../actors/shields.ts';
import { homeOf } from '../actors/spawning.ts';
import { holdsFeet, isWithin, overlap, type Point, type Size, squareAround } from '../box.ts';
import { wholeBox } from '../combat/targets.ts';
import { barsTheWay, coreOf, encounterOf, foesLeft, isLockedIn } from '../encounters.ts';
import { hasUseFor } from '../heroes/pickups.ts';
import type { Condition, Trigger } from '../level/format.ts';
import { isDone, Mark, markOf } from '../marks.ts';
import { bossInPlay, isLying } from '../queries.ts';
import { type Placed, type PlacedActor, placedById } from '../stage.ts';
import { type Actor, type Hero, SCRIPT_WAITING, type State, type View } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { HERO, JUMP, RUN } from '../tables/hero.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { holds } from '../triggers.ts';
import { bars, px, TILE } from '../units.ts';
import { breakableAhead, FIRING_RANGE, hasShotAt } from './lines-of-fire.ts';
import type { Spot } from './spots.ts';
import { safeGap } from './targets.ts';

/** Something worth going somewhere for. */
export type Errand =
  /** With `stays`, touching it in passing is not enough. */
  | { type: 'touch'; thing: Placed; stays?: boolean; inTank?: boolean }
  | { type: 'kill'; thing: PlacedActor }
  /** To be well inside an encounter, which sets it off and keeps it going. */
  | { type: 'enter'; thing: Placed }
  | { type: 'board'; thing: PlacedActor }
  /** `failures` are places from which a wall would not break. */
  | { type: 'break'; failures: readonly Point[] }
  | { type: 'join'; seat: number; distance: number }
  | { type: 'stand'; at: Point; within?: Size };

/** The same for two errands with the same goal. */
export type ErrandKey = Placed | Errand['type'];
/** Far enough for a rocket, with room to be a little off the spot. */
const BREAKING_RANGE = { least: px(46), most: px(96) };
const ON_THE_SPOT = { width: TILE / 2, height: TILE };
/** A newcomer runs past whatever takes more killing than this. */
const FAIR_GAME = bars(15);

export function errandKey(errand: Errand): ErrandKey {
  return 'thing' in errand ? errand.thing : errand.type;
}

export function isDoneInPassing(errand: Errand): errand is Errand & { type: 'touch' } {
  return errand.type === 'touch' && !errand.stays && !errand.inTank;
}

/** The first of a band that is still alive. */
export function survivorOf({ actors }: State, { id }: PlacedActor): Actor | undefined {
  return actors.find(({ post, phase }) => post === id && phase !== 'dying');
}

export function whereIs({ state }: View, placed: PlacedActor): Point {
  return survivorOf(state, placed) ?? homeOf(placed);
}

export function isFighting(state: State): boolean {
  return isLockedIn(state) || bossInPlay(state) !== undefined;
}

/** No way there is quicker than this, but through a tunnel or on a belt. */
export function leastTicksTo(view: View, from: Point, errand: Errand): number {
  const ticksTo = ({ x, y }: Point, slack: number) =>
    Math.max((Math.abs(x - from.x) - slack) / RUN.topSpeed, (Math.abs(y - from.y) - slack) / JUMP.topFallSpeed);
  switch (errand.type) {
    case 'touch':
    case 'enter': {
      const { left, top, right, bottom } = errand.thing;
      return ticksTo(errand.thing, HERO.height + Math.max(right - left, bottom - top));
    }
    case 'kill':
    case 'board':
      return ticksTo(whereIs(view, errand.thing), FIRING_RANGE.most);
    case 'join':
      return ticksTo(view.state.heroes[errand.seat] ?? from, errand.distance);
    default:
      return 0;
  }
}

/** A test of whether an errand can be done by staying at a spot. */
export function endTest(view: View, errand: Errand): (spot: Spot) => boolean {
  switch (errand.type) {
    case 'touch': {
      const { thing, inTank } = errand;
      return (spot) => overlap(wholeBox(spot), thing) && (!inTank || spot.gait === 'tank');
    }
    case 'kill': {
      const at = whereIs(view, errand.thing);
      const kind = ACTORS[errand.thing.kind];
      const isClear = ({ x }: Spot) => Math.max(0, Math.abs(x - at.x) - kind.width / 2) >= safeGap(kind);
      // A shield is flanked. A boss's armour is waited out, with a line to where it will open.
      const bearer = kind.hasShield ? survivorOf(view.state, errand.thing) : undefined;
      const isFlank = (spot: Spot) => !bearer || !isShieldedFrom(bearer, spot);
      return (spot) => !spot.platform && isClear(spot) && hasShotAt(view, spot, errand.thing, at) && isFlank(spot);
    }
    case 'enter': {
      const core = coreOf(errand.thing);
      return (spot) => holdsFeet(core, spot) && spot.x > core.left && spot.x < core.right - TILE / 2;
    }
    case 'board': {
      const { x, y } = whereIs(view, errand.thing);
      return (spot) => overlap(wholeBox(spot), squareAround(x, y - TILE, 2 * TILE));
    }
    case 'break':
      return (spot) =>
        !spot.platform &&
        ([-1, 1] as const).some((side) => breakableAhead(view, spot, side, BREAKING_RANGE)) &&
        !errand.failures.some((failure) => isWithin(failure, spot, HERO));
    case 'join': {
      const { x = 0, y = 0 } = view.state.heroes[errand.seat] ?? {};
      return (spot) => Math.abs(spot.x - x) <= errand.distance && Math.abs(spot.y - y) <= errand.distance;
    }
    case 'stand':
      return (spot) => isWithin(spot, errand.at, errand.within ?? ON_THE_SPOT);
  }
}

function errandsToMeet(view: View, condition: Condition, isAllThatIsLeft: boolean): Errand[] {
  if (condition.not || (condition.type !== 'done' && condition.type !== 'inside')) return [];
  const things = (view.stage.tagged.get(condition.tag) ?? []).filter(
    (thing) => markOf(view.state, thing) !== Mark.Absent,
  );
  if (condition.type === 'inside') {
    return isAllThatIsLeft ? things.map((thing) => ({ type: 'touch', thing, inTank: condition.inTank })) : [];
  }
  return things.flatMap((thing): Errand[] => {
    if (isDone(view.state, thing)) return [];
    if (thing.kind === 'encounter') return [{ type: 'enter', thing }];
    if (thing.family !== 'actor')
      return thing.family === 'pickup' || FIXTURES[thing.kind].role !== 'door' ? [{ type: 'touch', thing }] : [];
    return ACTORS[thing.kind].health > 0 ? [{ type: 'kill', thing }] : [];
  });
}

const MOVES_THINGS_ON = ['activate', 'deactivate', 'flag', 'give', 'teleport', 'finish', 'explode'];

/** What would set off a trigger that has not run yet, and that does more than talk. */
function triggerErrands(view: View, isWanted: (trigger: Trigger) => boolean): Errand[] {
  return view.stage.level.triggers.flatMap((trigger, index) => {
    const { when, actions } = trigger;
    const script = view.state.scripts[index];
    const hasNotRun = script?.next === SCRIPT_WAITING && script.runs === 0;
    if (!hasNotRun || !isWanted(trigger) || !actions.some(({ type }) => MOVES_THINGS_ON.includes(type))) return [];
    const unmet = when.filter((condition) => !holds(view, condition));
    return unmet.flatMap((condition) => errandsToMeet(view, condition, unmet.length === 1));
  });
}

/** The enemies that keep a room locked, or whose end opens something. Other ambushes may be run from. */
export function foeErrands(view: View): Extract<Errand, { type: 'kill' }>[] {
  const { stage, state } = view;
  const fights = state.fights.filter((fight) => barsTheWay(encounterOf(view, fight)));
  const foes = fights.flatMap((fight) => foesLeft(view, fight));
  const posts = new Set(foes.map((foe) => ('post' in foe ? placedById(stage, foe.post) : foe)));
  return [...posts].flatMap((thing) => (thing?.family === 'actor' ? { type: 'kill', thing } : []));
}

/** The encounters that open something when they are won. */
function encounterErrands({ stage, state }: View): Errand[] {
  return stage.encounters
    .filter(({ area }) => area.object.to !== undefined && markOf(state, area) === Mark.Untouched)
    .map(({ area }) => ({ type: 'enter', thing: area }));
}

export function checkpointErrands({ stage, state }: View): Errand[] {
  if (isLockedIn(state)) return [];
  return stage.checkpoints
    .filter((thing) => markOf(state, thing) === Mark.Untouched)
    .map((thing) => ({ type: 'touch', thing }));
}

/** Whatever might open a way on without spending a key. */
export function progressErrands(view: View): Errand[] {
  const { stage, state } = view;
  const items = stage.pickups.filter((pickup) => {
    const { gift } = PICKUPS[pickup.kind];
    return gift.type === 'item' && markOf(state, pickup) === Mark.Untouched && !state.items.includes(gift.item);
  });
  const switches = stage.fixtures.filter(
    (fixture) => FIXTURES[fixture.kind].role === 'switch' && markOf(state, fixture) === Mark.Untouched,
  );
  const lasting = triggerErrands(view, ({ repeats }) => !repeats);
  const touches = [...items, ...switches].map((thing): Errand => ({ type: 'touch', thing }));
  return [...touches, ...lasting, ...encounterErrands(view)];
}

/** A trigger that repeats is mostly a plate, which opens nothing for good. */
export function plateErrands(view: View): Errand[] {
  return triggerErrands(view, ({ repeats }) => repeats === true);
}

/** The letters, treats and enemies that are left. */
export function sightErrands({ stage, state }: View): Errand[] {
  const isLeft = (thing: Placed) => markOf(state, thing) !== Mark.Absent && !isDone(state, thing);
  const prizes = stage.pickups.filter(({ kind }) => ['letter', 'treat'].includes(PICKUPS[kind].gift.type));
  const enemies = stage.actors.filter(({ kind }) => isKillable(ACTORS[kind]) && ACTORS[kind].health <= FAIR_GAME);
  const isAbout = ({ id }: Placed) => state.actors.some((actor) => actor.id === id && actor.isAwake);
  return [
    ...prizes.filter(isLeft).map((thing): Errand => ({ type: 'touch', thing })),
    ...enemies.filter((enemy) => isLeft(enemy) && isAbout(enemy)).map((thing): Errand => ({ type: 'kill', thing })),
  ];
}

export function doorErrands({ stage, state }: View): Errand[] {
  const canUnlock = (door: Placed) =>
    state.items.some((item) => door.family === 'fixture' && FIXTURES[door.kind].opensWith === item);
  return stage.fixtures
    .filter((door) => canUnlock(door) && markOf(state, door) === Mark.Untouched)
    .map((thing) => ({ type: 'touch', thing }));
}

export function exitErrands({ stage, state }: View): Errand[] {
  const exits = stage.fixtures.filter(
    (fixture) => FIXTURES[fixture.kind].role === 'exit' && markOf(state, fixture) !== Mark.Absent,
  );
  return exits.map((thing) => ({ type: 'touch', thing, stays: FIXTURES[thing.kind].needsUp }));
}

/** False once its goal is taken, dead, used or gone. */
export function isStillWanted({ state }: View, hero: Hero, errand: Errand): boolean {
  if (!('thing' in errand)) return true;
  const { thing } = errand;
  if (thing.family === 'pickup')
    return isLying(state, thing, hero.seat) && hasUseFor(state, hero, PICKUPS[thing.kind].gift);
  return markOf(state, thing) !== Mark.Absent && !isDone(state, thing);
}
