import { toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond } from '../units.ts';
import type { BossPlan } from './boss-plan.ts';
import { type Blast, fireBlast, NUKE, type ShotId } from './shots.ts';

// The shape of a row in the table of actors, and shorthand for writing one.

export type Behaviour =
  | 'walker'
  | 'biter'
  | 'gunner'
  | 'charger'
  | 'pouncer'
  | 'burrower'
  | 'sapper'
  | 'sniper'
  | 'lobber'
  | 'medic'
  | 'swooper'
  | 'turret'
  | 'tracker'
  | 'hopper'
  | 'flameJet'
  | 'stamper'
  | 'boulder'
  | 'bomb'
  | 'mine'
  | 'giantRocket'
  | 'platform'
  | 'resting'
  | 'fixed'
  | 'boss';

export interface Gun {
  shot: ShotId;
  /** Of the muzzle, above the feet. */
  height: number;
  /** The least and most time between volleys, for one that fires blind. */
  everyTicks?: readonly [number, number];
  /** Shots in a volley, and the time from one to the next. */
  burst?: readonly [count: number, gapTicks: number];
  /** Shots fired at once, as their downward speeds. */
  fan?: readonly number[];
  /** It fires only at a hero who is this near. Without it, at any that it sees. */
  reach?: number;
  /** It fires up and down at heroes on other floors. Without it, only along its own. */
  aims?: boolean;
}

/** How an enemy that notices heroes behaves between its attacks. */
export interface Mind {
  /** Its speed once it has noticed someone. */
  chaseSpeed: number;
  /** It backs away from a hero who is nearer than the first, and closes on one beyond the second. */
  range: readonly [near: number, far: number];
  /** The least and most time from the end of one attack to the start of the next. */
  reloadTicks: readonly [number, number];
  /** How long it hunts a hero whom it can no longer see. */
  memoryTicks: number;
  /** How far to either side its shout rouses others. It carries half as far up and down. */
  callReach: number;
  /** It jumps and drops from ledge to ledge after a hero. */
  leaps: boolean;
  /** What it does as it loses the first third of its health. */
  flinch: 'cover' | 'dodge' | 'flee' | null;
  /** It runs away when another falls beside it. */
  panics: boolean;
  /** How long it takes to turn round. */
  turnTicks: number;
}

/** A rush along the floor or through the air, which does not steer. */
export interface Rush {
  /** It starts at a hero who is this near. */
  reach: number;
  windUpTicks: number;
  speed: number;
  ticks: number;
  /** How long it is helpless afterwards. */
  recoveryTicks: number;
}

/** Anything in a level that moves, fights or can be shot. */
export interface ActorKind {
  name: string;
  /** Hazards cannot be killed. Props are not counted as enemies. */
  group: 'rebel' | 'robot' | 'mutant' | 'boss' | 'hazard' | 'prop';
  behaviour: Behaviour;
  width: number;
  height: number;
  /** Zero if shots pass it by. */
  health: number;
  speed: number;
  /** Each one picks a speed up to this. */
  topSpeed?: number;
  /** To a hero who touches it. */
  touch: number;
  score: number;
  gun?: Gun;
  mind?: Mind;
  rush?: Rush;
  boss?: BossPlan;
  /** A flier circles a hero this far to the side, and between these heights. */
  hover?: { across: number; heights: readonly [low: number, high: number] };
  /** It stops shots from the front, but not blasts. */
  hasShield?: boolean;
  /** How many come out for each one placed, against a lone hero. A kind that has this comes in greater numbers for a team. */
  band?: number;
  /** Touching it hurts only while it attacks. */
  isHarmlessAtRest?: boolean;
  /** A stamper's stroke. */
  stroke?: {
    height: number;
    riseTicks: number;
    slamTicks: number;
    restTicks: readonly [number, number];
    quakeTicks: number;
  };
  /** It leaves a life essence one time in this many. */
  dropOdds?: number;
  /** How long it takes to die, and the blast that goes off meanwhile, every tenth of a second or just once. */
  death?: { ticks: number; blast: Blast };
  /** It falls as a wreck when it dies. */
  leavesWreck?: boolean;
  /** Losing its health sets it going, and its behaviour ends it. */
  outlivesItsHealth?: boolean;
  /** Touching it kills it. */
  isVolatile?: boolean;
  risesInNightmare?: boolean;
  staysInWater?: boolean;
  /** It never sleeps, because what shares a track must keep its spacing. */
  isRestless?: boolean;
  /** Heroes can stand on it. */
  isFooting?: boolean;
  /** It is drawn only in the editor. */
  isMarker?: boolean;
}

/** In pixels, bars and pixels a second. What is left out is zero. */
interface Figures {
  size: [width: number, height: number];
  health?: number;
  speed?: number;
  touch?: number;
  score?: number;
}

export const rowOf =
  (group: ActorKind['group']) =>
  (name: string, behaviour: Behaviour, { size, health = 0, speed = 0, touch = 0, score = 0 }: Figures): ActorKind => ({
    name,
    group,
    behaviour,
    width: px(size[0]),
    height: px(size[1]),
    health: bars(health),
    speed: pxPerSecond(speed),
    touch: bars(touch),
    score: toInteger(score),
  });

export const between = (least: number, most: number) => [seconds(least), seconds(most)] as const;
export const inBlasts = (time: number) => ({ ticks: seconds(time), blast: fireBlast(1, 32) });
export const AS_A_NUKE = { ticks: 1, blast: NUKE };
