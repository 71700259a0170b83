import { approach, clamp, toInteger } from '../../../engine/fixed.ts';
import { axis, Button } from '../controls.ts';
import type { HeroCue } from '../events.ts';
import { floorIn, type Hull, land, moveAcross, moveUp, moveVertically } from '../physics.ts';
import { type Actor, type Motion, NOBODY } from '../state.ts';
import { HERO, JUMP, leapSpeed, RUN, SWIM, TANK } from '../tables/hero.ts';
import { TILES, type Tile, Way } from '../tables/tiles.ts';
import { isWater, type Terrain, tileAt } from '../terrain.ts';
import { cellOf, px, pxPerSecondSquared, TILE } from '../units.ts';
import { footingBelow, footingDrift, roomBesideCrates, topOf } from './footings.ts';
import { enterTube, headingIntoTube, rideTube } from './tubes.ts';

// The one function that moves a hero. The bot plans with it too, so it touches nothing but a `Motion`.

export const FOOT_HULL: Hull = { width: HERO.wallWidth, height: HERO.wallHeight, isTank: false };
export const TANK_HULL: Hull = { width: TANK.wallWidth, height: TANK.wallHeight, isTank: true };

/** What a step did, besides moving. */
export interface Stride {
  cue: HeroCue | null;
  damage: number;
}

/** Clears a ledge, and a platform even as it sinks. */
const DROP_DEPTH = px(4);
/** Feet stay on the ground going downhill, or on a sinking platform, within this and the length of the step. */
const CLING = px(2);
/** Hazards, pads and tubes need more than a brush. */
const FEEL_REACH = px(7);
/** This far below the level, a body is out of sight, and lost. */
const PIT_TILES = 4;
/** Ice gives this much more grip to a hero who is running than to one who is sliding. */
const ICE_TRACTION = pxPerSecondSquared(256);

export function hullOf({ gait }: Motion): Hull {
  return gait === 'tank' ? TANK_HULL : FOOT_HULL;
}

export function restingMotion(x: number, y: number): Motion {
  return {
    x: toInteger(x),
    y: toInteger(y),
    vx: 0,
    vy: 0,
    isOnGround: false,
    facing: 1,
    gait: 'foot',
    isDucking: false,
    isJumping: false,
    ticksInAir: JUMP.coyoteTicks + 1,
    jumpBuffer: 0,
    footing: NOBODY,
  };
}

export function launch(hero: Motion, speed: number): void {
  hero.vy = toInteger(-speed);
  hero.isOnGround = false;
  hero.isJumping = false;
  hero.ticksInAir = JUMP.coyoteTicks + 1;
  hero.jumpBuffer = 0;
  hero.footing = NOBODY;
}

function runningSpeed({ vx, isOnGround, gait }: Motion, steer: number, floor: Tile): number {
  const top = steer * RUN.topSpeed;
  if (gait === 'tank') return approach(vx, top, steer === 0 ? TANK.coasting : TANK.gain);
  if (floor.iceGrip > 0) return approach(vx, top, pxPerSecondSquared(floor.iceGrip) + (steer === 0 ? 0 : ICE_TRACTION));
  if (steer === 0) return 0;
  return approach(vx * steer < 0 ? 0 : vx, top, isOnGround ? RUN.groundGain : RUN.airGain);
}

function dropThrough(terrain: Terrain, footings: readonly Actor[], hero: Motion): boolean {
  const footing = footings.find(({ id }) => id === hero.footing);
  if ((footing && footing.kind !== 'platform') || land(terrain, hero, FOOT_HULL, DROP_DEPTH, true)) return false;
  hero.y += DROP_DEPTH;
  launch(hero, 0);
  return true;
}

function jump(terrain: Terrain, footings: readonly Actor[], hero: Motion, held: number, stride: Stride): void {
  const wants = hero.jumpBuffer > 0 || (hero.isOnGround && held & Button.Jump);
  if (wants && hero.ticksInAir <= JUMP.coyoteTicks) {
    if (hero.isOnGround && held & Button.Down && dropThrough(terrain, footings, hero)) return;
    launch(hero, JUMP.launchSpeed);
    hero.isJumping = true;
    stride.cue = 'jumped';
  } else if (hero.isJumping && (hero.vy >= 0 || !(held & Button.Jump))) {
    hero.vy = Math.max(hero.vy, -JUMP.cutSpeed);
    hero.isJumping = false;
  }
}

