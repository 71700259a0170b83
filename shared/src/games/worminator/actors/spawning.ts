import { toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueActor, isLaid } from '../announce.ts';
import type { Point, Size } from '../box.ts';
import { ActorMark, Mark, markOf } from '../marks.ts';
import { difficultyOf } from '../queries.ts';
import { type PlacedActor, placedById } from '../stage.ts';
import { type Actor, type Hero, NOBODY, type State, type World } from '../state.ts';
import { ACTORS, type ActorId } from '../tables/actors.ts';
import { type Direction, px } from '../units.ts';
import { enterPhase } from './phases.ts';

/** Beyond any screen's edge, so that nothing is seen to start or stop. */
const WAKING_REACH: Size = { width: px(480), height: px(320) };
/** A hero moves far less in this time than the reach has to spare. */
export const WAKING_TICKS = 8;
const ARMING_TICKS = seconds(1.6);
const MAX_LAID_MINES = 30;
/** More than any actor does in that time. */
const DEED_HEAD_START = { deeds: 16, everyTicks: 64 };

export function createActor(state: State, id: number, kind: ActorId, { x, y }: Point, facing: Direction): Actor {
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

export function bringOut(state: State, placed: PlacedActor, mark: number = ActorMark.Out): Actor {
  const actor = actorAtHome(state, placed);
  state.marks[placed.index] = mark;
  state.actors.push(actor);
  return actor;
}

export function layMine({ state }: World, hero: Hero, id: number, walks: boolean): void {
  const mine = createActor(state, id, walks ? 'walkingMine' : 'mine', hero, hero.facing);
  mine.blame = hero.seat;
  enterPhase(mine, 'off', ARMING_TICKS);
  const laid = state.actors.filter(isLaid);
  if (laid.length >= MAX_LAID_MINES) state.actors = state.actors.filter((actor) => actor !== laid[0]);
  state.actors.push(mine);
}

/** What shares a track must keep its spacing, so it never sleeps. */
export function isRestless(kind: ActorId): boolean {
  return kind === 'platform' || kind === 'fireworm';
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

/** Something that a switch or a shot has set going finishes, wherever the heroes are. */
function isUnderWay({ phase, kind }: Actor): boolean {
  return phase === 'dying' || (phase === 'attack' && ACTORS[kind].health === 0) || kind === 'giantRocket';
}

/** An actor that is as good as new, far from everyone, can be forgotten until a hero nears its home again. */
function putAway({ stage, state }: World, actor: Actor): boolean {
  const placed = placedById(stage, actor.id);
  if (actor.isAwake || placed?.family !== 'actor' || markOf(state, placed) !== ActorMark.Out) return false;
  const { health, group } = ACTORS[actor.kind];
  const staysWhereLeft = group === 'prop' || actor.kind === 'boulder';
  if (actor.health < health || actor.phase === 'off' || (staysWhereLeft && actor.x !== placed.x)) return false;
  if (isNearAHero(state, actor.kind, placed)) return false;
  state.marks[placed.index] = Mark.Untouched;
  return true;
}

export function wakeAndSleep(world: World): void {
  const { stage, state } = world;
  for (const actor of state.actors) {
    actor.isAwake = isRestless(actor.kind) || isUnderWay(actor) || isNearAHero(state, actor.kind, actor);
  }
  state.actors = state.actors.filter((actor) => !putAway(world, actor));

  const { revivesEnemies } = difficultyOf(state);
  for (const placed of stage.actors) {
    const mark = markOf(state, placed);
    if (mark === Mark.Untouched) {
      if (isRestless(placed.kind) || isNearAHero(state, placed.kind, placed)) bringOut(state, placed);
    } else if (mark === ActorMark.Dead && revivesEnemies && ACTORS[placed.kind].risesInNightmare) {
      const isGone = !isNearAHero(state, placed.kind, placed) && !state.actors.some(({ id }) => id === placed.id);
      if (isGone) bringOut(state, placed, ActorMark.Risen).isAwake = false;
    }
  }
}

/** Brings in an actor that was waiting for a trigger. */
export function summon(world: World, placed: PlacedActor): void {
  cueActor(world, bringOut(world.state, placed), 'appeared');
}
