import { seconds } from '../../../engine/time.ts';
import { px } from '../units.ts';
import { type ActorKind, AS_A_NUKE, between, inBlasts, rowOf } from './actor-kind.ts';
import { BOSS_ROWS } from './bosses.ts';
import { ENEMY_ROWS } from './enemies.ts';
import { fireBlast } from './shots.ts';
import { idsOf, withOneShape } from './table.ts';

const hazard = rowOf('hazard');
const prop = rowOf('prop');

const AS_A_MINE = { ticks: 1, blast: fireBlast(4, 32) };

const ROWS = {
  ...ENEMY_ROWS,

  ...BOSS_ROWS,

  greenSlime: hazard('Big green slime', 'walker', { size: [96, 32], speed: 16, touch: 10 }),
  fireworm: { ...hazard('Fireworm segment', 'tracker', { size: [8, 16], speed: 80, touch: 2 }), isRestless: true },
  /** Its box is the flame. The nozzle is at the back of it. */
  flameJet: { ...hazard('Flame jet', 'flameJet', { size: [96, 32], touch: 4 }), isHarmlessAtRest: true },
  crusher: {
    ...hazard('Crusher', 'stamper', { size: [32, 96], touch: 5 }),
    stroke: {
      height: px(64),
      riseTicks: seconds(1.6),
      slamTicks: seconds(0.1),
      restTicks: between(0.3, 0.3),
      quakeTicks: 0,
    },
  },
  stompingFoot: {
    ...hazard('Stomping foot', 'stamper', { size: [384, 608], touch: 4 }),
    stroke: {
      height: px(192),
      riseTicks: seconds(2.4),
      slamTicks: seconds(0.15),
      restTicks: between(1.6, 3.2),
      quakeTicks: seconds(0.4),
    },
  },
  boulder: { ...hazard('Boulder', 'boulder', { size: [64, 56], speed: 72, touch: 3 }), isHarmlessAtRest: true },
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
  giantRocket: {
    ...prop('Giant rocket', 'giantRocket', { size: [16, 112], health: 2, speed: 320 }),
    death: AS_A_NUKE,
    outlivesItsHealth: true,
  },
  /** Only a tank can wreck a car. */
  car: { ...prop('Car', 'resting', { size: [80, 32] }), isFooting: true },
  smallCar: { ...prop('Small car', 'resting', { size: [64, 32] }), isFooting: true },
  /** While driven it is part of its hero, and not among the actors. */
  tank: prop('Tank', 'resting', { size: [96, 64] }),
  platform: {
    ...prop('Floating platform', 'platform', { size: [32, 4], speed: 80 }),
    isFooting: true,
    isRestless: true,
  },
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
