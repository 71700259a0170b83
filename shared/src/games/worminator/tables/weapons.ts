import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond } from '../units.ts';
import { type Blast, fireBlast, type ShotId } from './shots.ts';
import { idsOf } from './table.ts';

export interface Ammo {
  name: string;
  cap: number;
  /** Even Wimp runs out of it. */
  isScarce?: boolean;
}

const AMMO_ROWS = {
  bullets: { name: 'Bullets', cap: 400 },
  plasmaBolts: { name: 'Plasma bolts', cap: 250, isScarce: true },
  shells: { name: 'Shells', cap: 50 },
  explosiveShells: { name: 'Explosive shells', cap: 25, isScarce: true },
  rockets: { name: 'Rockets', cap: 75 },
  microNukes: { name: 'Micro nuke', cap: 1, isScarce: true },
  cells: { name: 'Cells', cap: 75 },
  gasoline: { name: 'Gasoline', cap: 100 },
  mortars: { name: 'Mortars', cap: 25 },
  plasma: { name: 'BFG plasma', cap: 10, isScarce: true },
  mines: { name: 'Mines', cap: 15 },
  walkingMines: { name: 'Walking mines', cap: 10, isScarce: true },
  fuel: { name: 'Chainsaw fuel', cap: 666 },
  rails: { name: 'Rails', cap: 50 },
  stars: { name: 'Stars', cap: 9, isScarce: true },
} as const satisfies Record<string, Ammo>;

export type AmmoId = keyof typeof AMMO_ROWS;
export const AMMO: Readonly<Record<AmmoId, Ammo>> = AMMO_ROWS;
export const AMMO_IDS = idsOf(AMMO);

export type RayLook = 'pellets' | 'laser' | 'rail';

export interface Ray {
  type: 'ray';
  look: RayLook;
  leastDamage: number;
  mostDamage: number;
  /** It goes through every enemy, losing this much on each, down to `floor`. */
  pierces?: { loss: number; floor: number };
  blast?: Blast;
  breaksWalls?: boolean;
}

export type Attack =
  | Ray
  /** One shot for each of `spread`: its downward speed, or for a weaving shot, its side. */
  | { type: 'shots'; shot: ShotId; spread: readonly number[]; jitter?: number }
  /** Hurts all in a box before the muzzle, on every tick of the firing cycle. */
  | { type: 'melee'; damagePerTick: number; reach: number; flareReach: number; height: number }
  | { type: 'mine'; walks: boolean };

export interface FireMode {
  ammo: AmmoId;
  cost: number;
  /** From one pull of the trigger to the next. */
  cycleTicks: number;
  /** From the pull to the shot. */
  chargeTicks?: number;
  attack: Attack;
}

export interface Weapon {
  name: string;
  /** Its key on a keyboard. One without is reached by next, previous and best. */
  key?: string;
  normal: FireMode;
  alternate?: FireMode;
  firesUnderWater?: boolean;
  /** Shows a dot where it will hit. */
  hasSight?: boolean;
  /** The rapid fire cheat speeds it up. */
  canRapidFire?: boolean;
}

const single = (shot: ShotId, jitter = 0): Attack => ({ type: 'shots', shot, spread: [0], jitter });
const PELLETS: Ray = { type: 'ray', look: 'pellets', leastDamage: bars(1), mostDamage: bars(1.9), breaksWalls: true };

