import { seconds } from '../../../engine/time.ts';
import { bars, idsOf, px, pxPerSecond } from '../units.ts';
import { withOneShape } from './shape.ts';
import { type Blast, fireBlast, NUKE, type ShotId } from './shots.ts';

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

type Figures = [health: number, width: number, height: number, speed: number, touch: number, score: number];

function row(name: string, group: ActorKind['group'], behaviour: Behaviour, figures: Figures): ActorKind {
  const [health, width, height, speed, touch, score] = figures;
  return {
    name,
    group,
    behaviour,
    width: px(width),
    height: px(height),
    health: bars(health),
    speed: pxPerSecond(speed),
    touch: bars(touch),
    score,
  };
}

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
  gumdrop: row('Gumdrop', 'mutant', 'walker', [0.25, 32, 16, 64, 1, 2]),
  runner: { ...row('Runner', 'robot', 'walker', [2, 16, 24, 128, 1, 10]), risesInNightmare: true },
  dog: { ...row('Robotic dog', 'robot', 'biter', [4, 32, 24, 120, 0, 25]), risesInNightmare: true },
  probe: {
    ...row('Flying probe', 'robot', 'tracker', [2, 24, 24, 80, 1, 15]),
    gun: { shot: 'bolt', height: px(12), everyTicks: between(1.6, 4.8) },
    leavesWreck: true,
  },
  smallTurret: {
    ...row('Small turret', 'robot', 'turret', [6, 32, 16, 0, 0, 25]),
    gun: { shot: 'bolt', height: px(10), everyTicks: between(1, 2.6) },
    death: inBlasts(0.4),
  },
  mortarTurret: {
    ...row('Mortar turret', 'robot', 'turret', [12, 48, 32, 0, 0, 50]),
    gun: { shot: 'enemyMortar', height: px(30), everyTicks: between(1.5, 4.7) },
    death: inBlasts(0.6),
  },
  bigTurret: {
    ...row('Big turret', 'robot', 'turret', [18, 48, 32, 0, 0, 75]),
    gun: { shot: 'largeRocket', height: SHOULDER, everyTicks: between(1, 2.6) },
    death: inBlasts(0.8),
  },
  decimater: {
    ...row('Decimater', 'robot', 'gunner', [15, 48, 48, 120, 1, 75]),
    gun: { ...shouldered('toxin', 0.4), burst: [3, seconds(0.15)] },
    turnTicks: seconds(3),
  },
  giantRobot: {
    ...row('Giant robot', 'robot', 'gunner', [50, 64, 64, 40, 5, 250]),
    gun: { ...shouldered('largeRocket', 0.8), height: px(40), fan: [pxPerSecond(-48), 0, pxPerSecond(48)] },
    death: inBlasts(1.2),
  },
  nuclearWorm: {
    ...row('Nuclear worm', 'mutant', 'walker', [5, 24, 32, 152, 0, 50]),
    death: AS_A_NUKE,
    isVolatile: true,
  },
  laserRebel: {
    ...row('Laser rebel', 'rebel', 'gunner', [2, 32, 32, 120, 0, 15]),
    ...soldier(shouldered('bolt', 0.4), 4),
  },
  rocketRebel: {
    ...row('Rocket rebel', 'rebel', 'gunner', [2, 32, 32, 120, 0, 15]),
    ...soldier(shouldered('smallRocket', 0.4), 3),
  },
  rifleRebel: { ...row('Rifle rebel', 'rebel', 'gunner', [2, 32, 32, 120, 0, 15]), ...soldier(RIFLE, 4) },
  heavyRebel: {
    ...row('Heavy weapon rebel', 'rebel', 'gunner', [8, 32, 32, 80, 0, 20]),
    ...soldier({ ...shouldered('homingMissile', 1.6), seesOtherHeights: true }, 2),
  },
  thug: {
    ...row('Thug worm', 'rebel', 'gunner', [3, 32, 32, 96, 0, 15]),
    ...soldier(RIFLE, 4),
    topSpeed: pxPerSecond(120),
  },
  punk: {
    ...row('Punk worm', 'rebel', 'gunner', [2, 32, 32, 120, 0, 20]),
    ...soldier(shouldered('bolt', 0.4), 3),
    topSpeed: pxPerSecond(128),
  },
  spearTapeworm: {
    ...row('Spear tapeworm', 'mutant', 'walker', [1, 32, 32, 120, 1, 8]),
    dropOdds: 5,
    risesInNightmare: true,
  },
  eggTapeworm: {
    ...row('Egg tapeworm', 'mutant', 'gunner', [0.8, 32, 32, 80, 0, 12]),
    ...soldier(shouldered('egg', 1.6), 4),
  },
  wormCannon: {
    ...row('Worm cannon', 'rebel', 'turret', [50, 96, 48, 0, 0, 100]),
    gun: { shot: 'bombWorm', height: px(40), everyTicks: between(3.5, 5) },
    death: inBlasts(3),
  },
  wermaid: { ...row('Wermaid', 'mutant', 'tracker', [4, 48, 32, 160, 1, 25]), staysInWater: true },
  blueSlime: { ...row('Blue slime', 'mutant', 'hopper', [24, 24, 24, 0, 2, 15]), risesInNightmare: true },

  /** The scientist in a walking siege engine. It shoots, leaps, and at last charges. */
  warMachine: { ...row('The War Machine', 'boss', 'warMachine', [150, 96, 96, 40, 1, 5000]), death: AS_A_BOSS },
  /** DirtNet's own body. It walks, fades out and strikes from somewhere else. */
  phantom: { ...row('The DirtNet Phantom', 'boss', 'phantom', [200, 96, 96, 40, 1, 10000]), death: AS_A_BOSS },

  greenSlime: row('Big green slime', 'hazard', 'walker', [0, 96, 32, 16, 10, 0]),
  fireworm: row('Fireworm segment', 'hazard', 'tracker', [0, 8, 16, 80, 2, 0]),
  /** Its box is the flame. The nozzle is at the back of it. */
  flameJet: row('Flame jet', 'hazard', 'flameJet', [0, 96, 32, 0, 4, 0]),
  crusher: {
    ...row('Crusher', 'hazard', 'stamper', [0, 32, 96, 0, 5, 0]),
    stroke: { height: px(64), riseTicks: seconds(1.6), slamTicks: seconds(0.1), restTicks: between(0.3, 0.3) },
  },
  stompingFoot: {
    ...row('Stomping foot', 'hazard', 'stamper', [0, 384, 608, 0, 4, 0]),
    stroke: { height: px(192), riseTicks: seconds(2.4), slamTicks: seconds(0.15), restTicks: between(1.6, 3.2) },
  },
  boulder: row('Boulder', 'hazard', 'boulder', [0, 64, 56, 72, 3, 0]),
  bigBomb: { ...row('Big nuclear bomb', 'hazard', 'bomb', [0, 32, 48, 0, 0, 0]), death: AS_A_NUKE },
  smallBomb: { ...row('Small nuclear bomb', 'hazard', 'bomb', [0, 16, 32, 0, 0, 0]), death: AS_A_NUKE },
  bombSpawner: {
    ...row('Bomb spawner', 'hazard', 'turret', [0, 16, 16, 0, 0, 0]),
    gun: { shot: 'fallingNuke', height: px(8), everyTicks: between(5.6, 12) },
    isMarker: true,
  },
  buttSpawner: {
    ...row('Cigarette butt spawner', 'hazard', 'turret', [0, 16, 16, 0, 0, 0]),
    gun: { shot: 'cigaretteButt', height: px(8), everyTicks: between(0.8, 3.2) },
    isMarker: true,
  },

  barrel: {
    ...row('Explosive barrel', 'prop', 'resting', [0.5, 16, 24, 0, 0, 0]),
    death: { ticks: seconds(0.4), blast: fireBlast(1, 48) },
  },
  nuclearCrate: { ...row('Nuclear crate', 'prop', 'resting', [1.5, 16, 24, 0, 0, 0]), death: AS_A_NUKE },
  crate: { ...row('Crate', 'prop', 'resting', [0, 32, 32, 64, 0, 0]), isFooting: true },
  mine: { ...row('Mine', 'prop', 'mine', [0.1, 16, 12, 0, 0, 0]), death: AS_A_MINE, isVolatile: true },
  walkingMine: { ...row('Walking mine', 'prop', 'mine', [0.1, 16, 14, 40, 0, 0]), death: AS_A_MINE, isVolatile: true },
  giantRocket: { ...row('Giant rocket', 'prop', 'giantRocket', [2, 16, 112, 320, 0, 0]), death: AS_A_NUKE },
  /** Only a tank can wreck a car. */
  car: { ...row('Car', 'prop', 'resting', [0, 80, 32, 0, 0, 0]), isFooting: true },
  smallCar: { ...row('Small car', 'prop', 'resting', [0, 64, 32, 0, 0, 0]), isFooting: true },
  /** While driven it is part of its hero, and not among the actors. */
  tank: row('Tank', 'prop', 'resting', [0, 96, 64, 0, 0, 0]),
  platform: { ...row('Floating platform', 'prop', 'platform', [0, 32, 4, 80, 0, 0]), isFooting: true },
  // Things for a trigger to wait on.
  radarDish: { ...row('Radar dish', 'prop', 'fixed', [12, 48, 48, 0, 0, 250]), death: inBlasts(0.8) },
  generator: { ...row('Generator', 'prop', 'fixed', [6, 32, 32, 0, 0, 100]), death: inBlasts(0.4) },
} as const satisfies Record<string, ActorKind>;

export type ActorId = keyof typeof ROWS;
export const ACTORS = withOneShape<ActorId, ActorKind>(ROWS);
export const ACTOR_IDS = idsOf(ACTORS);

/** An enemy that counts towards "enemies left". */
export function isKillable({ group }: ActorKind): boolean {
  return group !== 'hazard' && group !== 'prop';
}
