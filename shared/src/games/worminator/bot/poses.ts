import { Button } from '../controls.ts';
import { angleOfAim, NOT_POINTING, pointing } from '../heroes/aiming.ts';
import { NOBODY } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { type Direction, opposite, px } from '../units.ts';
import { whereIs } from './errands.ts';
import { shootAt, shootWall } from './gunnery.ts';
import { breakableAhead, JUMP_REACH, type Target } from './lines-of-fire.ts';
import { isAloft, toward } from './moves.ts';
import { checkProgress, costFrom, type Journey, type Pilot, spotUnder, steer, stopPiloting } from './pilot.ts';
import { chooseTarget } from './targets.ts';

/** What the bot's body is doing. `go` follows the route; the rest are for staying alive. */
export type Pose = 'go' | 'stand' | 'duck' | 'hop' | 'runLeft' | 'runRight' | 'leapLeft' | 'leapRight';

export type Step = readonly [pose: Pose, ticks: number];

/** Poses in turn, from a time. After the last, the bot goes on its way. */
export interface Tactic {
  steps: readonly Step[];
  since: number;
}

/** What a bot holds for one step. */
export interface Hands {
  held: number;
  aim: number;
}

const DODGES = {
  duck: Button.Duck,
  runLeft: Button.Left,
  runRight: Button.Right,
  leapLeft: Button.Left | Button.Jump,
  leapRight: Button.Right | Button.Jump,
};
const HIGH_TARGET = px(4);

export function poseAt({ steps, since }: Tactic, time: number): Pose {
  let end = since;
  for (const step of steps) {
    end += step[1];
    if (time < end) return step[0];
  }
  return 'go';
}

function targetOf({ view, hero, route: { errand } }: Journey, facing: Direction, isDucking = false): Target | null {
  return chooseTarget(view, hero, { facing, isDucking }, errand.type === 'kill' ? errand.thing.id : NOBODY);
}

/** A driver, and anyone under the 2003 rules, can fire only the way that they last moved. */
function mustTurnToFire({ view, hero }: Journey): boolean {
  return hero.gait === 'tank' || !view.stage.options.canAim;
}

/** Whether a point is above the hero's level fire, and no higher than a jump would bring it. */
function isWorthAHop({ hero }: Journey, y: number): boolean {
  const rise = hero.y - HERO.muzzleHeight - y;
  return hero.gait !== 'tank' && rise > HIGH_TARGET && rise <= JUMP_REACH + HIGH_TARGET;
}

/** On the spot: turns about for an enemy that is behind, or ducks to hit one that lies in cover. */
function faceThreat(journey: Journey): number {
  const { view, hero } = journey;
  if (mustTurnToFire(journey)) {
    const back = opposite(hero.facing);
    return !targetOf(journey, hero.facing) && targetOf(journey, back) ? toward(back) : 0;
  }
  if (!hero.isOnGround || !view.state.actors.some(({ phase }) => phase === 'cover')) return 0;
  return targetOf(journey, hero.facing, true)?.actor.phase === 'cover' ? Button.Duck : 0;
}

function breakWall(journey: Journey): number {
  const { view, hero } = journey;
  for (const side of [hero.facing, opposite(hero.facing)]) {
    const wall = breakableAhead(view, hero, side);
    if (!wall) continue;
    if (side !== hero.facing) return toward(side);
    return isWorthAHop(journey, wall.y) ? Button.Jump : shootWall(view.state, hero, Math.abs(wall.x - hero.x));
  }
  return 0;
}

/** What is left of an errand once the hero is there. */
function finishErrand(journey: Journey): number {
  const { view, hero, route } = journey;
  const { errand } = route;
  if (errand.type === 'break') return breakWall(journey);
  if (errand.type === 'touch') return errand.stays && !(hero.held & Button.Up) ? Button.Up : 0;
  if (errand.type !== 'kill') return faceThreat(journey);
  const { x, y } = whereIs(view, errand.thing);
  const side = x < hero.x ? -1 : 1;
  const hop = isWorthAHop(journey, y) && !targetOf(journey, side) ? Button.Jump : 0;
  if (!mustTurnToFire(journey)) return hop || faceThreat(journey);
  return hop | (side === hero.facing ? 0 : toward(side));
}

function go(journey: Journey, pilot: Pilot): number {
  const { route, hero } = journey;
  if (pilot.manoeuvre) return steer(journey, pilot, pilot.from);
  // A hop to shoot at something high belongs to the spot that it began at.
  const isHopping = isAloft(hero) && costFrom(route, pilot.from) === 0 && hero.vx === 0;
  const spot = isHopping ? pilot.from : spotUnder(journey);
  if (costFrom(route, spot) > 0) return steer(journey, pilot, spot);
  const { type } = route.errand;
  // Stepping to the middle of a spot would turn a hero who cannot aim away from their quarry.
  const isNearEnough = type === 'join' || (type === 'kill' && mustTurnToFire(journey));
  const isPrecise = !isNearEnough || hero.gait === 'swim' || spot?.platform;
  const settling = isPrecise && !isHopping ? steer(journey, pilot, spot) : 0;
  pilot.from = spot;
  return settling & (Button.Left | Button.Right) && type === 'break' ? settling : settling | finishErrand(journey);
}

function move(journey: Journey, pilot: Pilot, pose: Pose): number {
  const { hero } = journey;
  checkProgress(journey, pilot);
  // Stopping in mid-jump would be a fall.
  const isCommitted =
    isAloft(hero) && pilot.manoeuvre !== null && (pose === 'stand' || pose === 'duck' || pose === 'hop');
  if (pose === 'go' || isCommitted) return go(journey, pilot);
  stopPiloting(pilot);
  const buttons =
    pose === 'stand' || pose === 'hop' ? faceThreat(journey) | (pose === 'hop' ? Button.Jump : 0) : DODGES[pose];
  return hero.gait === 'tank' ? buttons & ~Button.Jump : buttons;
}

/** All the controls for one step: the pose, and the gun. */
export function handsIn(journey: Journey, pilot: Pilot, pose: Pose): Hands {
  const { view, hero } = journey;
  const held = move(journey, pilot, pose);
  // Up opens no door while Fire is held, and a gun that is busy with a wall has no time for enemies.
  const isBusy = held & ~hero.held & Button.Up || held & Button.Fire;
  const facing = held & Button.Left ? -1 : held & Button.Right ? 1 : hero.facing;
  const target = isBusy ? null : targetOf(journey, facing, Boolean(held & Button.Duck) && hero.isOnGround);
  const trigger = target ? shootAt(view.state, hero, target) : 0;
  if (!target || trigger === 0) return { held, aim: NOT_POINTING };
  return { held: held | trigger, aim: view.stage.options.canAim ? pointing(angleOfAim(target)) : NOT_POINTING };
}
