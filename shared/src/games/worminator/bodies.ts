import { scale } from '../../engine/fixed.ts';
import type { Body } from '../../engine/rules.ts';
import { LEAP_SPEED } from './actors/leaping.ts';
import { paceOf } from './pace.ts';
import { isPresent } from './queries.ts';
import type { Actor, World } from './state.ts';
import { ACTORS } from './tables/actors.ts';
import { NORMAL_PACE } from './tables/difficulties.ts';
import { JUMP, RUN } from './tables/hero.ts';
import { SHOTS } from './tables/shots.ts';
import { pxPerSecond } from './units.ts';

/** A boss's charge, or the Phantom as it slips by. */
const FASTEST_BOSS = pxPerSecond(240);
/** The highest hop. */
const FASTEST_HOP = pxPerSecond(400);

function topSpeedsOf({ kind }: Actor): [x: number, y: number] {
  const { group, speed, topSpeed = speed, stroke, mind, rush } = ACTORS[kind];
  if (stroke) return [0, Math.ceil(stroke.height / stroke.slamTicks)];
  if (mind) return [Math.max(topSpeed, mind.chaseSpeed, rush?.speed ?? 0, LEAP_SPEED), FASTEST_HOP];
  return [group === 'boss' ? FASTEST_BOSS : topSpeed, FASTEST_HOP];
}

/** A world that steps less or more than once a tick is drawn part of the way into its next step, so that it glides. */
export function bodiesOf({ state }: World): Body[] {
  const pace = paceOf(state);
  const carry = pace === NORMAL_PACE ? 0 : state.paceCarry;
  const steps = Math.ceil(pace / NORMAL_PACE);
  const body = (
    id: number,
    { x, y, vx, vy }: Pick<Actor, 'x' | 'y' | 'vx' | 'vy'>,
    across: number,
    down: number,
    warps: number,
  ) => ({
    id,
    x: x + scale(vx, carry, NORMAL_PACE),
    y: y + scale(vy, carry, NORMAL_PACE),
    topSpeedX: across * steps,
    topSpeedY: down * steps,
    warps,
  });

  const bodies: Body[] = [];
  for (const hero of state.heroes.filter(isPresent)) {
    // Only a launch pad throws a hero faster than they can fall.
    const down = Math.max(JUMP.topFallSpeed, JUMP.gravity - hero.vy);
    bodies.push(body(hero.seat, hero, RUN.topSpeed + RUN.beltSpeed, down, hero.warps));
  }
  for (const actor of state.actors) {
    const isHalted = !actor.isAwake || (actor.kind === 'platform' && actor.phase !== 'move');
    const mover = isHalted ? { x: actor.x, y: actor.y, vx: 0, vy: 0 } : actor;
    bodies.push(body(actor.id, mover, ...topSpeedsOf(actor), state.restarts));
  }
  for (const shot of state.shots) {
    const { speed, topSpeed = speed } = SHOTS[shot.kind];
    bodies.push(body(shot.id, shot, topSpeed, 2 * JUMP.topFallSpeed, 0));
  }
  return bodies;
}
