import { cosine, QUARTER_TURN, sine } from '../../engine/angles.ts';
import { approach, clamp, lengthOf, scale } from '../../engine/fixed.ts';
import { Button, compassButton } from './buttons.ts';
import { DIRECTIONS, type Direction, directionOf, type Grid, NOWHERE, STEP_X, STEP_Y, turned } from './grid.ts';
import type { Player, View, Walker } from './state.ts';
import { isIced, isUnder, paceAsShmollux } from './status.ts';
import { SQUARE, WALK } from './tuning.ts';

/** With HighSpeed, and a little for the rounding of a slide round a corner. */
export const TOP_SPEED = WALK.speed * 2 + 2;

/** Steering makes for the middle of a lane at the speed that would reach it in this time. Any sooner overshoots. */
const CENTRING_TICKS = 4;
/** A stop from full speed covers no more ground than this many ticks at full speed. */
const SKID_TICKS = 2;

type Velocity = Pick<Walker, 'vx' | 'vy'>;

/** How a player's legs answer the buttons. */
export interface Gait {
  speed: number;
  isInverted: boolean;
}

export function gaitOf(view: View, player: Player): Gait {
  return { speed: speedOf(view, player), isInverted: isUnder(player, 'invertKeys') };
}

function speedOf(view: View, player: Player): number {
  if (isUnder(player, 'freeze') || isIced(view, player)) return 0;
  if (isUnder(player, 'highSpeed')) return WALK.speed * 2;
  if (isUnder(player, 'lowSpeed')) return scale(WALK.speed, 1, 2);
  return player.lives > 0 ? WALK.speed : scale(WALK.speed, paceAsShmollux(view), 100);
}

/**
 * One tick of moving, by either kind of button. It answers with the way that the walker now faces, which only steering
 * by the compass changes. The rules and the bots' sense of where they will be both use it.
 */
export function walk(grid: Grid, walker: Walker, facing: number, held: number, gait: Gait): number {
  const wished = DIRECTIONS.find((direction) => held & compassButton(direction));
  if (wished === undefined) {
    accelerate(grid, walker, velocityOnFoot(grid, walker, facing, held, gait), gait);
    return facing;
  }
  const way = gait.isInverted ? turned(wished, 2) : wished;
  // A turn that is not open yet waits, and the walker keeps going until it is.
  const heading = canTurn(grid, walker, way) ? way : directionOf(facing);
  accelerate(grid, walker, velocityInLane(grid, walker, heading, gait), gait);
  return heading * QUARTER_TURN;
}

/** The way must be open from where the walker is, and from as far as they would skid. */
function canTurn(grid: Grid, walker: Walker, way: Direction): boolean {
  const skid = { x: walker.x + walker.vx * SKID_TICKS, y: walker.y + walker.vy * SKID_TICKS };
  return grid.next(grid.squareUnder(walker), way) !== NOWHERE && grid.next(grid.squareUnder(skid), way) !== NOWHERE;
}

function accelerate(grid: Grid, walker: Walker, { vx, vy }: Velocity, { speed }: Gait): void {
  const acceleration = speed > WALK.speed ? WALK.acceleration * 2 : WALK.acceleration;
  walker.vx = approach(walker.vx, vx, acceleration);
  walker.vy = approach(walker.vy, vy, acceleration);
  slide(grid, walker);
}

/** Along the middle of a row or a column, cutting the corner into it, and to a halt on the square before a wall. */
function velocityInLane(grid: Grid, walker: Walker, heading: Direction, { speed }: Gait): Velocity {
  const square = grid.squareUnder(walker);
  const centre = grid.centreOf(square);
  const isOpen = grid.next(square, heading) !== NOWHERE;
  const along = (step: number, toCentre: number) =>
    isOpen && step !== 0 ? step * speed : clamp(scale(toCentre, 1, CENTRING_TICKS), -speed, speed);
  const wishX = along(STEP_X[heading], centre.x - walker.x);
  const wishY = along(STEP_Y[heading], centre.y - walker.y);
  const length = Math.max(1, speed, lengthOf(wishX, wishY));
  return { vx: scale(wishX, speed, length), vy: scale(wishY, speed, length) };
}

