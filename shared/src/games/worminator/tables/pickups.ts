import { bars } from '../units.ts';
import type { AmmoId, WeaponId } from './weapons.ts';

export const KEYCARDS = ['redKey', 'greenKey', 'blueKey'] as const;
/** What the team carries, one of each at most. */
export const ITEMS = [...KEYCARDS, 'repairKit', 'peachPit'] as const;
export type ItemId = (typeof ITEMS)[number];

export const WORD = 'WORM';
export const WORD_BONUS = 4000;

export type Gift =
  | { type: 'weapon'; weapons: readonly [WeaponId, ...WeaponId[]]; amount: number }
  | { type: 'ammo'; ammo: AmmoId; amount: number }
  | { type: 'kit'; health: number }
  /** Heals the same on every difficulty. */
  | { type: 'essence'; health: number }
  | { type: 'item'; item: ItemId }
  | { type: 'letter'; letter: string }
  | { type: 'treat' };

export interface PickupKind {
  name: string;
  /** In tiles. */
  columns: number;
  rows: number;
  points: number;
  gift: Gift;
}

const small = (name: string, points: number, gift: Gift): PickupKind => ({ name, columns: 1, rows: 1, points, gift });
const ammo = (name: string, id: AmmoId, amount: number, points = 10) =>
  small(name, points, { type: 'ammo', ammo: id, amount });
const kit = (name: string, health: number) => small(name, 5, { type: 'kit', health: bars(health) });
const item = (name: string, id: ItemId) => small(name, 50, { type: 'item', item: id });
const letter = (id: string) => small(`Letter ${id}`, 500, { type: 'letter', letter: id });
const treat = (name: string, points: number) => small(name, points, { type: 'treat' });
const weapon = (name: string, weapons: [WeaponId, ...WeaponId[]], amount: number, points = 25) => ({
  ...small(name, points, { type: 'weapon', weapons, amount }),
  columns: 2,
});

export const PICKUPS = {
  minigun: weapon('Minigun', ['minigun'], 75),
  shotgun: weapon('Shotgun', ['shotgun'], 15),
  rocketLauncher: weapon('Rocket launcher', ['rocketLauncher', 'splitRockets'], 10),
  laser: weapon('Laser gun', ['laser'], 25),
  flamethrower: weapon('Flamethrower', ['flamethrower'], 25),
  mortarCannon: weapon('Mortar cannon', ['mortarCannon'], 5),
  bfg: weapon('BFG', ['bfg'], 2, 500),
  minelayer: weapon('Minelayer', ['minelayer'], 5),
  chainsaw: weapon('Chainsaw', ['chainsaw'], 666, 50),
  railgun: weapon('Railgun', ['railgun'], 5, 200),
  starduster: weapon('Starduster', ['starduster'], 3, 250),

  bulletsSmall: ammo('Bullets', 'bullets', 40),
  bulletsLarge: ammo('Box of bullets', 'bullets', 80),
  plasmaBoltsSmall: ammo('Plasma bolts', 'plasmaBolts', 25, 5),
  plasmaBoltsLarge: ammo('Box of plasma bolts', 'plasmaBolts', 50, 5),
  shellsSmall: ammo('Shells', 'shells', 10),
  shellsLarge: ammo('Box of shells', 'shells', 25),
  explosiveShellsSmall: ammo('Explosive shells', 'explosiveShells', 5, 15),
  explosiveShellsLarge: ammo('Box of explosive shells', 'explosiveShells', 10, 15),
  rocketsSmall: ammo('Rocket', 'rockets', 1),
  rocketsLarge: ammo('Box of rockets', 'rockets', 5),
  microNuke: ammo('Micro nuke', 'microNukes', 1, 75),
  cellsSmall: ammo('Cells', 'cells', 25),
  cellsLarge: ammo('Box of cells', 'cells', 50),
  gasolineSmall: ammo('Gasoline', 'gasoline', 15),
  gasolineLarge: ammo('Drum of gasoline', 'gasoline', 30),
  mortarsSmall: ammo('Mortar', 'mortars', 1),
  mortarsLarge: ammo('Box of mortars', 'mortars', 5),
  plasmaSmall: ammo('BFG plasma', 'plasma', 1, 50),
  plasmaLarge: ammo('Tank of BFG plasma', 'plasma', 2, 50),
  minesSmall: ammo('Mine', 'mines', 1),
  minesLarge: ammo('Box of mines', 'mines', 5),
  walkingMinesSmall: ammo('Walking mine', 'walkingMines', 1, 25),
  walkingMinesLarge: ammo('Box of walking mines', 'walkingMines', 5, 25),
  railsSmall: ammo('Rails', 'rails', 10, 20),
  railsLarge: ammo('Box of rails', 'rails', 20, 20),
  stars: ammo('Stars', 'stars', 3, 150),

  health1: kit('Bandage', 1),
  health2: kit('Small health kit', 2),
  health5: kit('Health kit', 5),
  health10: kit('Full health kit', 10),
  essenceSmall: small('Life essence', 5, { type: 'essence', health: bars(1) }),
  essenceLarge: small('Strong life essence', 5, { type: 'essence', health: bars(2) }),

  redKey: item('Red keycard', 'redKey'),
  greenKey: item('Green keycard', 'greenKey'),
  blueKey: item('Blue keycard', 'blueKey'),
  repairKit: item('Repair kit', 'repairKit'),
  peachPit: item('Holy Peach Pit', 'peachPit'),

  letterW: letter('W'),
  letterO: letter('O'),
  letterR: letter('R'),
  letterM: letter('M'),

  sodaPack: treat('Soda six-pack', 50),
  dirtChips: treat('Dirt chips', 50),
  doughnuts: treat('Doughnuts', 100),
  mudIceCream: treat('Mud ice cream', 100),
  doughnutBox: treat('Doughnut box', 250),
  miniSoda: treat('Mini soda can', 250),
  mudBeer: treat('Mud beer', 500),
  mudPie: treat('Mud pie', 500),
  dirtBall: { ...treat('Big ball of dirt', 2000), columns: 2, rows: 2 },
} as const satisfies Record<string, PickupKind>;

export type PickupId = keyof typeof PICKUPS;

/** What an enemy may leave behind, each as likely as the other. */
export const ENEMY_DROPS = ['essenceSmall', 'essenceLarge'] as const satisfies PickupId[];

/** An enemy that hunts leaves this instead, for a killer with fewer bullets than these. */
export const RESUPPLY = { pickup: 'bulletsSmall', belowBullets: 60 } as const;
