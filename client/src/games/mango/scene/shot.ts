import { FULL_TURN } from '#shared/engine/angles.ts';
import type { MangoTypes, Player } from '#shared/games/mango/state.ts';
import { SQUARE } from '#shared/games/mango/tuning.ts';
import type { Frame, Point } from '../../contract.ts';
import type { FloorPoint, Sight } from './sight.ts';

export type MangoFrame = Frame<MangoTypes>;

/** One frame, from where the shown player stands. */
export interface Shot {
  frame: MangoFrame;
  me: Player;
  eye: FloorPoint;
  yaw: number;
  inSight: Sight;
  /** For whatever bobs or spins. It runs through the countdown too. */
  seconds: number;
}

export function radiansOf(angle: number): number {
  return (angle / FULL_TURN) * 2 * Math.PI;
}

/** From the rules' units to the scene's. */
export function floorPointOf({ x, y }: Point): FloorPoint {
  return { x: x / SQUARE, z: y / SQUARE };
}

/** Where a body is to be drawn, or else where the rules have it. */
export function drawnPointOf({ positions }: Pick<MangoFrame, 'positions'>, id: number, body: Point): FloorPoint {
  return floorPointOf(positions.get(id) ?? body);
}

/** From -π to π, to the right of where the player looks. */
export function bearingOf({ eye, yaw }: Shot, { x, z }: FloorPoint): number {
  return shortestTurn(yaw, Math.atan2(z - eye.z, x - eye.x));
}

export function shortestTurn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** The share of the way to its goal that something eases in one frame, if it goes most of the way in `seconds`. */
export function easing({ elapsedSeconds }: MangoFrame, seconds: number): number {
  return 1 - Math.exp((-3 * elapsedSeconds) / seconds);
}
