import type { WeaponId } from '#shared/games/worminator/tables/weapons.ts';
import type { Pitch } from '#shared/games/worminator/units.ts';
import { remember } from '../../../remember.ts';
import {
  BLUE,
  CYAN,
  FIRE,
  GOLD,
  INK,
  IRON,
  OLIVE,
  PINK,
  PURPLE,
  RED,
  RUST,
  SOIL,
  STEEL,
  TOXIC,
  WHITE,
} from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { times } from '../art/lists.ts';
import { type Pen, sketch } from '../art/pen.ts';

interface GunLook {
  /** How far ahead of the grip the barrel ends. */
  muzzle: number;
  /** The anchor is over the grip, on the line of the barrel. `frame` is 0 or 1, for parts that move in firing. */
  draw(pen: Pen, frame: number): void;
}

export type GunId = WeaponId | 'rifle';

export const GUN_LOOKS: Record<GunId, GunLook> = {
  minigun: {
    muzzle: 21,
    draw(pen, frame) {
      for (const row of [0, 1, 2]) pen.tube((row + frame) % 2 ? IRON : STEEL, 6, -3 + row * 2, 15, 2);
      pen.post(IRON, 16, -4, 2, 8);
      pen.box(IRON, -3, -4, 11, 8, 1);
      pen.dot(GOLD[2], -1, -2, 5, 1);
      pen.grid(3, 4, 'gGgG gGgG .gG.', { g: GOLD[1], G: GOLD[2] });
    },
  },
  shotgun: {
    muzzle: 21,
    draw(pen, frame) {
      pen.shape(RUST, -7, -1, 2, -2, 2, 2, -7, 5);
      pen.tube(STEEL, 1, -3, 20, 3);
      pen.tube(IRON, 1, 0, 18, 2);
      pen.box(RUST, 10 - frame * 3, 0, 7, 4);
      pen.dot(RED[2], 18, -4, 2, 1);
    },
  },
  rocketLauncher: {
    muzzle: 19,
    draw(pen, frame) {
      if (!frame) pen.ball(RED, 18, -0.5, 4, 2.6);
      pen.tube(OLIVE, -4, -4, 21, 7);
      pen.tube(IRON, 14, -5, 4, 9);
      pen.tube(IRON, -6, -5, 3, 9);
      pen.band(GOLD, 9, -4, 2, 7);
    },
  },
  splitRockets: {
    muzzle: 18,
    draw(pen, frame) {
      for (const y of [-5, 1]) {
        if (!frame) pen.ball(RED, 17, y + 2.5, 4, 2);
        pen.tube(OLIVE, -4, y, 21, 5);
      }
      pen.box(IRON, 9, -6, 3, 13);
      pen.box(IRON, -6, -4, 5, 9, 1);
    },
  },
  laser: {
    muzzle: 20,
    draw(pen, frame) {
      pen.tube(STEEL, 6, -1, 12, 2);
      for (const coil of [0, 1, 2]) pen.box(PINK, 9 + coil * 3, -4 + coil, 2, 8 - coil * 2);
      pen.shape(PINK, -4, -7, 3, -3, -2, -2);
      pen.ball(STEEL, 2, 0, 6.5, 4);
      pen.ball(frame ? WHITE : PINK[2], 19, 0, 2);
    },
  },
  flamethrower: {
    muzzle: 20,
    draw(pen, frame) {
      pen.tube(IRON, -2, -2, 17, 4);
      pen.limb(RED, 5, 4, 10, 4, 3);
      pen.shape(GOLD, 13, -2, 20, -4, 20, 4, 13, 2);
      pen.dot(frame ? FIRE[2] : BLUE[3], 20, 2, 2, 2);
      for (const x of [4, 7, 10]) pen.dot(FIRE[2], x, -1, 1, 2);
    },
  },
  mortarCannon: {
    muzzle: 16,
    draw(pen) {
      pen.limb(IRON, 3, 2, 12, -4, 4.5);
      pen.limb(GOLD, 12, -9, 17, -1, 1.6);
      pen.ball(OLIVE, 2, 2, 5);
      pen.dot(GOLD[2], 1, 1, 2, 2);
    },
  },
  bfg: {
    muzzle: 23,
    draw(pen, frame) {
      pen.box(IRON, 14, -4, 9, 9, 1);
      pen.box(STEEL, -6, -6, 23, 13, 3);
      pen.box(IRON, 4, -8, 9, 3);
      pen.box(frame ? TOXIC[3] : TOXIC, 3, -3, 11, 5);
      for (const x of [6, 10]) pen.dot(INK, x, -3, 1, 5);
      pen.dot(frame ? WHITE : TOXIC[2], 21, -2, 2, 5);
    },
  },
  minelayer: {
    muzzle: 14,
    draw(pen, frame) {
      pen.box(GOLD, -2, -4, 16, 8, 1);
      for (const x of [2, 7, 12]) pen.dye(() => pen.path(IRON, 1, x, -4, x - 3, 4));
      pen.post(IRON, 8, 3, 7, 4);
      pen.dome(STEEL, 10, -4, 4, 3);
      pen.dot(frame ? WHITE : RED[2], 9, -8, 2, 1);
    },
  },
  chainsaw: {
    muzzle: 27,
    draw(pen, frame) {
      pen.limb(STEEL, 8, 0.5, 24, 0.5, 2.8);
      for (const tooth of times(5)) for (const y of [-3, 3]) pen.dot(WHITE, 9 + tooth * 4 - frame * 2, y, 2, 1);
      pen.dot(STEEL[0], 10, 0, 13, 1);
      pen.box(FIRE, -3, -4, 12, 9, 2);
      pen.path(IRON, 1, 0, -4, 2, -7, 7, -6);
    },
  },
  railgun: {
    muzzle: 27,
    draw(pen, frame) {
      pen.dot(frame ? WHITE : CYAN[2], 6, -1, 18, 2);
      pen.shape(STEEL, 4, -4, 24, -4, 28, -1, 4, -1);
      pen.shape(STEEL, 4, 1, 28, 1, 24, 3, 4, 3);
      pen.box(BLUE, -6, -4, 13, 7, 1);
      for (const x of [11, 16]) pen.post(BLUE, x, -5, 2, 9);
    },
  },
  starduster: {
    muzzle: 21,
    draw(pen, frame) {
      pen.shape(GOLD, 9, -2, 15, -3, 20, -7, 20, 7, 15, 3, 9, 2);
      pen.limb(PURPLE, 0, 0, 7, 0, 4.5);
      star(pen, 6, -1, 4.5, frame * 0.6);
    },
  },
  rifle: {
    muzzle: 20,
    draw(pen) {
      pen.tube(IRON, 0, -2, 20, 3);
      pen.box(SOIL, -6, -2, 7, 5);
      pen.box(SOIL, 8, -1, 7, 3);
      pen.shape(IRON, 4, 1, 7, 1, 9, 7, 6, 7);
      pen.dot(IRON[3], 17, -4, 1, 2);
    },
  },
};

/** With the grip that every gun has. */
export function drawGun(pen: Pen, gun: GunId, frame: number): void {
  pen.box(IRON, 0, 2, 3, 4);
  GUN_LOOKS[gun].draw(pen, frame);
}

const gunAt = remember((gun: GunId, frame: number, isHeld: boolean, pitch: Pitch) =>
  sketch((pen) =>
    pen.turned(pitch / 8, () => {
      drawGun(pen, gun, frame);
      if (isHeld) pen.ball(STEEL, 1, 4, 2.6);
    }),
  ),
);

export const gunSprite = (gun: GunId, frame: number, isHeld: boolean, pitch: Pitch = 0) =>
  gunAt(gun, frame, isHeld, pitch);
