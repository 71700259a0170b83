// Upgrades that work by themselves, in every step that their hero is up.
import { angleOf, cosine, FULL_TURN, sine, UNIT } from '../../../../engine/angles.ts';
import { scale } from '../../../../engine/fixed.ts';
import { seconds } from '../../../../engine/time.ts';
import { announce, cueHero } from '../../announce.ts';
import { isWithin, type Point } from '../../box.ts';
import { hurtActor } from '../../combat/damage.ts';
import { isHeroId } from '../../combat/targets.ts';
import { addAmmo } from '../../heroes/inventory.ts';
import { launch } from '../../heroes/motion.ts';
import { heal } from '../../heroes/pickups.ts';
import { revive } from '../../heroes/team.ts';
import type { Hero, World } from '../../state.ts';
import { JUMP, TEAM } from '../../tables/hero.ts';
import { AMMO, WEAPONS } from '../../tables/weapons.ts';
import { BAR, bars, px, TILE } from '../../units.ts';
import { COMPANY, middleOf, sharedTrait } from '../damage.ts';
import type { Build } from '../state.ts';
import { traitOf } from '../upgrades.ts';
import { enemiesNear, enemyInSight, heartOf, nextShotKey, shoot } from './arms.ts';

const DRONE = { ticks: seconds(0.4), reach: { width: 13 * TILE, height: 8 * TILE }, above: px(44), spacing: px(18) };
const SAW = {
  radius: px(36),
  turnTicks: seconds(0.8),
  damagePerTick: bars(9 / 60),
  reach: { width: px(24), height: px(28) },
};
const FLAK = { ticks: seconds(3), reach: { width: 3 * TILE, height: 3 * TILE } };
const LONG_ARM = { reach: 10 * TILE, downTicks: seconds(1.5) };
const AURA = { everyTicks: seconds(2), health: bars(0.1) };
const REGROWTH_TICKS = seconds(10);
/** Each delivery is this part of what a hero can carry. */
const SUPPLY = { everyTicks: seconds(4), part: 20 };
const TIMERS = ['bubbleTicks', 'flakTicks', 'cannonTicks', 'arcTicks', 'fanTicks'] as const;

/** Where a hero's drones and saws are, from their feet. */
export function droneOffset({ facing }: Hero, drone: number): Point {
  return { x: -facing * DRONE.spacing * (1 + drone), y: -DRONE.above };
}

export function sawOffset(hero: Hero, saw: number, time: number): Point {
  const angle = scale(FULL_TURN, time % SAW.turnTicks, SAW.turnTicks) + scale(FULL_TURN, saw, traitOf(hero, 'saws'));
  return middleOf({ x: scale(SAW.radius, cosine(angle), UNIT), y: scale(SAW.radius, sine(angle), UNIT) });
}

const beside = (hero: Hero, { x, y }: Point): Point => ({ x: hero.x + x, y: hero.y + y });

function hasten(hero: Hero, build: Build): void {
  if (hero.cycleTicks === 0) return;
  build.haste += traitOf(hero, 'fireRate');
  // The last tick of a cycle is left to the hero's own step, which would otherwise waste it.
  const gained = Math.min(Math.floor(build.haste / 100), hero.cycleTicks - 1);
  hero.cycleTicks -= gained;
  build.haste = Math.min(200, build.haste - gained * 100);
}

/** A bot plans its jumps with the usual movement, so it takes no second one. */
function jumpInAir(world: World, hero: Hero, build: Build): void {
  if (hero.isOnGround || hero.gait !== 'foot') build.airJumpsUsed = 0;
  const hasJustPressed = hero.jumpBuffer > JUMP.bufferTicks && !hero.isOnGround && hero.gait === 'foot';
  if (!hasJustPressed || hero.isBot || build.airJumpsUsed >= traitOf(hero, 'airJumps')) return;
  build.airJumpsUsed++;
  launch(hero, JUMP.launchSpeed);
  hero.isJumping = true;
  cueHero(world, hero, 'launched');
}

