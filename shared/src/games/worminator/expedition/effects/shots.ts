// What upgrades do to a hero's shots in flight, and after they have struck.
import { angleOf, cosine, FULL_TURN, sine, turnBetween, UNIT, wrapAngle } from '../../../../engine/angles.ts';
import { clamp, lengthOf, scale, toInteger } from '../../../../engine/fixed.ts';
import { squareAround } from '../../box.ts';
import { isTargetIn } from '../../combat/targets.ts';
import { stopsShot } from '../../physics.ts';
import type { Hero, Shot, World } from '../../state.ts';
import { SHOTS } from '../../tables/shots.ts';
import { Way } from '../../tables/tiles.ts';
import { TILE } from '../../units.ts';
import { traitOf } from '../upgrades.ts';
import { enemiesNear, heartOf, nearestOf } from './arms.ts';

const SEEKING = { reach: { width: 8 * TILE, height: 6 * TILE }, turn: FULL_TURN / 40, everyTicks: 2 };
/** A bullet has no use for its `quirk`, so that counts its bounces, and in these units the enemies it has drilled. */
const DRILLED = 100;
/** No enemy is wider than a bullet flies in this many steps. */
const MOST_DRILLING_STEPS = 16;
const ANY_WAY = Way.Left | Way.Right | Way.Up | Way.Down;

function isBullet({ kind }: Shot): boolean {
  return kind === 'bullet' || kind === 'plasmaBolt';
}

function seek(world: World, shot: Shot, strength: number): void {
  const enemy = nearestOf(enemiesNear(world, shot, SEEKING.reach), shot);
  if (!enemy) return;
  const { x, y } = heartOf(enemy);
  const [heading, speed] = [angleOf(shot.vx, shot.vy), lengthOf(shot.vx, shot.vy)];
  const most = SEEKING.turn * strength;
  shot.heading = wrapAngle(
    toInteger(heading + clamp(turnBetween(heading, angleOf(x - shot.x, y - shot.y)), -most, most)),
  );
  shot.vx = scale(speed, cosine(shot.heading), UNIT);
  shot.vy = scale(speed, sine(shot.heading), UNIT);
}

/** A shot that ends on a wall has just moved into it, along one axis. */
function bounce(world: World, shot: Shot): void {
  const axis = shot.vx !== 0 && !stopsShot(world, shot.x - shot.vx, shot.y, ANY_WAY) ? 'x' : 'y';
  shot[axis] -= shot[`v${axis}`];
  shot[`v${axis}`] = toInteger(-shot[`v${axis}`]);
  shot.heading = angleOf(shot.vx, shot.vy);
  shot.age = 0;
  shot.quirk++;
}

/** Brings a bullet out at the far side of what it struck. False if a wall is there. */
function drill(world: World, shot: Shot): boolean {
  const isIn = (actor: Parameters<typeof isTargetIn>[0]) =>
    isTargetIn(actor, squareAround(shot.x, shot.y, SHOTS[shot.kind].size));
  const struck = world.state.actors.find(isIn);
  for (let step = 0; struck && isIn(struck) && step < MOST_DRILLING_STEPS; step++) {
    shot.x += shot.vx;
    shot.y += shot.vy;
    if (stopsShot(world, shot.x, shot.y, ANY_WAY)) return false;
  }
  shot.quirk += DRILLED;
  return true;
}

function fliesOn(world: World, shot: Shot, hero: Hero): boolean {
  if (!isBullet(shot) || shot.age >= SHOTS[shot.kind].lifeTicks) return false;
  if (!stopsShot(world, shot.x, shot.y, ANY_WAY)) {
    return Math.floor(shot.quirk / DRILLED) < traitOf(hero, 'drill') && drill(world, shot);
  }
  if (shot.quirk % DRILLED >= traitOf(hero, 'bounces')) return false;
  bounce(world, shot);
  return true;
}

/** `spent` are the shots that ended in this step, as they were when they did. */
export function guideShots(world: World, spent: readonly Shot[]): void {
  const { heroes, shots } = world.state;
  for (const shot of spent) {
    const hero = heroes[shot.owner];
    if (hero && fliesOn(world, shot, hero)) shots.push(shot);
  }
  for (const shot of shots) {
    const hero = heroes[shot.owner];
    const strength = hero ? traitOf(hero, 'seeking') : 0;
    const canTurn = isBullet(shot) || shot.kind === 'rocket';
    if (strength > 0 && canTurn && shot.age % SEEKING.everyTicks === 0) seek(world, shot, strength);
  }
}