function velocityOnFoot(grid: Grid, walker: Walker, facing: number, held: number, gait: Gait): Velocity {
  const sign = gait.isInverted ? -1 : 1;
  const ahead = sign * (Math.sign(held & Button.Forward) - Math.sign(held & Button.Back));
  const aside = sign * (Math.sign(held & Button.Right) - Math.sign(held & Button.Left));
  let wishX = ahead * cosine(facing) - aside * sine(facing);
  let wishY = ahead * sine(facing) + aside * cosine(facing);
  if (Math.abs(wishX) > Math.abs(wishY)) {
    wishY = steerRoundCorner(grid, true, walker.x, walker.y, wishX, wishY);
  } else if (wishY !== 0) {
    wishX = steerRoundCorner(grid, false, walker.y, walker.x, wishY, wishX);
  }
  const length = Math.max(1, lengthOf(wishX, wishY));
  return { vx: scale(wishX, gait.speed, length), vy: scale(wishY, gait.speed, length) };
}

/**
 * Gives the sideways part of a wish, bent towards an opening that the walker is about to clip or just miss.
 * `along` is the axis that they mostly want to move on.
 */
function steerRoundCorner(
  grid: Grid,
  isAlongX: boolean,
  along: number,
  across: number,
  wishAlong: number,
  wishAcross: number,
): number {
  const here = Math.floor(along / SQUARE);
  const ahead = Math.floor((along + Math.sign(wishAlong) * (WALK.radius + WALK.speed)) / SQUARE);
  const lane = Math.floor(across / SQUARE);
  const offCentre = (across % SQUARE) - SQUARE / 2;
  const side = Math.sign(offCentre);
  const toEdge = SQUARE / 2 - Math.abs(offCentre);
  if (ahead === here || toEdge >= WALK.radius) return wishAcross;

  const isFloor = (step: number, line: number) => (isAlongX ? grid.isFloor(step, line) : grid.isFloor(line, step));
  const isLaneOpen = isFloor(ahead, lane);
  const isSideOpen = isFloor(ahead, lane + side);
  const clips = isLaneOpen && !isSideOpen;
  const justMisses = !isLaneOpen && isSideOpen && toEdge < WALK.cornerGrace && isFloor(here, lane + side);
  if (!clips && !justMisses) return wishAcross;
  const towards = clips ? -side : side;
  const isLeaningAway = wishAcross * towards * 2 < -Math.abs(wishAlong);
  return isLeaningAway ? wishAcross : towards * Math.abs(wishAlong);
}

/** Moves a walker by its velocity, as a disc that walls and their corners push aside. */
export function slide(grid: Grid, walker: Walker): void {
  const column = Math.floor(walker.x / SQUARE);
  const row = Math.floor(walker.y / SQUARE);
  const centreX = column * SQUARE + SQUARE / 2;
  const centreY = row * SQUARE + SQUARE / 2;
  const room = SQUARE / 2 - WALK.radius;
  let offX = walker.x + walker.vx - centreX;
  let offY = walker.y + walker.vy - centreY;
  const sideX = Math.sign(offX);
  const sideY = Math.sign(offY);
  if (Math.abs(offX) > room && !grid.isFloor(column + sideX, row)) offX = sideX * room;
  if (Math.abs(offY) > room && !grid.isFloor(column, row + sideY)) offY = sideY * room;

  if (Math.abs(offX) > room && Math.abs(offY) > room && !grid.isFloor(column + sideX, row + sideY)) {
    const toCornerX = Math.max(0, SQUARE / 2 - Math.abs(offX));
    const toCornerY = Math.max(0, SQUARE / 2 - Math.abs(offY));
    const gap = Math.max(1, lengthOf(toCornerX, toCornerY));
    if (gap < WALK.radius) {
      offX -= sideX * scale(toCornerX, WALK.radius - gap, gap);
      offY -= sideY * scale(toCornerY, WALK.radius - gap, gap);
    }
  }
  walker.x = approach(walker.x, centreX + offX, TOP_SPEED);
  walker.y = approach(walker.y, centreY + offY, TOP_SPEED);
}
