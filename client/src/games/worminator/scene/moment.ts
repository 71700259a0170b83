import { isLying } from '#shared/games/worminator/queries.ts';
import type { PlacedPickup } from '#shared/games/worminator/stage.ts';
import type { View, WormTypes } from '#shared/games/worminator/state.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Frame, Point } from '../../contract.ts';
import type { Area } from '../art/surface.ts';

/** A frame, with what every part of the scene wants worked out from it. */
export interface Moment extends Frame<WormTypes> {
  /** The part of the level on screen, in pixels. */
  sight: Area;
  /** How many times its usual size that is, as the camera pulls out. */
  pull: number;
  /** How much of its top and its bottom are hidden, and how far down it the backdrop's horizon lies. */
  coveredAbove: number;
  coveredBelow: number;
  horizon: number;
  /** On the drawing's own clock, which slows and stops with the world. */
  seconds: number;
  /** How far that clock has moved since the last frame. */
  step: number;
  /** The match's clock has jumped, as in a replay. */
  isSeek: boolean;
  /** The player has asked for less motion. */
  isCalm: boolean;
  isHighContrast: boolean;
}

export function inPixels({ x, y }: Point): Point {
  return { x: x / SUBPIXELS, y: y / SUBPIXELS };
}

/** Where to draw a body, in pixels. */
export function positionOf({ positions }: Pick<Frame, 'positions'>, id: number, body: Point): Point {
  return inPixels(positions.get(id) ?? body);
}

/** Where a hero seems to have just fallen, got up or left the level, in pixels. The server has yet to confirm it. */
export function hintsIn({ guesses = [] }: Frame<WormTypes>): Point[] {
  return guesses.filter(({ type }) => type === 'downed' || type === 'revived' || type === 'exited').map(inPixels);
}

/** Whether a seat is one that this screen plays or follows. */
export function isAtThisScreen(frame: Pick<Frame, 'seat' | 'locals'>, seat: number): boolean {
  return seat === frame.seat || frame.locals.some((player) => player.seat === seat);
}

/** The seats that this screen plays or follows. */
export function seatsIn({ seat, locals }: Pick<Frame, 'seat' | 'locals'>): number[] {
  return locals.length > 0 ? locals.map((player) => player.seat) : [seat];
}

/** Each hero has their own copy of most pickups, so one shows until everyone at this screen has taken it. */
export function isLyingIn(moment: Moment, pickup: PlacedPickup): boolean {
  const { view, seat, locals } = moment;
  return isLying(view.state, pickup, seat) || locals.some((player) => isLying(view.state, pickup, player.seat));
}

/** Tells the sectors of an expedition apart, each of which is a level of its own. Any other match has just one. */
export function sectorOf({ state: { expedition } }: View): string {
  return expedition ? `${expedition.route.length} ${expedition.route.at(-1)}` : '';
}

export function badgeIn({ occupants }: Pick<Frame, 'occupants'>, seat: number): number {
  return occupants[seat]?.badge ?? seat;
}

/** True `perSecond` times a second, on average. */
export function happens({ step }: Moment, perSecond: number): boolean {
  return Math.random() < perSecond * step;
}
