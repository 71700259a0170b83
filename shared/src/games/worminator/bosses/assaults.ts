import { angleOf, FULL_TURN } from '../../../engine/angles.ts';
import { clamp, scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { aimAt, fire, lineOfAim, lobAtAim } from '../actors/attacks.ts';
import { enterPhase } from '../actors/phases.ts';
import { advance } from '../actors/walking.ts';
import { cueDeed } from '../announce.ts';
import { distanceToWall, type Line } from '../combat/lines.ts';
import { hurtHeroesOn } from '../combat/rays.ts';
import { quake } from '../quake.ts';
import type { Actor, Hero, Phase, View, World } from '../state.ts';
import type { Assault } from '../tables/boss-plan.ts';
import { HERO, JUMP, leapSpeed } from '../tables/hero.ts';
import { px, pxPerSecond } from '../units.ts';
import { callHelpers } from './helpers.ts';
import { drop, faceQuarry, quarryOf, travel, travelTowards } from './moving.ts';

/** Whatever it is stuck on, no attack lasts longer than this. */
const LONGEST_TICKS = seconds(4);
/** For the last of a wind-up its aim holds still, which is the time to get out of the way. */
export const LOCK_TICKS = seconds(0.55);
const QUAKE_TICKS = seconds(0.4);
const SHIN = px(8);
const RING_SHOTS = 10;
const CALL_TICKS = seconds(0.4);
/** High enough to run under. */
const LEAP = { height: px(88), topSpeed: pxPerSecond(176) };
const RUN_TICKS = { charge: seconds(2.5), strafe: seconds(1.9) };
const STAMP_CHASE_SPEED = pxPerSecond(280);
export const BURROW = { chaseTicks: seconds(1), ticks: seconds(1.7), speed: pxPerSecond(280), height: px(72) };
/** It comes back this far beyond a hero. */
const BLINK = { ticks: seconds(1.2), speed: pxPerSecond(320), distance: px(152) };
export const BEAM = { ticks: seconds(0.5), halfWidth: px(4), length: px(640) };

type Of<Type> = Assault & { type: Type };

interface Conduct<Type> {
  /** In each step of the wind-up. Without it, the boss stays where it is. */
  prepare?(world: World, boss: Actor): void;
  /** The phase that the attack begins in. */
  phase: Phase;
  /** In each step of the attack, from a `ticksInPhase` of 1. True once it is over. */
  act(world: World, boss: Actor, assault: Of<Type>): boolean;
}

/** Its quarry, and every second teammate after them, so that a large team is not a safe one. */
function targetsOf(world: World, boss: Actor): Hero[] {
  const heroes = world.state.heroes.filter(({ status }) => status === 'playing');
  const first = Math.max(
    0,
    heroes.findIndex(({ seat }) => seat === boss.quarry),
  );
  return heroes.filter((_, index) => ((index - first + heroes.length) % heroes.length) % 2 === 0);
}

function shakeGround(world: World, boss: Actor): void {
  quake(world.state, QUAKE_TICKS);
  cueDeed(world, boss, 'slammed');
}

/** True once it has landed, and sent a wave along the floor each way. */
function comeDown(world: World, boss: Actor): boolean {
  if (!drop(world, boss)) return false;
  shakeGround(world, boss);
  for (const side of [-1, 1] as const) fire(world, boss, 'shockwave', SHIN, 0, side);
  return true;
}

function takeOff(boss: Actor, height: number): void {
  boss.vy = -leapSpeed(height);
  boss.isOnGround = false;
}

function fireRing(world: World, boss: Actor, { shot, height, gapTicks }: Of<'volley'>): void {
  // Each ring fills the gaps of the last.
  const offset = Math.floor(boss.ticksInPhase / gapTicks);
  for (let spoke = 0; spoke < RING_SHOTS; spoke++) {
    const angle = scale(FULL_TURN, 2 * spoke + offset, 2 * RING_SHOTS);
    fire(world, boss, shot, height, 0, boss.facing, angle);
  }
}

function fireVolley(world: World, boss: Actor, assault: Of<'volley'>): void {
  const { pattern, shot, height, fan = [0] } = assault;
  if (pattern === 'level') fire(world, boss, shot, height);
  else if (pattern === 'ring') fireRing(world, boss, assault);
  else {
    for (const hero of targetsOf(world, boss)) {
      aimAt(boss, hero.x, hero.y - HERO.height / 2);
      if (pattern === 'lobbed') lobAtAim(world, boss, shot, height);
      else
        for (const spread of fan) fire(world, boss, shot, height, spread, boss.facing, lineOfAim(boss, height).angle);
    }
  }
}

/** Keeps its aim on its quarry until it locks. */
function track(world: World, boss: Actor): void {
  const hero = quarryOf(world, boss);
  if (!hero || boss.timer - boss.ticksInPhase < LOCK_TICKS) return;
  aimAt(boss, hero.x, hero.y - HERO.height / 2);
  faceQuarry(world, boss);
}

export function beamOf(view: View, boss: Actor, { height }: Of<'beam'>): Line {
  const y = boss.y - height;
  const line = { x: boss.x, y, angle: angleOf(boss.aimX - boss.x, boss.aimY - y), length: BEAM.length };
  line.length = distanceToWall(view, line);
  return line;
}

const CONDUCTS: { [Type in Assault['type']]: Conduct<Type> } = {
  volley: {
    phase: 'attack',
    act(world, boss, assault) {
      travel(world, boss, 0);
      if (boss.ticksInPhase % assault.gapTicks === 1) fireVolley(world, boss, assault);
      return boss.ticksInPhase >= assault.count * assault.gapTicks;
    },
  },
  call: {
    phase: 'attack',
    act(world, boss) {
      travel(world, boss, 0);
      if (boss.ticksInPhase === 1) callHelpers(world, boss);
      return boss.ticksInPhase >= CALL_TICKS;
    },
  },
  /** It runs until it meets a wall. */
  charge: {
    phase: 'charge',
    act(world, boss, { speed }) {
      if (travel(world, boss, boss.facing * speed) && boss.ticksInPhase < RUN_TICKS.charge) return false;
      shakeGround(world, boss);
      return true;
    },
  },
  /** It flies across and drops things, with room to stand between them. */
  strafe: {
    phase: 'charge',
    act(world, boss, { shot, speed, gapTicks }) {
      if (!travel(world, boss, boss.facing * speed)) boss.facing = boss.facing > 0 ? -1 : 1;
      if (boss.ticksInPhase % gapTicks === 1) fire(world, boss, shot, 0);
      return boss.ticksInPhase >= RUN_TICKS.strafe;
    },
  },
  leap: {
    prepare(world, boss) {
      track(world, boss);
      travel(world, boss, 0);
    },
    phase: 'leap',
    act(world, boss) {
      if (boss.ticksInPhase === 1) {
        takeOff(boss, LEAP.height);
        const airTicks = Math.floor((-2 * boss.vy) / JUMP.gravity);
        boss.vx = clamp(scale(boss.aimX - boss.x, 1, airTicks), -LEAP.topSpeed, LEAP.topSpeed);
      }
      advance(world, boss, boss.vx);
      return comeDown(world, boss);
    },
  },
  /** It hangs over a hero, and drops. */
  stamp: {
    prepare(world, boss) {
      track(world, boss);
      const isLocked = boss.timer - boss.ticksInPhase < LOCK_TICKS / 2;
      travelTowards(world, boss, boss.aimX, isLocked ? 0 : STAMP_CHASE_SPEED);
    },
    phase: 'leap',
    act(world, boss) {
      boss.vy = JUMP.topFallSpeed;
      return comeDown(world, boss);
    },
  },
  /** It tunnels to under a hero, waits for a moment, and bursts out. */
  burrow: {
    phase: 'burrowed',
    act(world, boss) {
      if (boss.phase === 'leap') return comeDown(world, boss);
      const isChasing = boss.ticksInPhase < BURROW.chaseTicks;
      travelTowards(world, boss, quarryOf(world, boss)?.x ?? boss.x, isChasing ? BURROW.speed : 0);
      if (boss.ticksInPhase < BURROW.ticks) return false;
      shakeGround(world, boss);
      enterPhase(boss, 'leap', LONGEST_TICKS);
      takeOff(boss, BURROW.height);
      return false;
    },
  },
  /** Unseen, it slips past a hero to come back behind them. */
  blink: {
    phase: 'faded',
    act(world, boss) {
      if (boss.ticksInPhase === 1) cueDeed(world, boss, 'faded');
      const x = (quarryOf(world, boss)?.x ?? boss.x) + boss.facing * BLINK.distance;
      travelTowards(world, boss, x, BLINK.speed);
      if (boss.ticksInPhase < BLINK.ticks) return false;
      cueDeed(world, boss, 'appeared');
      return true;
    },
  },
  beam: {
    prepare(world, boss) {
      track(world, boss);
      travel(world, boss, 0);
    },
    phase: 'attack',
    act(world, boss, assault) {
      if (boss.ticksInPhase === 1) cueDeed(world, boss, 'beamed');
      hurtHeroesOn(world, boss.id, beamOf(world, boss, assault), BEAM.halfWidth, assault.damage);
      return boss.ticksInPhase >= BEAM.ticks;
    },
  },
};

const conductOf = ({ type }: Assault) => CONDUCTS[type] as Conduct<Assault['type']>;

/** One step of winding up, and as that ends, the start of the attack. */
export function prepareAssault(world: World, boss: Actor, assault: Assault): void {
  const { prepare, phase } = conductOf(assault);
  if (prepare) prepare(world, boss);
  else travel(world, boss, 0);
  if (boss.ticksInPhase < boss.timer) return;
  enterPhase(boss, phase, LONGEST_TICKS);
  cueDeed(world, boss, 'attacked');
}

/** One step of an attack. True once it is over. */
export function pressAssault(world: World, boss: Actor, assault: Assault): boolean {
  return conductOf(assault).act(world, boss, assault) || boss.ticksInPhase >= boss.timer;
}
