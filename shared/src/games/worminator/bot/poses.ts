import { Button } from '../controls.ts';
import { muzzleOf } from '../heroes/aiming.ts';
import { NOBODY } from '../state.ts';
import { type Direction, opposite, px } from '../units.ts';
import { whereIs } from './errands.ts';
import { gapTo, shootAt, targetAhead } from './gunnery.ts';
import { breakableAhead } from './lines-of-fire.ts';
import { isAloft, toward } from './moves.ts';
import { checkProgress, costFrom, type Journey, type Pilot, spotUnder, steer, stopPiloting } from './pilot.ts';

/** What the bot's body is doing. `go` follows the route; the rest are for staying alive. */
export type Pose = 'go' | 'stand' | 'duck' | 'hop' | 'runLeft' | 'runRight' | 'leapLeft' | 'leapRight';

export type Step = readonly [pose: Pose, ticks: number];

/** Poses in turn, from a time. After the last, the bot goes on its way. */
export interface Tactic {
  steps: readonly Step[];
  since: number;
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

function quarryOf({ route: { errand } }: Journey): number {
  return errand.type === 'kill' ? errand.thing.id : NOBODY;
}

function turnTo({ hero }: Journey, side: Direction): number {
  return side === hero.facing ? 0 : toward(side);
}

/** Turns about if the only enemy in line is behind. */
function faceThreat(journey: Journey): number {
  const { view, hero } = journey;
  const isThreatened = (side: Direction) => targetAhead(view, hero, side, quarryOf(journey)) !== null;
  return !isThreatened(hero.facing) && isThreatened(opposite(hero.facing)) ? toward(opposite(hero.facing)) : 0;
}

function breakWall(journey: Journey): number {
  const { view, hero } = journey;
  for (const side of [hero.facing, opposite(hero.facing)]) {
    const wall = breakableAhead(view, hero, side);
    if (!wall) continue;
    if (side !== hero.facing) return toward(side);
    return wall.y < muzzleOf(hero).y - HIGH_TARGET && hero.gait !== 'tank'
      ? Button.Jump
      : shootAt(view.state, hero, Math.abs(wall.x - hero.x), null);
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
  const isAbove = y < muzzleOf(hero).y - HIGH_TARGET && hero.gait !== 'tank';
  return turnTo(journey, x < hero.x ? -1 : 1) | (isAbove ? Button.Jump : 0);
}

function go(journey: Journey, pilot: Pilot): number {
  const { route, hero } = journey;
  if (pilot.manoeuvre) return steer(journey, pilot);
  // A hop to shoot at something high belongs to the spot that it began at.
  const isHopping = isAloft(hero) && costFrom(route, pilot.from) === 0 && hero.vx === 0;
  const spot = isHopping ? pilot.from : spotUnder(journey);
  if (costFrom(route, spot) > 0) return steer(journey, pilot);
  const isPrecise =
    (route.errand.type !== 'kill' && route.errand.type !== 'join') || hero.gait === 'swim' || spot?.platform;
  const settling = isPrecise && !isHopping ? steer(journey, pilot) : 0;
  pilot.from = spot;
  return settling & (Button.Left | Button.Right) && route.errand.type === 'break'
    ? settling
    : settling | finishErrand(journey);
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

/** All the buttons for one step: the pose, and the gun. */
export function buttonsIn(journey: Journey, pilot: Pilot, pose: Pose): number {
  const { view, hero } = journey;
  const buttons = move(journey, pilot, pose);
  const facing = buttons & Button.Left ? -1 : buttons & Button.Right ? 1 : hero.facing;
  const target = targetAhead(view, hero, facing, quarryOf(journey));
  return target ? buttons | shootAt(view.state, hero, gapTo(hero, target), target.health) : buttons;
}
