import { cueHero } from '../announce.ts';
import { downHero, hurtHero } from '../combat/damage.ts';
import { Button, Cheat } from '../controls.ts';
import { difficultyOf } from '../queries.ts';
import type { Actor, Hero, World } from '../state.ts';
import { JUMP, RUN } from '../tables/hero.ts';
import { BAR } from '../units.ts';
import { buttonsToMoveBy, takeAim } from './aiming.ts';
import { fireWeapon } from './firing.ts';
import { chooseWeapon, resupply } from './inventory.ts';
import { hasFallenOut, launch, moveHero } from './motion.ts';
import { heal } from './pickups.ts';
import { warpHero } from './placing.ts';
import { leaveTank } from './tank.ts';
import { awaitRescue, markSpot, regroup } from './team.ts';
import { pushCrates, touchThings } from './touching.ts';

function countTime({ state }: World, hero: Hero): void {
  if (hero.immuneTicks > 0) hero.immuneTicks--;
  if (hero.cycleTicks > 0) hero.cycleTicks--;
  if (hero.confirmTicks > 0) hero.confirmTicks--;
  hero.idleTicks = hero.held | hero.pressed ? 0 : hero.idleTicks + 1;
  const { healTicks } = difficultyOf(state);
  hero.unhurtTicks++;
  if (healTicks && hero.unhurtTicks % healTicks === 0) heal(hero, BAR);
}

function takeWing({ state }: World, hero: Hero): void {
  if (hero.gait !== 'foot' || hero.isOnGround) return;
  if (state.cheats & Cheat.Fly && hero.held & Button.Jump) launch(hero, RUN.topSpeed + JUMP.gravity);
  else if (state.cheats & Cheat.SuperTurkey && hero.pressed & Button.Jump) launch(hero, JUMP.launchSpeed);
}

function lookOf({ held, vx, isOnGround, isDucking }: Hero): number {
  if (vx !== 0 || !isOnGround) return 0;
  if (held & Button.Up) return -1;
  return held & Button.Down && !isDucking ? 1 : 0;
}

function move(world: World, footings: readonly Actor[], hero: Hero): void {
  if (hero.pressed & Button.Jump) leaveTank(world, hero);
  takeWing(world, hero);
  pushCrates(world, footings, hero);
  const { cue, damage } = moveHero(world, footings, hero, buttonsToMoveBy(world, hero), hero.pressed);
  takeAim(world, hero);
  hero.look = lookOf(hero);
  if (cue) cueHero(world, hero, cue);
  if (damage > 0) hurtHero(world, hero, damage);
  if (hero.status !== 'playing' || !hasFallenOut(world, hero)) return;
  if (world.state.cheats & Cheat.Godly) warpHero(world, hero, world.stage.start);
  else downHero(world, hero);
}

function play(world: World, footings: readonly Actor[], hero: Hero): void {
  countTime(world, hero);
  move(world, footings, hero);
  if (hero.status === 'playing') touchThings(world, hero);
  if (hero.status !== 'playing') return;
  resupply(world.state, hero);
  chooseWeapon(world, hero);
  fireWeapon(world, hero);
  regroup(world, hero);
}

export function stepHero(world: World, footings: readonly Actor[], hero: Hero): void {
  hero.ticksInStatus++;
  if (hero.status === 'absent') return;
  markSpot(world, hero);
  if (hero.status === 'playing') {
    play(world, footings, hero);
  } else if (hero.status === 'down') {
    if (hasFallenOut(world, hero)) hero.vy = 0;
    else moveHero(world, footings, hero, 0, 0);
    awaitRescue(world, hero);
  }
  hero.pressed = 0;
}
