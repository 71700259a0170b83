import { QUARTER_TURN } from '../../../engine/angles.ts';
import { clamp } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { layMine } from '../actors/spawning.ts';
import { announce, cueHero, deedId } from '../announce.ts';
import { roll } from '../chance.ts';
import { hurtActor } from '../combat/damage.ts';
import { pointAlong } from '../combat/lines.ts';
import { fireRay, hurtHeroesOn, lineOfFire, targetsOn } from '../combat/rays.ts';
import { launchShot } from '../combat/shots.ts';
import { Button, Cheat } from '../controls.ts';
import { fireModeOf } from '../queries.ts';
import type { Hero, World } from '../state.ts';
import { RUN, TANK } from '../tables/hero.ts';
import type { ShotId } from '../tables/shots.ts';
import { type Attack, type FireMode, WEAPONS, type WeaponId } from '../tables/weapons.ts';
import { BAR } from '../units.ts';
import { angleOfAim, barrelOf, muzzleOf } from './aiming.ts';
import { canAfford, isEndless, switchFromEmpty } from './inventory.ts';

const RAPID_CYCLE_TICKS = 2;
const TURKEY_CYCLE_TICKS = seconds(0.2);
/** A flame leaps out for this long as a burst starts, and again as it ends. */
const FLARE_TICKS = 6;

function nextShotId({ state }: World, hero: Hero): number {
  return deedId(state, hero.seat, hero.shots++);
}

function flash(world: World, hero: Hero, weapon: WeaponId | 'tank' | 'turkey'): void {
  const { seat, facing, pitch, usesAlternate: isAlternate } = hero;
  const key = deedId(world.state, seat, hero.shots);
  announce(world, key, muzzleOf(hero), { type: 'fired', seat, weapon, isAlternate, facing, pitch });
}

function shoot(world: World, hero: Hero, kind: ShotId, spread = 0, jitter = 0): void {
  const id = nextShotId(world, hero);
  const angle = angleOfAim(hero);
  const stray = roll(world.state, id, jitter + 1) - (jitter >> 1);
  const { x, y } = pointAlong({ ...muzzleOf(hero), angle: angle + hero.facing * QUARTER_TURN }, stray);
  launchShot(world, { id, kind, owner: hero.seat, x, y, facing: hero.facing, angle, spread });
}

function attack(world: World, hero: Hero, weapon: WeaponId, how: Attack): void {
  flash(world, hero, weapon);
  if (how.type === 'shots') {
    for (const spread of how.spread) shoot(world, hero, how.shot, spread, how.jitter);
    return;
  }
  const id = nextShotId(world, hero);
  if (how.type === 'ray') fireRay(world, hero, id, how);
  else if (how.type === 'mine') layMine(world, hero, id, how.walks);
}

function pullTrigger(world: World, hero: Hero, weapon: WeaponId, mode: FireMode): void {
  const { state } = world;
  const { firesUnderWater, canRapidFire } = WEAPONS[weapon];
  const isLoaded = canAfford(state, hero, mode);
  if (!isLoaded || (hero.gait === 'swim' && !firesUnderWater)) {
    if (hero.pressed & Button.Fire) cueHero(world, hero, 'clickedEmpty');
    if (!isLoaded) switchFromEmpty(state, hero);
    return;
  }
  if (!isEndless(state, mode.ammo)) hero.ammo[mode.ammo] -= mode.cost;
  hero.cycleTicks = canRapidFire && state.cheats & Cheat.RapidFire ? RAPID_CYCLE_TICKS : mode.cycleTicks;
  hero.chargeTicks = mode.chargeTicks ?? 0;
  if (hero.chargeTicks > 0) cueHero(world, hero, 'charging');
  else goOff(world, hero, weapon, mode);
}

function goOff(world: World, hero: Hero, weapon: WeaponId, mode: FireMode): void {
  attack(world, hero, weapon, mode.attack);
  if (!canAfford(world.state, hero, mode)) switchFromEmpty(world.state, hero);
}

function swing(world: World, hero: Hero, how: Attack | undefined, isPulling: boolean): void {
  if (how?.type !== 'melee' || hero.cycleTicks === 0) {
    hero.meleeTicks = 0;
    hero.meleeReach = 0;
    return;
  }
  const reach = hero.meleeTicks++ < FLARE_TICKS || !isPulling ? how.flareReach : how.reach;
  const line = lineOfFire(world, hero, reach);
  hero.meleeReach = line.length - barrelOf(hero).length;
  for (const { actor } of targetsOn(world, line, how.height / 2)) hurtActor(world, actor, how.damagePerTick, hero.seat);
  hurtHeroesOn(world, hero.seat, line, how.height / 2, BAR);
}

function fireTank(world: World, hero: Hero): void {
  flash(world, hero, 'tank');
  shoot(world, hero, 'tankShell');
  hero.cycleTicks = TANK.cycleTicks;
  hero.vx = clamp(hero.vx - hero.facing * TANK.recoil, -RUN.topSpeed, RUN.topSpeed);
}

function fireTurkey(world: World, hero: Hero): void {
  flash(world, hero, 'turkey');
  shoot(world, hero, hero.usesAlternate ? 'mashedPotato' : 'friedChicken');
  hero.cycleTicks = TURKEY_CYCLE_TICKS;
}

export function fireWeapon(world: World, hero: Hero): void {
  const { weapon } = hero;
  const isTurkey = Boolean(world.state.cheats & Cheat.SuperTurkey);
  const mode = hero.gait === 'tank' || isTurkey ? null : fireModeOf(hero);
  const canFire = hero.gait !== 'tube' && (world.stage.options.canAim || !hero.isDucking);
  const isPulling = canFire && Boolean((hero.held | hero.pressed) & Button.Fire);
  if (hero.chargeTicks > 0 && --hero.chargeTicks === 0 && weapon && mode) goOff(world, hero, weapon, mode);

  if (isPulling && hero.cycleTicks === 0) {
    if (hero.gait === 'tank') fireTank(world, hero);
    else if (isTurkey) fireTurkey(world, hero);
    else if (weapon && mode) pullTrigger(world, hero, weapon, mode);
  }
  swing(world, hero, mode?.attack, isPulling);
}
