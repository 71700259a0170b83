import { seconds } from '../../../engine/time.ts';
import { px, pxPerSecond } from '../units.ts';
import { type ActorKind, AS_A_NUKE, between, inBlasts, type Mind, type Rush, rowOf } from './actor-kind.ts';
import { fireBlast } from './shots.ts';

const rebel = rowOf('rebel');
const robot = rowOf('robot');
const mutant = rowOf('mutant');

/** In pixels, seconds and pixels a second. */
interface Temper extends Partial<Pick<Mind, 'leaps' | 'flinch' | 'panics'>> {
  speed: number;
  range: [near: number, far: number];
  reload: [least: number, most: number];
  memory?: number;
  calls?: number;
  turns?: number;
}

function mind({ speed, range, reload, memory = 5, calls = 128, turns = 0, ...traits }: Temper): Mind {
  return {
    chaseSpeed: pxPerSecond(speed),
    range: [px(range[0]), px(range[1])],
    reloadTicks: between(...reload),
    memoryTicks: seconds(memory),
    callReach: px(calls),
    leaps: traits.leaps ?? false,
    flinch: traits.flinch ?? null,
    panics: traits.panics ?? false,
    turnTicks: seconds(turns),
  };
}

/** In pixels, seconds and pixels a second. */
function rush(figures: Record<'reach' | 'windUp' | 'speed' | 'lasts' | 'recovery', number>): Rush {
  return {
    reach: px(figures.reach),
    windUpTicks: seconds(figures.windUp),
    speed: pxPerSecond(figures.speed),
    ticks: seconds(figures.lasts),
    recoveryTicks: seconds(figures.recovery),
  };
}

/** High enough to pass over a ducking hero. */
const SHOULDER = px(22);
const fanOf = (spread: number) => [pxPerSecond(-spread), 0, pxPerSecond(spread)];
/** The rank and file, who come in numbers and do not stay dead in a nightmare. */
const TROOP = { band: 1, risesInNightmare: true };

