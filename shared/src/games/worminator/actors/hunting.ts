import { seconds } from '../../../engine/time.ts';
import { roll, rollBetween } from '../chance.ts';
import type { Actor, Hero, World } from '../state.ts';
import type { Mind } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import { opposite, px } from '../units.ts';
import { changeFloor, leapOn, soar, staysOf } from './leaping.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { face, isLooking, perceive } from './senses.ts';
import { advance, HULLS, ownShare, patrol, sink, standStill } from './walking.ts';

// The life of an enemy on foot that has a mind: it patrols, notices a hero, gets to its range and attacks. Kinds differ
// by the figures in their `Mind`, and by their `Tactic`.

/** One way of attacking. */
export interface Tactic {
  /** Starts the attack and returns true, if this is a moment for it. The actor already faces the hero. */
  begin(world: World, actor: Actor, hero: Hero): boolean;
  /** One step of the attack. It ends by calling `standDown`. */
  carryOn(world: World, actor: Actor): void;
}

/** A hero whose feet are within this of an enemy's is on its floor. */
const SAME_FLOOR = px(28);
/** This near to being under or over a hero, it walks on to look for a way up or down, instead of turning to them. */
const SEARCH_REACH = px(128);
/** How long it waits at a wall or a drop that it has found no way past. */
const BAFFLED_TICKS = seconds(0.7);
/** On patrol, it turns of its own accord about this often. */
const WHIM_TICKS = seconds(6);

export function isOnSameFloor(actor: Actor, hero: Hero): boolean {
  return Math.abs(hero.y - actor.y) <= SAME_FLOOR;
}

export function standDown({ state }: World, actor: Actor): void {
  enterPhase(actor, 'move');
  actor.reloadTicks = rollBetween(state, actor.id, ACTORS[actor.kind].mind?.reloadTicks ?? [0, 0]);
}

/** One step sideways, for one that may have been told to keep to its spot. */
export function stride(world: World, actor: Actor, step: number): boolean {
  return staysOf(world, actor) !== 'spot' && advance(world, actor, step);
}

function loiter(world: World, actor: Actor): void {
  if (ACTORS[actor.kind].speed === 0 || staysOf(world, actor) === 'spot') {
    standStill(world, actor);
    return;
  }
  if (roll(world.state, actor.id, WHIM_TICKS, 1) === 0) actor.facing = opposite(actor.facing);
  patrol(world, actor);
}

/** Walks the way that it faces, and at a wall or a drop looks for a leap. False if it is stuck. */
function pressOn(world: World, actor: Actor, mind: Mind, hero: Hero): boolean {
  if (stride(world, actor, actor.facing * mind.chaseSpeed) || (mind.leaps && leapOn(world, actor, hero))) return true;
  enterPhase(actor, 'move', BAFFLED_TICKS);
  return false;
}

function keepRange(world: World, actor: Actor, mind: Mind, hero: Hero): void {
  const [near, far] = mind.range;
  const distance = Math.abs(hero.x - actor.x);
  // Each stops at a distance of its own, so that a gang does not stand in one heap.
  if (distance > ownShare(actor, far - ((far - near) >> 2), far)) pressOn(world, actor, mind, hero);
  else if (distance < near) stride(world, actor, -actor.facing * (mind.chaseSpeed >> 1));
}

function seekFloor(world: World, actor: Actor, mind: Mind, hero: Hero): void {
  if (isLooking(world.state, actor) && changeFloor(world, actor, hero)) return;
  if (!pressOn(world, actor, mind, hero)) actor.facing = opposite(actor.facing);
}

/** False if it is slow to turn, and has only begun to. */
function turnTo(actor: Actor, mind: Mind, hero: Hero): boolean {
  if ((hero.x - actor.x) * actor.facing >= 0) return true;
  if (mind.turnTicks > 0) enterPhase(actor, 'turn', mind.turnTicks);
  else face(actor, hero);
  return mind.turnTicks === 0;
}

function hunt(world: World, actor: Actor, mind: Mind, hero: Hero, tactic: Tactic): void {
  const { facing } = actor;
  const isAcross = Math.abs(hero.x - actor.x) > SEARCH_REACH;
  // A hero in mid-jump has not changed floors.
  const isSeeking = mind.leaps && hero.isOnGround && !isOnSameFloor(actor, hero);
  const walksOn = isSeeking && !isAcross;
  if (walksOn) face(actor, hero);
  else if (!turnTo(actor, mind, hero)) return;
  const isReady = actor.reloadTicks === 0 && isLooking(world.state, actor);
  if (isReady && tactic.begin(world, actor, hero)) return;
  if (walksOn) actor.facing = facing;
  if (!isPhaseOver(actor) || mind.chaseSpeed === 0) return;
  if (isSeeking) seekFloor(world, actor, mind, hero);
  else keepRange(world, actor, mind, hero);
}

function think(world: World, actor: Actor, mind: Mind, tactic: Tactic): void {
  const hero = perceive(world, actor, mind);
  if (!hero) {
    loiter(world, actor);
    return;
  }
  actor.vx = 0;
  if (actor.phase === 'move' && actor.isOnGround) hunt(world, actor, mind, hero, tactic);
  if (actor.phase !== 'leap') sink(world, actor);
}

/** The behaviour of a kind that hunts on foot, and attacks by this tactic. */
export function hunter(tactic: Tactic): (world: World, actor: Actor) => void {
  return (world, actor) => {
    const { mind } = ACTORS[actor.kind];
    if (!mind) return;
    if (actor.reloadTicks > 0) actor.reloadTicks--;
    switch (actor.phase) {
      case 'move':
        think(world, actor, mind, tactic);
        return;
      case 'leap':
        if (soar(world, actor, HULLS[actor.kind])) enterPhase(actor, 'move');
        return;
      case 'flee':
        stride(world, actor, actor.facing * mind.chaseSpeed);
        sink(world, actor);
        if (isPhaseOver(actor)) enterPhase(actor, 'move');
        return;
      case 'startled':
      case 'cover':
      case 'turn':
        standStill(world, actor);
        if (!isPhaseOver(actor)) return;
        if (actor.phase === 'turn') actor.facing = opposite(actor.facing);
        enterPhase(actor, 'move');
        return;
      case 'stunned':
        standStill(world, actor);
        if (isPhaseOver(actor)) standDown(world, actor);
        return;
      default:
        tactic.carryOn(world, actor);
    }
  };
}
