import type { PickupId } from '#shared/games/worminator/tables/pickups.ts';
import type { WeaponId } from '#shared/games/worminator/tables/weapons.ts';
import { remember } from '../../../remember.ts';
import * as C from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { drawGun, GUN_LOOKS } from './guns.ts';
import { bomb, mine } from './machines.ts';

/** Stands on its anchor. */
type Look = (pen: Pen) => void;

const weapon =
  (id: WeaponId): Look =>
  (pen) =>
    pen.at(2 - GUN_LOOKS[id].muzzle / 2, -8, () => drawGun(pen, id, 0));

/** Upright rounds, side by side. */
const rounds =
  (count: number, width: number, body: C.Ramp, tip: C.Ramp): Look =>
  (pen) => {
    for (const round of times(count)) {
      const x = Math.round(round * (width + 1) - (count * (width + 1)) / 2);
      pen.dome(tip, x + width / 2, -8, width / 2 + 0.2, 4);
      pen.post(body, x, -8, width, 8);
    }
  };

/** The large pack is the small one, sticking out of a case. */
const boxed =
  (contents: Look, ramp: C.Ramp): Look =>
  (pen) => {
    pen.at(0, -4, () => contents(pen));
    pen.box(ramp, -8, -8, 16, 8, 1);
    pen.dot(ramp[3], -3, -5, 6, 2);
  };

const bullets = rounds(3, 3, C.GOLD, C.RUST);
const bolts = rounds(3, 3, C.BLUE, C.CYAN);
const shells = rounds(2, 4, C.RED, C.GOLD);
const explosiveShells = rounds(2, 4, C.FIRE, C.IRON);
const rails = rounds(4, 2, C.CYAN, C.SNOW);

const rocket: Look = (pen) => {
  pen.shape(C.RED, -5, 0, 0, -8, 5, 0);
  pen.at(0.5, -2, () => rounds(1, 5, C.OLIVE, C.RED)(pen));
};
const cell: Look = (pen) => {
  pen.box(C.STEEL, -2, -13, 4, 2);
  pen.post(C.PINK, -4, -11, 8, 11);
  pen.grid(-2, -9, '..ww .ww. wwww .ww. ww..', { w: C.WHITE });
};
const jerrycan: Look = (pen) => {
  pen.path(C.GOLD, 1, 3, -10, 6, -13);
  pen.box(C.RED, -5, -11, 10, 11, 1);
  pen.grid(-2, -8, 'k..k .kk. .kk. k..k', { k: C.RED[0] });
};
const mortar: Look = (pen) => {
  pen.path(C.BONE, 0.7, 1, -9, 4, -12);
  pen.ball(C.IRON, 0, -5, 5);
};
const plasma: Look = (pen) => {
  pen.ball(C.TOXIC, 0, -7, 5.5);
  for (const y of [-13, -3]) pen.box(C.STEEL, -4, y, 8, 3);
};
const crated =
  (ramp: C.Ramp): Look =>
  (pen) => {
    pen.ball(ramp, 0, -6, 6, 5.5);
    pen.ball(C.GOLD, 0, -6, 2.4);
    pen.box(C.BONE, 2, -13, 4, 5);
  };

const kit =
  (width: number, height: number, ramp: C.Ramp): Look =>
  (pen) => {
    if (height > 9) pen.ring(C.STEEL, 0, -height, 2.5, 1.4);
    pen.box(ramp, -width / 2, -height, width, height, 1);
    pen.grid(-3, Math.round(-height / 2) - 3, 'rr..rr rrrrrr rrrrrr .rrrr. ..rr..', { r: C.RED[2] });
  };

const heart =
  (size: number): Look =>
  (pen) => {
    pen.shape(C.PINK, -size * 1.9, -size * 2.2, size * 1.9, -size * 2.2, 0, 0);
    for (const side of [-1, 1]) pen.ball(C.PINK[2], side * size, -size * 2.7, size + 0.2);
    pen.dot(C.WHITE, -size - 1, -size * 3, 2, 1);
  };

export interface KeyLook {
  ramp: C.Ramp;
  mark: string;
}

/** Each colour has a mark of its own, which its door shares. */
export const KEY_LOOKS = {
  redKey: { ramp: C.RED, mark: '..w.. ..w.. .www. .www. wwwww' },
  greenKey: { ramp: C.TOXIC, mark: 'wwwww w...w w...w w...w wwwww' },
  blueKey: { ramp: C.BLUE, mark: '.www. wwwww wwwww wwwww .www.' },
};

const keycard =
  ({ ramp, mark }: KeyLook): Look =>
  (pen) => {
    pen.box(ramp, -8, -12, 16, 12, 1);
    pen.dot(C.INK, -7, -10, 14, 2);
    pen.grid(1, -7, mark, { w: C.WHITE });
    pen.dot(C.GOLD[2], -5, -6, 3, 3);
  };

const token =
  (text: string): Look =>
  (pen) => {
    pen.ball(C.GOLD, 0, -9, 9);
    pen.ball(C.PURPLE[0], 0, -9, 7.4);
    letter(pen, text, C.GOLD[3], 0, -14, 2);
  };

function can(pen: Pen, x: number, height: number, ramp: C.Ramp): void {
  pen.post(ramp, x, -height, 5, height);
  pen.band(C.SNOW, x, -height / 2 - 1, 5, 2);
  pen.dot(C.STEEL[3], x, -height, 5, 1);
}