/** A head that clips a corner slides round it. */
function slipRoundCorner(terrain: Terrain, hero: Motion): boolean {
  const half = FOOT_HULL.width / 2;
  for (const slip of [TILE - ((hero.x - half) & (TILE - 1)), -((hero.x + half) & (TILE - 1))]) {
    if (Math.abs(slip) > JUMP.cornerSlip || slip * hero.vx < 0) continue;
    const beside = { x: hero.x, y: hero.y };
    if (moveAcross(terrain, beside, FOOT_HULL, slip) || moveUp(terrain, beside, FOOT_HULL, px(1))) continue;
    hero.x = toInteger(beside.x);
    return true;
  }
  return false;
}

/** Moves sideways. Feet that clip the lip of a ledge step up onto it, so that a low gap can be entered in a fall. */
function moveSideways(terrain: Terrain, hero: Motion, distance: number): void {
  if (!moveAcross(terrain, hero, hullOf(hero), distance)) return;
  const lip = hero.y & (TILE - 1);
  const above = { x: hero.x, y: hero.y };
  const canStepUp = lip > 0 && lip <= JUMP.cornerSlip && !hero.isOnGround && hero.gait !== 'tank';
  if (
    canStepUp &&
    !moveUp(terrain, above, FOOT_HULL, lip) &&
    !moveAcross(terrain, above, FOOT_HULL, Math.sign(distance))
  ) {
    hero.x = toInteger(above.x);
    hero.y = toInteger(above.y);
  } else {
    hero.vx = 0;
  }
}

function rise(terrain: Terrain, hero: Motion, stride: Stride): void {
  const ceiling = moveUp(terrain, hero, hullOf(hero), -hero.vy);
  hero.isOnGround = false;
  if (!ceiling || (hero.gait === 'foot' && slipRoundCorner(terrain, hero))) return;
  hero.vy = 0;
  if (ceiling.hurtsGoing === Way.Up) stride.damage = ceiling.damage;
}

function fall(terrain: Terrain, footings: readonly Actor[], hero: Motion, across: number, stride: Stride): void {
  const reach = hero.isOnGround ? Math.abs(across) + CLING : hero.vy;
  const footing = hero.gait === 'foot' ? footingBelow(footings, hero, reach) : undefined;
  const gap = footing ? topOf(footing) - hero.y : reach;
  const floor = gap >= 0 ? land(terrain, hero, hullOf(hero), gap) : null;
  // A platform that would lift a hero into a ceiling goes on alone.
  const isCarried = !floor && footing !== undefined && !moveVertically(terrain, hero, FOOT_HULL, gap);
  hero.footing = isCarried ? footing.id : NOBODY;
  if (!floor && !isCarried) {
    if (!footing) moveVertically(terrain, hero, hullOf(hero), hero.vy);
    hero.isOnGround = false;
    return;
  }
  if (hero.ticksInAir > JUMP.coyoteTicks) stride.cue = 'landed';
  if (floor?.hurtsGoing === Way.Down) stride.damage = floor.damage;
  hero.isOnGround = true;
  hero.vy = 0;
}

function walk(terrain: Terrain, footings: readonly Actor[], hero: Motion, held: number, stride: Stride): void {
  const isOnFoot = hero.gait === 'foot';
  const hull = hullOf(hero);
  const floor = (hero.isOnGround && floorIn(terrain, hero.x, hull, cellOf(hero.y))) || TILES.empty;
  const drift = floor.belt * RUN.beltSpeed + footingDrift(footings, hero);
  if (isOnFoot) jump(terrain, footings, hero, held, stride);
  const steer = axis(held, Button.Left, Button.Right);
  const isHeldStill = Boolean(held & Button.HoldStill);
  const wantsToDuck = held & Button.Duck || (held & Button.Down && steer === 0 && !isHeldStill);
  hero.isDucking = isOnFoot && hero.isOnGround && Boolean(wantsToDuck);
  hero.vx = runningSpeed(hero, hero.isDucking || isHeldStill ? 0 : steer, floor);

  const across = isOnFoot ? roomBesideCrates(footings, hero, hero.vx + drift) : hero.vx + drift;
  moveSideways(terrain, hero, across);
  hero.vy = Math.min(hero.vy + JUMP.gravity, JUMP.topFallSpeed);
  if (hero.vy < 0) rise(terrain, hero, stride);
  else fall(terrain, footings, hero, across, stride);
  hero.ticksInAir = hero.isOnGround ? 0 : hero.ticksInAir + 1;
}

