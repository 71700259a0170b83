import { FULL_TURN } from '#shared/engine/angles.ts';
import type { MangoTypes, Player, View } from '#shared/games/mango/state.ts';
import { SQUARE } from '#shared/games/mango/tuning.ts';
import type { Frame, Point } from '../../contract.ts';
import { type FloorPoint, headingFrom, type Sight } from './sight.ts';
import type { ViewId } from './views.ts';

export type MangoFrame = Frame<MangoTypes>;

/** One frame, from where the shown player stands. */
export interface Shot {
  frame: MangoFrame;
  me: Player;
  /** Where the player is drawn, whichever view the camera has. */
  eye: FloorPoint;
  view: ViewId;
  /** The way on the map that is ahead on the screen, or up it. */
  yaw: number;
  /** The way that the player faces. */
  facing: number;
  /** The left of the screen is the player's right. */
  isMirrored: boolean;
  inSight: Sight;
  /** False for the Fast picture, which leaves out ornaments and the smaller glows. */
  isSharp: boolean;
  /** For whatever bobs or spins. It runs through the countdown too. */
  seconds: number;
}

/** A Shmollux in a hunt, who sees only what is near. */
export function isHunter({ stage }: View, { lives }: Player): boolean {
  return stage.isHunt && lives === 0;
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

/** From -π to π, to the right of straight ahead, as the screen shows it. */
export function bearingOf({ eye, yaw, isMirrored }: Shot, place: FloorPoint): number {
  return shortestTurn(yaw, headingFrom(eye, place)) * (isMirrored ? -1 : 1);
}

export function shortestTurn(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** The share of the way to its goal that something eases in one frame, if it goes most of the way in `seconds`. */
export function easing({ elapsedSeconds }: MangoFrame, seconds: number): number {
  return 1 - Math.exp((-3 * elapsedSeconds) / seconds);
}