function doughnut(pen: Pen, x: number, y: number, icing: C.Ramp): void {
  pen.ring(C.TAN, x, y, 3.6, 4.2);
  pen.band(icing, x - 6, y - 6, 12, 7);
}

const LOOKS: Record<PickupId, Look> = {
  minigun: weapon('minigun'),
  shotgun: weapon('shotgun'),
  rocketLauncher: weapon('rocketLauncher'),
  laser: weapon('laser'),
  flamethrower: weapon('flamethrower'),
  mortarCannon: weapon('mortarCannon'),
  bfg: weapon('bfg'),
  minelayer: weapon('minelayer'),
  chainsaw: weapon('chainsaw'),
  railgun: weapon('railgun'),
  starduster: weapon('starduster'),

  bulletsSmall: bullets,
  bulletsLarge: boxed(bullets, C.OLIVE),
  plasmaBoltsSmall: bolts,
  plasmaBoltsLarge: boxed(bolts, C.STEEL),
  shellsSmall: shells,
  shellsLarge: boxed(shells, C.TAN),
  explosiveShellsSmall: explosiveShells,
  explosiveShellsLarge: boxed(explosiveShells, C.IRON),
  rocketsSmall: rocket,
  rocketsLarge: boxed(rounds(2, 6, C.OLIVE, C.RED), C.RUST),
  microNuke: (pen) => bomb(pen, 6, 17),
  cellsSmall: cell,
  cellsLarge: boxed(cell, C.PURPLE),
  gasolineSmall: jerrycan,
  gasolineLarge: boxed(jerrycan, C.FIRE),
  mortarsSmall: mortar,
  mortarsLarge: boxed(mortar, C.OLIVE),
  plasmaSmall: plasma,
  plasmaLarge: boxed(plasma, C.STEEL),
  minesSmall: crated(C.STEEL),
  minesLarge: boxed((pen) => pen.at(0, -3, () => mine(pen, C.STEEL, false)), C.TAN),
  walkingMinesSmall: crated(C.BLUE),
  walkingMinesLarge: boxed((pen) => pen.at(0, -3, () => mine(pen, C.BLUE, false)), C.TAN),
  railsSmall: rails,
  railsLarge: boxed(rails, C.BLUE),
  stars: (pen) => star(pen, 0, -7, 8.5),

  health1: kit(10, 7, C.TAN),
  health2: kit(12, 9, C.SNOW),
  health5: kit(16, 11, C.SNOW),
  health10: kit(18, 13, C.GOLD),
  essenceSmall: heart(2),
  essenceLarge: heart(3),

  redKey: keycard(KEY_LOOKS.redKey),
  greenKey: keycard(KEY_LOOKS.greenKey),
  blueKey: keycard(KEY_LOOKS.blueKey),
  repairKit(pen) {
    pen.limb(C.STEEL, -2, -6, 3, -12, 1.2);
    pen.ring(C.STEEL, 4, -13, 2.2, 2);
    pen.box(C.FIRE, -8, -8, 16, 8, 1);
    pen.dot(C.INK, -7, -5, 14, 1);
  },
  peachPit(pen) {
    pen.ball(C.RUST, 0, -6.5, 5, 6.5);
    pen.grid(-2, -10, 'k..k. .k..k .k.k. k..k. .k..k ..k..', { k: C.RUST[0] });
    pen.grid(-5, -17, '.gggggggg. g........g .gggggggg.', { g: C.GOLD[2] });
  },

  letterW: token('W'),
  letterO: token('O'),
  letterR: token('R'),
  letterM: token('M'),

  sodaPack(pen) {
    for (const x of [-8, -3, 2]) can(pen, x, 10, C.PURPLE);
  },
  dirtChips(pen) {
    pen.shape(C.GOLD, -6, -14, 6, -14, 5, -7, 6, 0, -6, 0, -5, -7);
    pen.ball(C.SOIL, 0, -6, 3.2);
    pen.band(C.RED, -6, -12, 12, 2);
  },
  doughnuts(pen) {
    doughnut(pen, 3, -8, C.SOIL);
    doughnut(pen, -2, -6, C.PINK);
  },
  mudIceCream(pen) {
    pen.shape(C.TAN, -4, -8, 4, -8, 0, 1);
    pen.ball(C.SOIL, 0, -11, 5, 4);
    pen.ball(C.RED, 1, -15, 1.8);
  },
  doughnutBox: boxed((pen) => doughnut(pen, 0, -5, C.SNOW), C.PINK),
  miniSoda: (pen) => can(pen, -3, 8, C.CYAN),
  mudBeer(pen) {
    pen.ring(C.SNOW, 4, -6, 3, 1.6);
    pen.post(C.RUST, -5, -11, 9, 11);
    for (const x of [-3, 2]) pen.ball(C.BONE, x, -12, 3.4, 2.6);
  },
  mudPie(pen) {
    pen.dome(C.SOIL, 0, -4, 7, 6);
    pen.shape(C.TAN, -8, -5, 8, -5, 6, 0, -6, 0);
    pen.ball(C.BONE, 0, -10, 2.5, 2);
  },
  dirtBall(pen) {
    pen.ball(C.SOIL, 0, -14, 14);
    for (const nugget of times(7)) pen.ball(C.GOLD, hash(nugget, 5) * 18 - 9, -5 - hash(nugget, 6) * 17, 1.8);
    for (const x of [-3, 0, 3]) pen.path(C.GRASS[2], 0.8, x / 2, -27, x * 1.4, -32);
  },
};

export const pickupSprite = remember((id: PickupId) => sketch(LOOKS[id], { reach: 36 }));