function swim(terrain: Terrain, hero: Motion, held: number): void {
  const dive = axis(held, Button.Up | Button.Jump, Button.Down);
  hero.vx = approach(hero.vx, axis(held, Button.Left, Button.Right) * SWIM.topSpeed, SWIM.gain);
  hero.vy = approach(hero.vy, dive * SWIM.topSpeed, SWIM.gain);
  moveSideways(terrain, hero, hero.vx);
  if (moveVertically(terrain, hero, FOOT_HULL, hero.vy, true)) hero.vy = 0;
}

function crossSurface(terrain: Terrain, hero: Motion, stride: Stride): void {
  const isWet = isWater(terrain, cellOf(hero.x), cellOf(hero.y - HERO.height / 2));
  if (isWet === (hero.gait === 'swim')) return;
  const leap = hero.vy < 0 ? JUMP.launchSpeed : -hero.vy;
  launch(hero, isWet ? -clamp(hero.vy, -SWIM.topSpeed, SWIM.topSpeed) : leap);
  hero.gait = isWet ? 'swim' : 'foot';
  hero.isDucking = false;
  stride.cue = 'splashed';
}

function feelCells(terrain: Terrain, hero: Motion, stride: Stride): void {
  for (let row = cellOf(hero.y - HERO.wallHeight + CLING); row <= cellOf(hero.y - CLING); row++) {
    for (let column = cellOf(hero.x - FEEL_REACH); column <= cellOf(hero.x + FEEL_REACH); column++) {
      const tile = tileAt(terrain, column, row);
      if (tile === TILES.empty) continue;
      if (tile.hurtsGoing === 0) stride.damage = Math.max(stride.damage, tile.damage);
      if (hero.gait === 'tube' || hero.gait === 'tank') continue;
      const heading = tile === TILES.tubeIn ? headingIntoTube(terrain, hero) : null;
      if (heading) {
        launch(hero, 0);
        enterTube(hero, heading);
        stride.cue = 'enteredTube';
        return;
      }
      if (tile.launchHeight > 0 && hero.vy >= 0) {
        launch(hero, leapSpeed(tile.launchHeight));
        stride.cue = 'launched';
      }
    }
  }
}

export function moveHero(
  terrain: Terrain,
  footings: readonly Actor[],
  hero: Motion,
  held: number,
  pressed: number,
): Stride {
  const stride: Stride = { cue: null, damage: 0 };
  const steer = axis(held | (held & (Button.Left | Button.Right) ? 0 : pressed), Button.Left, Button.Right);
  if (steer !== 0 && hero.gait !== 'tube') hero.facing = steer > 0 ? 1 : -1;
  hero.jumpBuffer = pressed & Button.Jump ? JUMP.bufferTicks + 1 : Math.max(0, hero.jumpBuffer - 1);

  // A tap too short to be held for a tick still counts for one.
  const buttons = held | pressed;
  if (hero.gait === 'tube') rideTube(terrain, hero, FOOT_HULL);
  else if (hero.gait === 'swim') swim(terrain, hero, buttons & Button.HoldStill ? 0 : buttons);
  else walk(terrain, footings, hero, buttons, stride);

  if (hero.gait === 'foot' || hero.gait === 'swim') crossSurface(terrain, hero, stride);
  feelCells(terrain, hero, stride);
  return stride;
}

export function hasFallenOut({ stage }: Terrain, { y }: { y: number }): boolean {
  return y > (stage.height + PIT_TILES) * TILE;
}
