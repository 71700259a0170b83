import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond, pxPerSecondSquared } from '../units.ts';

export const MAX_HEROES = 8;

export const HERO = {
  /** Against enemies and shots. */
  width: px(32),
  height: px(32),
  duckHeight: px(16),
  /** Against walls: small enough to slip into a gap of two tiles. */
  wallWidth: px(24),
  wallHeight: px(30),
  /** Low enough to hit a gumdrop. */
  muzzleHeight: px(13),
  duckedMuzzleHeight: px(7),
  muzzleReach: px(16),
  uprightGunOffset: px(6),
  fullHealth: bars(10),
  immuneTicks: seconds(0.8),
  /** Until the gag picture. */
  boredTicks: seconds(25),
} as const;

export const RUN = {
  topSpeed: pxPerSecond(160),
  groundGain: pxPerSecondSquared(1280),
  airGain: pxPerSecondSquared(512),
  beltSpeed: pxPerSecond(98),
  tubeSpeed: pxPerSecond(160),
} as const;

export const JUMP = {
  launchSpeed: pxPerSecond(272),
  /** With launchSpeed, peaks at about 4.4 tiles: levels rely on 4 being easy and 5 out of reach. */
  gravity: pxPerSecondSquared(512),
  /** Letting go cuts the rise to this. */
  cutSpeed: pxPerSecond(80),
  topFallSpeed: pxPerSecond(320),
  /** Players press when they see the edge, which is a few frames after they have crossed it. */
  coyoteTicks: 6,
  /** A press just before landing counts; much longer, and jumps arrive that nobody asked for. */
  bufferTicks: 5,
  /** A head or a foot that clips a corner by this much slides round it. */
  cornerSlip: px(4),
} as const;

/** How fast a body must leave the ground to rise this far. */
export function leapSpeed(height: number): number {
  return Math.floor(Math.sqrt(2 * JUMP.gravity * height)) + JUMP.gravity;
}

export const SWIM = { topSpeed: pxPerSecond(160), gain: pxPerSecondSquared(512) } as const;

export const TANK = {
  width: px(96),
  height: px(64),
  /** Against walls, so that it fits a gap of its own size. */
  wallWidth: px(88),
  wallHeight: px(62),
  muzzleHeight: px(28),
  muzzleReach: px(48),
  gain: pxPerSecondSquared(512),
  coasting: pxPerSecondSquared(64),
  recoil: pxPerSecond(120),
  cycleTicks: seconds(0.4),
} as const;

export const TEAM = {
  /** Until a fallen hero returns beside a teammate. */
  returnTicks: seconds(10),
  /** A teammate's touch gives more than waiting does. */
  revivedHealth: bars(5),
  returnedHealth: bars(3),
  /** Nothing hurts a hero for this long after a revival or a move that they did not choose. */
  graceTicks: seconds(2),
  regroupTicks: seconds(1),
  /** From the first hero at the exit to the end of the level. */
  exitTicks: seconds(8),
  markTicks: seconds(6),
  /** Each hero after the first adds this share, in hundredths, to what enemies can take. */
  toughnessPerHero: 35,
} as const;
