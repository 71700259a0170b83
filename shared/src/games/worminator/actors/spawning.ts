import { toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueActor, isLaid } from '../announce.ts';
import type { Point, Size } from '../box.ts';
import { ActorMark, Mark, markOf } from '../marks.ts';
import { difficultyOf, isInAFight } from '../queries.ts';
import { type PlacedActor, placedById } from '../stage.ts';
import { type Actor, type Hero, NOBODY, type State, type View, type World } from '../state.ts';
import { ACTORS, type ActorId } from '../tables/actors.ts';
import { type Direction, px } from '../units.ts';
import { bandOf, bandSizeOf, comradeId, fallIn } from './bands.ts';
import { enterPhase } from './phases.ts';
import { arriveHunting } from './senses.ts';

/** Beyond any screen's edge, so that nothing is seen to start or stop. */
const WAKING_REACH: Size = { width: px(480), height: px(320) };
/** A hero moves far less in this time than the reach has to spare. */
export const WAKING_TICKS = 8;
const ARMING_TICKS = seconds(1.6);
const MAX_LAID_MINES = 30;
/** More than any actor does in that time. */
const DEED_HEAD_START = { deeds: 16, everyTicks: 64 };

export function createActor(
  state: Pick<State, 'time'>,
  id: number,
  kind: ActorId,
  { x, y }: Point,
  facing: Direction,
): Actor {
  return {
    id,
    kind,
    x: toInteger(x),
    y: toInteger(y),
    vx: 0,
    vy: 0,
    isOnGround: false,
    facing,
    health: ACTORS[kind].health,
    phase: 'move',
    ticksInPhase: 0,
    timer: 0,
    stage: 0,
    isAwake: true,
    blame: NOBODY,
    // Past the count of any earlier outing, whose shots may still be in the air.
    deeds: toInteger(state.time / DEED_HEAD_START.everyTicks) * DEED_HEAD_START.deeds,
    post: id,
    bandSize: 1,
    quarry: NOBODY,
    memoryTicks: 0,
    reloadTicks: 0,
    aimX: 0,
    aimY: 0,
    patient: NOBODY,
    assault: 0,
    healthFloor: ACTORS[kind].health,
  };
}

/** A platform's top is level with the top of its cell. Everything else stands on the bottom of its box. */
export function homeOf({ kind, x, y, top }: PlacedActor): Point {
  return { x, y: kind === 'platform' ? top + ACTORS.platform.height : y };
}

/** These are seen while they wait for a switch. Others are absent until then. */
export function waitsInView({ kind }: PlacedActor): boolean {
  const { behaviour } = ACTORS[kind];
  return behaviour === 'platform' || behaviour === 'bomb' || behaviour === 'boulder';
}

export function actorAtHome(state: State, placed: PlacedActor): Actor {
  const actor = createActor(state, placed.id, placed.kind, homeOf(placed), placed.object.facing === 'left' ? -1 : 1);
  if (placed.kind === 'boulder' || (placed.object.waits && waitsInView(placed))) enterPhase(actor, 'off');
  return actor;
}

/** Brings out the placed actor, which it returns, and the comrades that the team's size calls for. */
export function bringOut(view: View, placed: PlacedActor, mark: number = ActorMark.Out): Actor {
  const { stage, state } = view;
  const leader = actorAtHome(state, placed);
  leader.bandSize = bandSizeOf(view, placed);
  state.marks[placed.index] = mark;
  state.actors.push(leader);
  for (let rank = 1; rank < leader.bandSize; rank++) {
    const comrade = createActor(state, comradeId(stage, placed, rank), placed.kind, leader, leader.facing);
    comrade.post = leader.post;
    comrade.bandSize = leader.bandSize;
    fallIn(view, comrade, rank);
    state.actors.push(comrade);
  }
  return leader;
}

