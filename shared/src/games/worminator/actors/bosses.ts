import { clamp, scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { cueActor } from '../announce.ts';
import { roll, rollBetween } from '../chance.ts';
import { quake } from '../quake.ts';
import { nearestHero } from '../queries.ts';
import type { Actor, World } from '../state.ts';
import { ACTORS, BOSS_STAGES } from '../tables/actors.ts';
import { HERO, JUMP, leapSpeed } from '../tables/hero.ts';
import { SHOTS } from '../tables/shots.ts';
import { px, pxPerSecond } from '../units.ts';
import { fire, strike, windUp } from './attacks.ts';
import { enterPhase, isPhaseOver } from './phases.ts';
import { advance, sink, standStill } from './walking.ts';

// A boss has three stages, one for each third of its health. Each keeps the last one's attacks and adds its own.

const ROAR_TICKS = seconds(1.2);
const STOMP_QUAKE_TICKS = seconds(0.4);
const BOSS_WIND_UP_TICKS = seconds(0.6);
/** It waits until a hero has come this near, or has hurt it. */
const NOTICE = px(288);
const HEIGHT = { shin: px(8), shoulder: px(24), chest: px(56), top: px(88) };

const WAR_MACHINE = {
  walkSpeeds: [40, 56, 72].map(pxPerSecond),
  walkTicks: [seconds(1.4), seconds(1), seconds(0.7)],
  volleyGapTicks: seconds(0.45),
  volleyShots: 3,
  /** High enough to run under. */
  leapHeight: px(88),
  leapTopSpeed: pxPerSecond(176),
  recoveryTicks: seconds(0.8),
  chargeSpeed: pxPerSecond(200),
  chargeTicks: seconds(2.5),
  stunTicks: seconds(2),
};

const ASSAULTS = ['volley', 'volley', 'leap'] as const;
const LAST_ASSAULTS = [...ASSAULTS, 'charge'] as const;

const PHANTOM = {
  walkSpeeds: [40, 92, 144].map(pxPerSecond),
  walkTicks: seconds(1),
  fadedTicks: [seconds(1.6), seconds(3.2)] as const,
  glideSpeed: pxPerSecond(240),
  /** It comes back this far beyond a hero. */
  ambushDistance: px(152),
  attackTicks: seconds(1.5),
  volleyGapTicks: seconds(0.5),
  steepestAim: pxPerSecond(160),
  recoveryTicks: seconds(1.2),
};

/** How far away the nearest hero is, to the right. */
function faceHero({ state }: World, boss: Actor): number {
  const distance = (nearestHero(state, boss)?.x ?? boss.x) - boss.x;
  if (distance !== 0) boss.facing = distance > 0 ? 1 : -1;
  return distance;
}

function shakeGround(world: World, boss: Actor): void {
  quake(world.state, STOMP_QUAKE_TICKS);
  boss.deeds++;
  cueActor(world, boss, 'slammed');
}

function sendShockwaves(world: World, boss: Actor): void {
  shakeGround(world, boss);
  fire(world, boss, 'shockwave', HEIGHT.shin, 0, -1);
  fire(world, boss, 'shockwave', HEIGHT.shin, 0, 1);
}

/** Walks at the nearest hero, and roars on reaching a new stage. True once it is time to attack. */
function stalk(world: World, boss: Actor, speeds: readonly number[]): boolean {
  const { health } = ACTORS[boss.kind];
  const distance = Math.abs(faceHero(world, boss));
  const stage = Math.min(BOSS_STAGES - 1, Math.floor((BOSS_STAGES * (health - boss.health)) / health));
  const isWaiting = boss.timer === 0;
  if (isWaiting && distance > NOTICE && boss.health === health) {
    standStill(world, boss);
    return false;
  }
  if (isWaiting || stage > boss.stage) {
    boss.stage = stage;
    boss.deeds++;
    enterPhase(boss, 'roar', ROAR_TICKS);
    cueActor(world, boss, 'roared');
    return false;
  }
  if (distance > HERO.width) advance(world, boss, boss.facing * (speeds[boss.stage] ?? 0));
  sink(world, boss);
  return isPhaseOver(boss);
}

function leap(world: World, boss: Actor): void {
  const speed = leapSpeed(WAR_MACHINE.leapHeight);
  const airTicks = Math.floor((2 * speed) / JUMP.gravity);
  enterPhase(boss, 'leap');
  boss.vx = clamp(scale(faceHero(world, boss), 1, airTicks), -WAR_MACHINE.leapTopSpeed, WAR_MACHINE.leapTopSpeed);
  boss.vy = -speed;
  boss.isOnGround = false;
}

function chooseAssault(world: World, boss: Actor): void {
  const choices = boss.stage === BOSS_STAGES - 1 ? LAST_ASSAULTS : ASSAULTS;
  const assault = choices[roll(world.state, boss.id, choices.length)];
  if (assault === 'charge') enterPhase(boss, 'charge', WAR_MACHINE.chargeTicks);
  else if (assault === 'leap') leap(world, boss);
  else strike(world, boss, WAR_MACHINE.volleyShots * WAR_MACHINE.volleyGapTicks);
}

/** Rockets to duck under, and from the second stage, a mortar to keep ducking from being enough. */
function fireVolley(world: World, boss: Actor): void {
  if (boss.ticksInPhase % WAR_MACHINE.volleyGapTicks !== 1) return;
  fire(world, boss, 'largeRocket', HEIGHT.shoulder);
  if (boss.stage > 0 && boss.ticksInPhase === 1) fire(world, boss, 'enemyMortar', HEIGHT.top);
}

export function warMachine(world: World, boss: Actor): void {
  switch (boss.phase) {
    case 'move':
      if (stalk(world, boss, WAR_MACHINE.walkSpeeds)) windUp(world, boss, BOSS_WIND_UP_TICKS);
      return;
    case 'leap':
      advance(world, boss, boss.vx);
      if (!sink(world, boss)) return;
      sendShockwaves(world, boss);
      enterPhase(boss, 'rest', WAR_MACHINE.recoveryTicks);
      return;
    case 'charge':
      sink(world, boss);
      if (advance(world, boss, boss.facing * WAR_MACHINE.chargeSpeed) && !isPhaseOver(boss)) return;
      shakeGround(world, boss);
      enterPhase(boss, 'stunned', WAR_MACHINE.stunTicks);
      return;
    default:
      standStill(world, boss);
      if (boss.phase === 'attack') fireVolley(world, boss);
      if (!isPhaseOver(boss)) return;
      if (boss.phase === 'windUp') chooseAssault(world, boss);
      else enterPhase(boss, 'move', WAR_MACHINE.walkTicks[boss.stage]);
  }
}

/** Toxin aimed at where a hero is now, then a missile, and at last waves along the floor. */
function haunt(world: World, boss: Actor): void {
  const hero = nearestHero(world.state, boss);
  if (!hero || boss.ticksInPhase % PHANTOM.volleyGapTicks !== 1) return;
  const drop = hero.y - HERO.height / 2 - (boss.y - HEIGHT.chest);
  const range = Math.max(HERO.width, Math.abs(hero.x - boss.x) - ACTORS.phantom.width / 2);
  const aim = clamp(scale(drop, SHOTS.toxin.speed, range), -PHANTOM.steepestAim, PHANTOM.steepestAim);
  fire(world, boss, 'toxin', HEIGHT.chest, aim);
  if (boss.ticksInPhase > 1) return;
  if (boss.stage >= 1) fire(world, boss, 'homingMissile', HEIGHT.top);
  if (boss.stage >= 2) sendShockwaves(world, boss);
}

/** Unseen, it slips past the nearest hero to come back behind them. */
function slipPast(world: World, boss: Actor): void {
  const beyond = (boss.x - (nearestHero(world.state, boss)?.x ?? boss.x)) * boss.facing;
  if (beyond < PHANTOM.ambushDistance) advance(world, boss, boss.facing * PHANTOM.glideSpeed);
  else boss.vx = 0;
  sink(world, boss);
  if (!isPhaseOver(boss)) return;
  faceHero(world, boss);
  cueActor(world, boss, 'appeared');
  windUp(world, boss, BOSS_WIND_UP_TICKS);
}

export function phantom(world: World, boss: Actor): void {
  if (boss.phase === 'faded') {
    slipPast(world, boss);
  } else if (boss.phase === 'move') {
    if (!stalk(world, boss, PHANTOM.walkSpeeds)) return;
    enterPhase(boss, 'faded', rollBetween(world.state, boss.id, PHANTOM.fadedTicks));
    cueActor(world, boss, 'faded');
  } else {
    standStill(world, boss);
    if (boss.phase === 'attack') haunt(world, boss);
    if (!isPhaseOver(boss)) return;
    if (boss.phase === 'windUp') strike(world, boss, PHANTOM.attackTicks);
    else if (boss.phase === 'attack') enterPhase(boss, 'rest', PHANTOM.recoveryTicks);
    else enterPhase(boss, 'move', PHANTOM.walkTicks);
  }
}