function flyDrones(world: World, hero: Hero): void {
  if (world.state.time % DRONE.ticks !== 0) return;
  for (let drone = 0; drone < traitOf(hero, 'drones'); drone++) {
    const from = beside(hero, droneOffset(hero, drone));
    const enemy = enemyInSight(world, from, DRONE.reach);
    if (enemy) shoot(world, hero, 'plasmaBolt', from, angleOf(enemy.x - from.x, heartOf(enemy).y - from.y));
  }
}

function spinSaws(world: World, hero: Hero): void {
  for (let saw = 0; saw < traitOf(hero, 'saws'); saw++) {
    const blade = beside(hero, sawOffset(hero, saw, world.state.time));
    for (const enemy of enemiesNear(world, { x: blade.x, y: blade.y + TILE }, SAW.reach)) {
      hurtActor(world, enemy, SAW.damagePerTick, hero.seat, true);
    }
  }
}

function fireFlak(world: World, hero: Hero, build: Build): void {
  if (traitOf(hero, 'flak') === 0 || build.flakTicks > 0) return;
  const { state } = world;
  const shot = state.shots.find((each) => !isHeroId(each.owner) && isWithin(each, middleOf(hero), FLAK.reach));
  if (!shot) return;
  build.flakTicks = scale(FLAK.ticks, 1, traitOf(hero, 'flak'));
  state.shots = state.shots.filter((each) => each !== shot);
  announce(world, nextShotKey(world, hero), middleOf(hero, px(64)), {
    type: 'ray',
    look: 'laser',
    toX: shot.x,
    toY: shot.y,
  });
}

/** It gives back what a reload counts down, in all but one of every few steps. */
function jam(world: World, hero: Hero): void {
  if (world.state.time % (1 + traitOf(hero, 'jamming')) === 0) return;
  for (const enemy of enemiesNear(world, hero, { width: 2 * COMPANY.width, height: COMPANY.height })) {
    if (enemy.reloadTicks > 0) enemy.reloadTicks++;
  }
}

function reviveFromAfar(world: World, hero: Hero): void {
  const reach = LONG_ARM.reach * traitOf(hero, 'longArm');
  for (const friend of reach > 0 ? world.state.heroes : []) {
    const isDue = friend.status === 'down' && friend.ticksInStatus >= LONG_ARM.downTicks;
    if (!isDue || !isWithin(friend, hero, { width: reach, height: reach })) continue;
    const { x: toX, y: toY } = middleOf(friend);
    announce(world, nextShotKey(world, hero), middleOf(hero), { type: 'ray', look: 'rail', toX, toY });
    hero.tally.revives++;
    revive(world, friend, TEAM.revivedHealth);
  }
}

function recover({ state }: World, hero: Hero): void {
  if (state.time % AURA.everyTicks === 0) heal(hero, AURA.health * sharedTrait(state, hero, 'aura'));
  if (hero.unhurtTicks > 0 && hero.unhurtTicks % REGROWTH_TICKS === 0) heal(hero, BAR * traitOf(hero, 'regrowth'));
  const deliveries = state.time % SUPPLY.everyTicks === 0 ? sharedTrait(state, hero, 'supply') : 0;
  for (const weapon of deliveries > 0 ? hero.weapons : []) {
    const { ammo } = WEAPONS[weapon].normal;
    if (!AMMO[ammo].isScarce) addAmmo(hero, ammo, deliveries * Math.ceil(AMMO[ammo].cap / SUPPLY.part));
  }
}

export function workGear(world: World, hero: Hero, build: Build): void {
  for (const timer of TIMERS) if (build[timer] > 0) build[timer]--;
  hasten(hero, build);
  jumpInAir(world, hero, build);
  flyDrones(world, hero);
  spinSaws(world, hero);
  fireFlak(world, hero, build);
  jam(world, hero);
  reviveFromAfar(world, hero);
  recover(world, hero);
}