export function layMine({ state }: World, hero: Hero, id: number, walks: boolean): void {
  const mine = createActor(state, id, walks ? 'walkingMine' : 'mine', hero, hero.facing);
  mine.blame = hero.seat;
  enterPhase(mine, 'off', ARMING_TICKS);
  const laid = state.actors.filter(isLaid);
  if (laid.length >= MAX_LAID_MINES) state.actors = state.actors.filter((actor) => actor !== laid[0]);
  state.actors.push(mine);
}

function isNearAHero({ heroes }: State, kind: ActorId, { x, y }: Point): boolean {
  for (const hero of heroes) {
    if (hero.status === 'absent' || Math.abs(hero.x - x) > 2 * WAKING_REACH.width) continue;
    const { width, height, isMarker } = ACTORS[kind];
    // Spawners work from high above the screen.
    const reach = WAKING_REACH.height * (isMarker ? 3 : 1);
    const isLevel = hero.y > y - height - reach && hero.y < y + reach;
    if (isLevel && Math.abs(hero.x - x) < WAKING_REACH.width + width / 2) return true;
  }
  return false;
}

/** A fight keeps its whole room awake, so that nobody has to search a wide one for the last enemy. */
function isInPlay(view: View, kind: ActorId, at: Point): boolean {
  return isNearAHero(view.state, kind, at) || isInAFight(view, at);
}

/** Something that a switch or a shot has set going finishes, wherever the heroes are. */
function isUnderWay({ phase, kind }: Actor): boolean {
  const { health, outlivesItsHealth = false } = ACTORS[kind];
  return phase === 'dying' || (phase === 'attack' && health === 0) || outlivesItsHealth;
}

function isUnchanged(actor: Actor, placed: PlacedActor): boolean {
  const { health, group, behaviour } = ACTORS[actor.kind];
  const staysWhereLeft = group === 'prop' || behaviour === 'boulder';
  return actor.health >= health && actor.phase !== 'off' && !(staysWhereLeft && actor.x !== placed.x);
}

/** A band that is whole and as good as new, far from everyone, can be forgotten until a hero nears its home again. */
function putAway(world: World, leader: Actor): void {
  const { stage, state } = world;
  const placed = placedById(stage, leader.id);
  if (placed?.family !== 'actor' || markOf(state, placed) !== ActorMark.Out) return;
  if (!isUnchanged(leader, placed) || isInPlay(world, leader.kind, placed)) return;
  const idle = bandOf(state, placed).filter((actor) => !actor.isAwake && isUnchanged(actor, placed));
  if (idle.length < leader.bandSize) return;
  state.marks[placed.index] = Mark.Untouched;
  state.actors = state.actors.filter(({ post }) => post !== placed.id);
}

export function wakeAndSleep(world: World): void {
  const { stage, state } = world;
  for (const actor of state.actors) {
    actor.isAwake = ACTORS[actor.kind].isRestless || isUnderWay(actor) || isInPlay(world, actor.kind, actor);
  }
  for (const actor of state.actors) if (!actor.isAwake) putAway(world, actor);

  const { revivesEnemies } = difficultyOf(state);
  for (const placed of stage.actors) {
    const mark = markOf(state, placed);
    if (mark === Mark.Untouched) {
      if (ACTORS[placed.kind].isRestless || isInPlay(world, placed.kind, placed)) bringOut(world, placed);
    } else if (mark === ActorMark.Dead && revivesEnemies && ACTORS[placed.kind].risesInNightmare) {
      const isGone = !isInPlay(world, placed.kind, placed) && bandOf(state, placed).length === 0;
      if (isGone) bringOut(world, placed, ActorMark.Risen).isAwake = false;
    }
  }
}

/** Brings in an actor that was waiting for a trigger. An enemy that arrives near a hero, or in a fight, comes looking for them. */
export function summon(world: World, placed: PlacedActor, mark?: number): void {
  const { state } = world;
  bringOut(world, placed, mark);
  for (const actor of bandOf(state, placed)) {
    cueActor(world, actor, 'appeared');
    if (isInPlay(world, actor.kind, actor)) arriveHunting(state, actor);
  }
}
