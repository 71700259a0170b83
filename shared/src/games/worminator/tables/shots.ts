import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond, pxPerSecondSquared } from '../units.ts';
import { withOneShape } from './table.ts';

export type BlastLook = 'fire' | 'nuke' | 'plasma' | 'gravy';

/** It hurts everything in its square once, whoever caused it. */
export interface Blast {
  damage: number;
  size: number;
  look: BlastLook;
  /** It goes off this many times, scattered about the spot. */
  scatter?: number;
  /** It leaves heroes unhurt. */
  sparesHeroes?: boolean;
}

export interface ShotKind {
  /** Of its square. */
  size: number;
  /** To what it strikes, besides any blast. */
  damage: number;
  speed: number;
  gain?: number;
  topSpeed?: number;
  /** Upward speed at the muzzle. */
  lift?: number;
  gravity?: number;
  /** It fades after this long, or goes off if it bounces. */
  lifeTicks: number;
  flight?: 'bounce' | 'weave' | 'home' | 'drain';
  blast?: Blast;
  /** It goes off at the end of its life. */
  hasFuse?: boolean;
  breaksWalls?: boolean;
  /** A hero who is blinking from a hit is hurt all the same. */
  ignoresImmunity?: boolean;
}

export const fireBlast = (damage: number, size: number): Blast => ({
  damage: bars(damage),
  size: px(size),
  look: 'fire',
});

/** Its square reaches upward from where it goes off. */
export const NUKE: Blast = { damage: bars(10), size: px(128), look: 'nuke' };
/** A nuke reaches only this far below where it goes off. */
export const NUKE_DEPTH = px(16);

const flying = (speed: number, range: number) => ({ speed: pxPerSecond(speed), lifeTicks: seconds(range / speed) });
const speeding = (from: number, to: number, gain: number) => ({
  speed: pxPerSecond(from),
  topSpeed: pxPerSecond(to),
  gain: pxPerSecondSquared(gain),
  lifeTicks: seconds(2),
});
const LOBBED = {
  speed: pxPerSecond(160),
  lift: pxPerSecond(240),
  gravity: pxPerSecondSquared(640),
  lifeTicks: seconds(3.2),
};
const ROCKET = { size: px(8), damage: 0, ...speeding(40, 320, 640), breaksWalls: true };

const ROWS = {
  // The heroes'.
  bullet: { size: px(4), damage: bars(0.2), ...flying(480, 384), breaksWalls: true },
  plasmaBolt: { size: px(6), damage: bars(0.45), ...flying(400, 320), breaksWalls: true },
  rocket: { ...ROCKET, blast: fireBlast(2, 24) },
  microNuke: { ...ROCKET, ...speeding(40, 320, 384), blast: NUKE },
  mortar: { size: px(8), damage: 0, ...LOBBED, flight: 'bounce', blast: fireBlast(3, 32) },
  bfgBall: {
    size: px(20),
    damage: 0,
    ...speeding(40, 640, 320),
    flight: 'drain',
    blast: { damage: bars(25), size: px(40), look: 'plasma' },
    breaksWalls: true,
  },
  star: { size: px(12), damage: bars(15), ...flying(200, 480), flight: 'weave', breaksWalls: true },
  tankShell: {
    ...ROCKET,
    gravity: pxPerSecondSquared(56),
    blast: { ...fireBlast(1, 32), scatter: 10, sparesHeroes: true },
  },
  friedChicken: { size: px(10), damage: bars(2), ...flying(320, 384), breaksWalls: true },
  mashedPotato: {
    size: px(10),
    damage: 0,
    ...LOBBED,
    blast: { damage: bars(3), size: px(32), look: 'gravy', sparesHeroes: true },
  },

  // The enemies'.
  bolt: { size: px(6), damage: bars(1), ...flying(160, 192), ignoresImmunity: true },
  enemyBullet: { size: px(4), damage: bars(1), ...flying(320, 256) },
  smallRocket: { size: px(6), damage: 0, ...speeding(240, 320, 320), blast: fireBlast(1, 24) },
  largeRocket: { size: px(8), damage: 0, ...speeding(80, 320, 320), blast: fireBlast(2, 32) },
  homingMissile: { size: px(8), damage: 0, ...flying(136, 544), flight: 'home', blast: fireBlast(2, 24) },
  enemyMortar: { size: px(8), damage: 0, ...LOBBED, flight: 'bounce', blast: fireBlast(2, 32) },
  toxin: { size: px(8), damage: bars(2), ...flying(240, 288), ignoresImmunity: true },
  egg: {
    size: px(8),
    damage: bars(1),
    ...speeding(104, 320, 320),
    gravity: pxPerSecondSquared(56),
    ignoresImmunity: true,
  },
  bombWorm: {
    size: px(16),
    damage: 0,
    ...speeding(160, 480, 160),
    lift: pxPerSecond(200),
    gravity: pxPerSecondSquared(384),
    lifeTicks: seconds(4),
    blast: fireBlast(2, 48),
  },
  /** Just under a tile a step, so that it cannot skip a wall. */
  sniperRound: { size: px(4), damage: bars(2), ...flying(900, 400) },
  /** It is thrown so as to reach its mark just as its fuse ends. */
  grenade: {
    size: px(8),
    damage: 0,
    speed: pxPerSecond(272),
    gravity: pxPerSecondSquared(400),
    lifeTicks: seconds(0.9),
    hasFuse: true,
    blast: fireBlast(2, 40),
  },
  /** A dead probe on its way down. */
  wreck: { size: px(16), damage: 0, speed: 0, gravity: LOBBED.gravity, lifeTicks: seconds(3), blast: fireBlast(1, 24) },
  /** What a bomb spawner drops. */
  fallingNuke: {
    size: px(16),
    damage: 0,
    speed: 0,
    gravity: pxPerSecondSquared(256),
    lifeTicks: seconds(12),
    blast: NUKE,
  },
  /** Drawn 48 by 32. */
  cigaretteButt: {
    size: px(32),
    damage: 0,
    ...LOBBED,
    speed: pxPerSecond(96),
    gravity: pxPerSecondSquared(384),
    lifeTicks: seconds(6),
    blast: { ...fireBlast(1, 32), scatter: 3 },
  },
  /** A paper dart. */
  memo: { size: px(6), damage: bars(1), ...flying(150, 400) },
  briefcase: {
    size: px(12),
    damage: 0,
    speed: 0,
    gravity: pxPerSecondSquared(300),
    lifeTicks: seconds(3),
    blast: fireBlast(1, 24),
  },
  /** It bounces high enough to walk under. */
  bubble: {
    size: px(12),
    damage: bars(1),
    speed: pxPerSecond(112),
    lift: pxPerSecond(190),
    gravity: pxPerSecondSquared(320),
    lifeTicks: seconds(2),
    flight: 'bounce',
  },
  glitch: { size: px(8), damage: bars(1), ...flying(128, 420) },
  /** Runs along the floor from where a boss lands. */
  shockwave: { size: px(14), damage: bars(1), ...flying(176, 400) },
} as const satisfies Record<string, ShotKind>;

export type ShotId = keyof typeof ROWS;
export const SHOTS = withOneShape<ShotId, ShotKind>(ROWS);

/** The BFG's ball drains every enemy this near, through walls, and once more as it bursts. */
export const BFG_RAYS = { reach: px(212), damagePerTick: bars(1.6 / 60), lastDamage: bars(3.4) } as const;