/** Worst first: "best weapon" takes the last that has ammunition. */
const WEAPON_ROWS = {
  minigun: {
    name: 'Minigun',
    key: '2',
    normal: { ammo: 'bullets', cost: 1, cycleTicks: seconds(0.0625), attack: single('bullet', px(4)) },
    alternate: { ammo: 'plasmaBolts', cost: 1, cycleTicks: seconds(0.0625), attack: single('plasmaBolt', px(4)) },
    firesUnderWater: true,
    canRapidFire: true,
  },
  shotgun: {
    name: 'Shotgun',
    key: '3',
    normal: { ammo: 'shells', cost: 1, cycleTicks: seconds(0.8), attack: PELLETS },
    alternate: {
      ammo: 'explosiveShells',
      cost: 1,
      cycleTicks: seconds(0.8),
      attack: { ...PELLETS, blast: fireBlast(1, 24) },
    },
    firesUnderWater: true,
    hasSight: true,
    canRapidFire: true,
  },
  rocketLauncher: {
    name: 'Rocket launcher',
    key: '4',
    normal: { ammo: 'rockets', cost: 1, cycleTicks: seconds(0.4), attack: single('rocket') },
    alternate: { ammo: 'microNukes', cost: 1, cycleTicks: seconds(0.4), attack: single('microNuke') },
    canRapidFire: true,
  },
  splitRockets: {
    name: 'Split rockets',
    key: '5',
    normal: {
      ammo: 'rockets',
      cost: 2,
      cycleTicks: seconds(0.8),
      attack: { type: 'shots', shot: 'rocket', spread: [pxPerSecond(-24), pxPerSecond(24)] },
    },
    canRapidFire: true,
  },
  laser: {
    name: 'Laser gun',
    key: '6',
    normal: {
      ammo: 'cells',
      cost: 1,
      cycleTicks: seconds(0.2),
      attack: {
        type: 'ray',
        look: 'laser',
        leastDamage: bars(0.4),
        mostDamage: bars(0.875),
        pierces: { loss: bars(0.1), floor: bars(0.3) },
      },
    },
    canRapidFire: true,
  },
  flamethrower: {
    name: 'Flamethrower',
    key: '7',
    normal: {
      ammo: 'gasoline',
      cost: 1,
      cycleTicks: seconds(1 / 13),
      attack: { type: 'melee', damagePerTick: bars(24 / 60), reach: px(36), flareReach: px(84), height: px(20) },
    },
  },
  mortarCannon: {
    name: 'Mortar cannon',
    key: '8',
    normal: { ammo: 'mortars', cost: 1, cycleTicks: seconds(0.6), attack: single('mortar') },
    canRapidFire: true,
  },
  bfg: {
    name: 'BFG',
    key: '9',
    normal: { ammo: 'plasma', cost: 1, cycleTicks: seconds(2.4), chargeTicks: seconds(1.1), attack: single('bfgBall') },
  },
  minelayer: {
    name: 'Minelayer',
    key: '0',
    normal: {
      ammo: 'mines',
      cost: 1,
      cycleTicks: seconds(1.6),
      chargeTicks: seconds(0.4),
      attack: { type: 'mine', walks: false },
    },
    alternate: {
      ammo: 'walkingMines',
      cost: 1,
      cycleTicks: seconds(1.6),
      chargeTicks: seconds(0.4),
      attack: { type: 'mine', walks: true },
    },
  },
  chainsaw: {
    name: 'Chainsaw',
    key: '-',
    normal: {
      ammo: 'fuel',
      cost: 1,
      cycleTicks: seconds(0.056),
      attack: { type: 'melee', damagePerTick: bars(9 / 60), reach: px(24), flareReach: px(24), height: px(12) },
    },
  },
  railgun: {
    name: 'Railgun',
    key: '=',
    normal: {
      ammo: 'rails',
      cost: 1,
      cycleTicks: seconds(3.2),
      attack: {
        type: 'ray',
        look: 'rail',
        leastDamage: bars(2.5),
        mostDamage: bars(2.5),
        pierces: { loss: 0, floor: 0 },
      },
    },
  },
  starduster: {
    name: 'Starduster',
    key: '\\',
    normal: {
      ammo: 'stars',
      cost: 3,
      cycleTicks: seconds(6.4),
      attack: { type: 'shots', shot: 'star', spread: [0, -1, 1] },
    },
  },
} as const satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPON_ROWS;
export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = WEAPON_ROWS;
export const WEAPON_IDS = idsOf(WEAPONS);

/** What to ready when a weapon runs dry: those least likely to hurt their owner by surprise come first. */
const AUTO_SWITCH_FIRST: readonly WeaponId[] = [
  'starduster',
  'railgun',
  'mortarCannon',
  'laser',
  'rocketLauncher',
  'shotgun',
  'minigun',
  'splitRockets',
  'chainsaw',
  'flamethrower',
  'minelayer',
  'bfg',
];

export const AUTO_SWITCH_ORDER = [...new Set([...AUTO_SWITCH_FIRST, ...WEAPON_IDS])];