/** Every enemy but the bosses. The 2003 game's come first. */
export const ENEMY_ROWS = {
  gumdrop: {
    ...mutant('Gumdrop', 'walker', { size: [32, 16], health: 0.25, speed: 64, touch: 1, score: 2 }),
    topSpeed: pxPerSecond(80),
    band: 1,
  },
  runner: {
    ...robot('Runner', 'charger', { size: [16, 24], health: 2, speed: 128, touch: 1, score: 10 }),
    ...TROOP,
    mind: mind({ speed: 128, range: [0, 96], reload: [0.2, 0.6], leaps: true }),
    rush: rush({ reach: 144, windUp: 0.35, speed: 224, lasts: 0.9, recovery: 0.5 }),
  },
  dog: {
    ...robot('Robotic dog', 'biter', { size: [32, 24], health: 4, speed: 120, score: 25 }),
    ...TROOP,
    mind: mind({ speed: 140, range: [0, 32], reload: [0.3, 0.6], memory: 8, calls: 224, leaps: true }),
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
    gun: { shot: 'toxin', height: SHOULDER, burst: [3, seconds(0.15)] },
    mind: mind({ speed: 120, range: [96, 144], reload: [0.9, 1.5], turns: 0.4 }),
  },
  giantRobot: {
    ...robot('Giant robot', 'gunner', { size: [64, 64], health: 50, speed: 40, touch: 5, score: 250 }),
    gun: { shot: 'largeRocket', height: px(40), fan: fanOf(48) },
    mind: mind({ speed: 40, range: [0, 80], reload: [1, 1.8], memory: 10, turns: 0.8 }),
    death: inBlasts(1.2),
  },
  nuclearWorm: {
    ...mutant('Nuclear worm', 'walker', { size: [24, 32], health: 5, speed: 152, score: 50 }),
    death: AS_A_NUKE,
    isVolatile: true,
  },
  /** Its radio rouses most of a screen. */
  laserRebel: {
    ...rebel('Laser rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...TROOP,
    gun: { shot: 'bolt', height: SHOULDER, reach: px(192), aims: true },
    mind: mind({ speed: 120, range: [80, 160], reload: [0.8, 1.6], calls: 288, leaps: true, panics: true }),
    dropOdds: 4,
  },
  /** It hangs back, and leaves no good perch. */
  rocketRebel: {
    ...rebel('Rocket rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...TROOP,
    gun: { shot: 'smallRocket', height: SHOULDER, aims: true },
    mind: mind({ speed: 120, range: [144, 216], reload: [1.2, 2], flinch: 'flee' }),
    dropOdds: 3,
  },
  rifleRebel: {
    ...rebel('Rifle rebel', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 15 }),
    ...TROOP,
    gun: { shot: 'enemyBullet', height: SHOULDER, burst: [3, seconds(1 / 3)] },
    mind: mind({ speed: 120, range: [64, 200], reload: [0.7, 1.1], leaps: true, flinch: 'cover' }),
    dropOdds: 4,
  },
  heavyRebel: {
    ...rebel('Heavy weapon rebel', 'gunner', { size: [32, 32], health: 8, speed: 80, score: 20 }),
    gun: { shot: 'homingMissile', height: SHOULDER, aims: true },
    mind: mind({ speed: 64, range: [0, 176], reload: [1.8, 2.8], turns: 0.5 }),
    dropOdds: 2,
    risesInNightmare: true,
  },
  /** It runs in close, for a spray that is hard to jump. */
  thug: {
    ...rebel('Thug worm', 'gunner', { size: [32, 32], health: 3, speed: 96, score: 15 }),
    ...TROOP,
    topSpeed: pxPerSecond(120),
    gun: { shot: 'enemyBullet', height: SHOULDER, reach: px(112), fan: fanOf(56) },
    mind: mind({ speed: 136, range: [0, 88], reload: [0.8, 1.3], leaps: true }),
    dropOdds: 4,
  },
  punk: {
    ...rebel('Punk worm', 'gunner', { size: [32, 32], health: 2, speed: 120, score: 20 }),
    ...TROOP,
    topSpeed: pxPerSecond(128),
    gun: { shot: 'bolt', height: SHOULDER, reach: px(176), aims: true },
    mind: mind({ speed: 144, range: [56, 128], reload: [0.7, 1.4], leaps: true, flinch: 'dodge' }),
    dropOdds: 3,
  },
  spearTapeworm: {
    ...mutant('Spear tapeworm', 'charger', { size: [32, 32], health: 1, speed: 120, touch: 1, score: 8 }),
    ...TROOP,
    mind: mind({ speed: 120, range: [40, 64], reload: [0.4, 0.9], calls: 176, leaps: true }),
    rush: rush({ reach: 80, windUp: 0.35, speed: 256, lasts: 0.25, recovery: 0.4 }),
    dropOdds: 5,
  },
  eggTapeworm: {
    ...mutant('Egg tapeworm', 'gunner', { size: [32, 32], health: 0.8, speed: 80, score: 12 }),
    ...TROOP,
    gun: { shot: 'egg', height: SHOULDER },
    mind: mind({ speed: 80, range: [112, 176], reload: [1.2, 2.2], flinch: 'flee', panics: true }),
    dropOdds: 4,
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

  /** It is faster than a hero, and does not give up. */
  stalker: {
    ...robot('Stalker', 'pouncer', { size: [32, 24], health: 3, speed: 72, touch: 2, score: 40 }),
    ...TROOP,
    isHarmlessAtRest: true,
    mind: mind({ speed: 176, range: [48, 88], reload: [0.5, 1], memory: 30, leaps: true }),
    rush: rush({ reach: 128, windUp: 0.45, speed: 208, lasts: 0.8, recovery: 0.6 }),
    dropOdds: 4,
  },
  earlyBird: {
    ...mutant('Early bird', 'swooper', { size: [32, 24], health: 1.6, speed: 48, touch: 1, score: 30 }),
    ...TROOP,
    isHarmlessAtRest: true,
    mind: mind({ speed: 136, range: [0, 0], reload: [1, 2] }),
    rush: rush({ reach: 160, windUp: 0.55, speed: 304, lasts: 0.7, recovery: 1.2 }),
    hover: { across: px(88), heights: [px(72), px(88)] },
    dropOdds: 4,
  },
  shieldRebel: {
    ...rebel('Shield rebel', 'charger', { size: [32, 32], health: 2.4, speed: 56, touch: 1, score: 50 }),
    ...TROOP,
    hasShield: true,
    isHarmlessAtRest: true,
    mind: mind({ speed: 72, range: [0, 48], reload: [0.6, 1], memory: 10, leaps: true, turns: 1 }),
    rush: rush({ reach: 64, windUp: 0.5, speed: 208, lasts: 0.2, recovery: 1.1 }),
    dropOdds: 2,
  },
  sniper: {
    ...rebel('Sniper', 'sniper', { size: [32, 32], health: 1.6, score: 60 }),
    gun: { shot: 'sniperRound', height: SHOULDER, aims: true },
    mind: mind({ speed: 0, range: [0, 0], reload: [1.2, 1.8] }),
    dropOdds: 2,
    risesInNightmare: true,
  },
  gnat: {
    ...mutant('Gnat swarm', 'swooper', { size: [14, 14], health: 0.15, speed: 48, touch: 1, score: 4 }),
    band: 5,
    isHarmlessAtRest: true,
    mind: mind({ speed: 104, range: [0, 0], reload: [1.8, 4], calls: 64 }),
    rush: rush({ reach: 72, windUp: 0.45, speed: 176, lasts: 0.5, recovery: 0 }),
    hover: { across: px(72), heights: [px(4), px(44)] },
  },
  medic: {
    ...rebel('Medic', 'medic', { size: [32, 32], health: 2, speed: 96, score: 60 }),
    mind: mind({ speed: 120, range: [128, 200], reload: [1, 1.2], leaps: true, flinch: 'flee', panics: true }),
    dropOdds: 1,
    risesInNightmare: true,
  },
  grenadier: {
    ...rebel('Grenadier', 'lobber', { size: [32, 32], health: 2.4, speed: 80, score: 40 }),
    ...TROOP,
    gun: { shot: 'grenade', height: px(28), aims: true },
    mind: mind({ speed: 96, range: [112, 208], reload: [1.2, 2], flinch: 'cover' }),
    dropOdds: 3,
  },
  mole: {
    ...mutant('Mole', 'burrower', { size: [32, 28], health: 3, speed: 48, touch: 2, score: 40 }),
    ...TROOP,
    isHarmlessAtRest: true,
    mind: mind({ speed: 80, range: [0, 160], reload: [0.1, 0.5], memory: 10, leaps: true }),
    rush: rush({ reach: 240, windUp: 0.55, speed: 184, lasts: 2, recovery: 1.1 }),
    dropOdds: 3,
  },
  sapper: {
    ...rebel('Sapper', 'sapper', { size: [24, 32], health: 0.8, speed: 72, score: 20 }),
    ...TROOP,
    mind: mind({ speed: 148, range: [0, 24], reload: [0, 0], memory: 10, leaps: true }),
    death: { ticks: 1, blast: fireBlast(2, 72) },
  },
} as const satisfies Record<string, ActorKind>;
