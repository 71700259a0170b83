import { toInteger } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond } from '../units.ts';
import { type Blast, fireBlast, NUKE, type ShotId } from './shots.ts';
import { idsOf, withOneShape } from './table.ts';

export type Behaviour =
  | 'walker'
  | 'biter'
  | 'gunner'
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
  | 'warMachine'
  | 'phantom';

export interface Gun {
  shot: ShotId;
  /** Of the muzzle, above the feet. */
  height: number;
  /** A gunner's mean delay in noticing a hero. */
  reactTicks?: number;
  /** The least and most time between volleys, for one that fires blind. */
  everyTicks?: readonly [number, number];
  /** Shots in a volley, and the time from one to the next. */
  burst?: readonly [count: number, gapTicks: number];
  /** Shots fired at once, as their downward speeds. */
  fan?: readonly number[];
  seesOtherHeights?: boolean;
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
  /** A gunner turns of its own accord about this often. */
  turnTicks?: number;
  /** A stamper's stroke. */
  stroke?: { height: number; riseTicks: number; slamTicks: number; restTicks: readonly [number, number] };
  /** It leaves a life essence one time in this many. */
  dropOdds?: number;
  /** How long it takes to die, and the blast that goes off meanwhile, every tenth of a second or just once. */
  death?: { ticks: number; blast: Blast };
  /** It falls as a wreck when it dies. */
  leavesWreck?: boolean;
  /** Touching it kills it. */
  isVolatile?: boolean;
  risesInNightmare?: boolean;
  staysInWater?: boolean;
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

const rowOf =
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

const rebel = rowOf('rebel');
const robot = rowOf('robot');
const mutant = rowOf('mutant');
const boss = rowOf('boss');
const hazard = rowOf('hazard');
const prop = rowOf('prop');

const between = (least: number, most: number) => [seconds(least), seconds(most)] as const;
const inBlasts = (time: number) => ({ ticks: seconds(time), blast: fireBlast(1, 32) });
const AS_A_BOSS = { ticks: seconds(3), blast: { ...fireBlast(1, 48), sparesHeroes: true } };
const AS_A_NUKE = { ticks: 1, blast: NUKE };
const AS_A_MINE = { ticks: 1, blast: fireBlast(4, 32) };

/** High enough to pass over a ducking hero. */
const SHOULDER = px(22);
const RIFLE: Gun = { shot: 'enemyBullet', height: SHOULDER, reactTicks: seconds(0.05), burst: [3, seconds(1 / 3)] };
const shouldered = (shot: ShotId, reacts: number): Gun => ({ shot, height: SHOULDER, reactTicks: seconds(reacts) });
const soldier = (gun: Gun, dropOdds: number) => ({ gun, dropOdds, risesInNightmare: true });

const ROWS = {
  gumdrop: mutant('Gumdrop', 'walker', { size: [32, 16], health: 0.25, speed: 64, touch: 1, score: 2 }),
  runner: {
    ...robot('Runner', 'walker', { size: [16, 24], health: 2, speed: 128, touch: 1, score: 10 }),
    risesInNightmare: true,
  },
  dog: {
    ...robot('Robotic dog', 'biter', { size: [32, 24], health: 4, speed: 120, score: 25 }),
    risesInNightmare: true,
  },
  probe: {
    ...robot('Flying probe', 'tracker', { size: [24, 24], health: 2, speed: 80, touch: 1, score: 15 }),
    gun: { shot: 'bolt', height: px(12), everyTicks: between(1.6, 4.8) },
    leavesWreck: true,
  },
  smallTurret: {
    ...robot('Small turret', 'turret', { size: [32, 16], health: 6, score: 25 }),
    gun: { shot: 'bolt', height: px(10), everyTicks: between(1, 2.6) },
    death: inBlasts(0.4),
  },
  mortarTurret: {
    ...robot('Mortar turret', 'turret', { size: [48, 32], health: 12, score: 50 }),
    gun: { shot: 'enemyMortar', height: px(30), everyTicks: between(1.5, 4.7) },
    death: inBlasts(0.6),
  },
  bigTurret: {
    ...robot('Big turret', 'turret', { size: [48, 32], health: 18, score: 75 }),
    gun: { shot: 'largeRocket', height: SHOULDER, everyTicks: between(1, 2.6) },
    death: inBlasts(0.8),
  },
  decimater: {
    ...robot('Decimater', 'gunner', { size: [48, 48], health: 15, speed: 120, touch: 1, score: 75 }),
    gun: { ...shouldered('toxin', 0.4), burst: [3, seconds(0.15)] },
    turnTicks: seconds(3),
  },
  giantRobot: {
    ...robot('Giant robot', 'gunner', { size: [64, 64], health: 50, speed: 40, touch: 5, score: 250 }),
    gun: { ...shouldered('largeRocket', 0.8), height: px(40), fan: [pxPerSecond(-48), 0, pxPerSecond(48)] },
    death: inBlasts(1.2),
  },
  nuclearWorm: {
    ...mutant('Nuclear worm', 'walker', { size: [24, 32], health: 5, speed: 152, score: 50 }),
    death: AS_A_NUKE,
    isVolatile: true,
  },
  laserRebel: {
    ...rebel('Laser rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...soldier(shouldered('bolt', 0.4), 4),
  },
  rocketRebel: {
    ...rebel('Rocket rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...soldier(shouldered('smallRocket', 0.4), 3),
  },
  rifleRebel: {
    ...rebel('Rifle rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...soldier(RIFLE, 4),
  },
  heavyRebel: {
    ...rebel('Heavy weapon rebel', 'gunner', { size: [32, 32], health: 8, speed: 80, score: 20 }),
    ...soldier({ ...shouldered('homingMissile', 1.6), seesOtherHeights: true }, 2),
  },
  thug: {
    ...rebel('Thug worm', 'gunner', { size: [32, 32], health: 3, speed: 96, score: 15 }),
    ...soldier(RIFLE, 4),
    topSpeed: pxPerSecond(120),
  },
  punk: {
    ...rebel('Punk worm', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 20 }),
    ...soldier(shouldered('bolt', 0.4), 3),
    topSpeed: pxPerSecond(128),
  },
  spearTapeworm: {
    ...mutant('Spear tapeworm', 'walker', { size: [32, 32], health: 1, speed: 120, touch: 1, score: 8 }),
    dropOdds: 5,
    risesInNightmare: true,
  },
  eggTapeworm: {
    ...mutant('Egg tapeworm', 'gunner', { size: [32, 32], health: 0.8, speed: 80, score: 12 }),
    ...soldier(shouldered('egg', 1.6), 4),
  },
  wormCannon: {
    ...rebel('Worm cannon', 'turret', { size: [96, 48], health: 50, score: 100 }),
    gun: { shot: 'bombWorm', height: px(40), everyTicks: between(3.5, 5) },
    death: inBlasts(3),
  },
  wermaid: {
    ...mutant('Wermaid', 'tracker', { size: [48, 32], health: 4, speed: 160, touch: 1, score: 25 }),
    staysInWater: true,
  },
  blueSlime: {
    ...mutant('Blue slime', 'hopper', { size: [24, 24], health: 24, touch: 2, score: 15 }),
    risesInNightmare: true,
  },

  /** The scientist in a walking siege engine. It shoots, leaps, and at last charges. */
  warMachine: {
    ...boss('The War Machine', 'warMachine', { size: [96, 96], health: 150, speed: 40, touch: 1, score: 5000 }),
    death: AS_A_BOSS,
  },
  /** DirtNet's own body. It walks, fades out and strikes from somewhere else. */
  phantom: {
    ...boss('The DirtNet Phantom', 'phantom', { size: [96, 96], health: 200, speed: 40, touch: 1, score: 10000 }),
    death: AS_A_BOSS,
  },

  greenSlime: hazard('Big green slime', 'walker', { size: [96, 32], speed: 16, touch: 10 }),
  fireworm: hazard('Fireworm segment', 'tracker', { size: [8, 16], speed: 80, touch: 2 }),
  /** Its box is the flame. The nozzle is at the back of it. */
  flameJet: hazard('Flame jet', 'flameJet', { size: [96, 32], touch: 4 }),
  crusher: {
    ...hazard('Crusher', 'stamper', { size: [32, 96], touch: 5 }),
    stroke: { height: px(64), riseTicks: seconds(1.6), slamTicks: seconds(0.1), restTicks: between(0.3, 0.3) },
  },
  stompingFoot: {
    ...hazard('Stomping foot', 'stamper', { size: [384, 608], touch: 4 }),
    stroke: { height: px(192), riseTicks: seconds(2.4), slamTicks: seconds(0.15), restTicks: between(1.6, 3.2) },
  },
  boulder: hazard('Boulder', 'boulder', { size: [64, 56], speed: 72, touch: 3 }),
  bigBomb: { ...hazard('Big nuclear bomb', 'bomb', { size: [32, 48] }), death: AS_A_NUKE },
  smallBomb: { ...hazard('Small nuclear bomb', 'bomb', { size: [16, 32] }), death: AS_A_NUKE },
  bombSpawner: {
    ...hazard('Bomb spawner', 'turret', { size: [16, 16] }),
    gun: { shot: 'fallingNuke', height: px(8), everyTicks: between(5.6, 12) },
    isMarker: true,
  },
  buttSpawner: {
    ...hazard('Cigarette butt spawner', 'turret', { size: [16, 16] }),
    gun: { shot: 'cigaretteButt', height: px(8), everyTicks: between(0.8, 3.2) },
    isMarker: true,
  },

  barrel: {
    ...prop('Explosive barrel', 'resting', { size: [16, 24], health: 0.5 }),
    death: { ticks: seconds(0.4), blast: fireBlast(1, 48) },
  },
  nuclearCrate: { ...prop('Nuclear crate', 'resting', { size: [16, 24], health: 1.5 }), death: AS_A_NUKE },
  crate: { ...prop('Crate', 'resting', { size: [32, 32], speed: 64 }), isFooting: true },
  mine: { ...prop('Mine', 'mine', { size: [16, 12], health: 0.1 }), death: AS_A_MINE, isVolatile: true },
  walkingMine: {
    ...prop('Walking mine', 'mine', { size: [16, 14], health: 0.1, speed: 40 }),
    death: AS_A_MINE,
    isVolatile: true,
  },
  giantRocket: { ...prop('Giant rocket', 'giantRocket', { size: [16, 112], health: 2, speed: 320 }), death: AS_A_NUKE },
  /** Only a tank can wreck a car. */
  car: { ...prop('Car', 'resting', { size: [80, 32] }), isFooting: true },
  smallCar: { ...prop('Small car', 'resting', { size: [64, 32] }), isFooting: true },
  /** While driven it is part of its hero, and not among the actors. */
  tank: prop('Tank', 'resting', { size: [96, 64] }),
  platform: { ...prop('Floating platform', 'platform', { size: [32, 4], speed: 80 }), isFooting: true },
  // Things for a trigger to wait on.
  radarDish: { ...prop('Radar dish', 'fixed', { size: [48, 48], health: 12, score: 250 }), death: inBlasts(0.8) },
  generator: { ...prop('Generator', 'fixed', { size: [32, 32], health: 6, score: 100 }), death: inBlasts(0.4) },
} as const satisfies Record<string, ActorKind>;

export type ActorId = keyof typeof ROWS;
export const ACTORS = withOneShape<ActorId, ActorKind>(ROWS);
export const ACTOR_IDS = idsOf(ACTORS);

export const BOSS_STAGES = 3;

/** An enemy that counts towards "enemies left". */
export function isKillable({ group }: ActorKind): boolean {
  return group !== 'hazard' && group !== 'prop';
}
