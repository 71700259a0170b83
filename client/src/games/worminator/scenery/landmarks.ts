import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { trefoil } from '../art/emblems.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Prop } from './props.ts';

export const fir =
  (needles: C.Ramp): Prop =>
  (pen) => {
    pen.post(C.SOIL, -2, -10, 5, 10);
    for (const tier of times(4)) {
      const [y, half] = [-7 - tier * 9, 16 - tier * 3];
      pen.shape(needles, -half, y, 0, y - 16, half, y);
    }
  };

export const oak: Prop = (pen) => {
  pen.shape(C.SOIL, -10, 0, -5, -8, -4, -44, 5, -44, 5, -8, 11, 0);
  for (const side of [-1, 1]) pen.limb(C.SOIL, 0, -28, side * 15, -46, 2.5);
  for (const [x, y] of [
    [0, -67],
    [-16, -60],
    [16, -61],
    [-21, -48],
    [21, -49],
    [-7, -50],
    [9, -51],
  ] as const) {
    pen.ball(C.GRASS, x, y, 12, 10);
  }
  for (const apple of times(6))
    pen.dot(C.RED[2], Math.round(hash(apple) * 44 - 22), Math.round(-46 - hash(apple, 1) * 22), 2, 2);
};

export const deadTree: Prop = (pen) => {
  pen.path(C.SOIL, 1.4, 0, -20, -10, -30, -12, -40);
  pen.path(C.SOIL, 1.4, 1, -26, 11, -34, 14, -33);
  pen.path(C.SOIL, 2.8, 0, 0, -1, -18, 3, -42);
};

export const cabinet =
  (lights: C.Ramp): Prop =>
  (pen) => {
    pen.box(C.STEEL, -14, -46, 28, 46, 1);
    for (const x of [-6, 6]) pen.ring(C.IRON, x, -36, 3.5, 3);
    pen.dot(C.IRON[0], -11, -27, 22, 13);
    for (const lamp of times(15)) {
      pen.dot(lights[hash(lamp) < 0.5 ? 2 : 0], -9 + (lamp % 5) * 4, -25 + Math.floor(lamp / 5) * 4, 2, 2);
    }
    for (const y of [-10, -7, -4]) pen.dot(C.STEEL[0], -10, y, 20, 1);
  };

export const silo =
  (ramp: C.Ramp, isRadioactive: boolean): Prop =>
  (pen) => {
    pen.path(C.STEEL, 3, 10, -66, 28, -66, 28, 0);
    for (const x of [-22, 14]) pen.post(C.IRON, x, -14, 5, 14);
    pen.dome(ramp, -2, -64, 24, 14);
    pen.post(ramp, -26, -64, 48, 52);
    for (const y of [-65, -15]) pen.post(C.IRON, -27, y, 50, 4);
    if (isRadioactive) trefoil(pen, -2, -38, 12);
    else letter(pen, 'W-7', ramp[0], -2, -44, 2);
  };

export const outflow: Prop = (pen) => {
  pen.dome(C.TOXIC, 4, 0, 26, 6);
  pen.path(C.RUST, 10, -18, 0, -18, -58, 8, -62);
  pen.post(C.RUST, -30, -30, 24, 5);
  pen.ball(C.RUST, 14, -62, 8, 14);
  pen.ball(C.INK, 15, -62, 5, 10);
  pen.path(C.TOXIC, 3.5, 15, -56, 19, -48, 19, -4);
};

export const toadstool =
  (cap: C.Ramp): Prop =>
  (pen) => {
    pen.path(C.BONE, 3.5, 0, 0, 2, -14, 0, -30);
    pen.dome(cap, 0, -28, 16, 16);
    pen.dye(() => {
      for (const [x, y] of [
        [-8, -34],
        [1, -39],
        [8, -32],
      ] as const)
        pen.ball(cap[3], x, y, 2.5, 2);
    });
  };

export const hoarding =
  (ramp: C.Ramp, first: string, second: string): Prop =>
  (pen) => {
    for (const x of [-20, 17]) pen.post(C.IRON, x, -44, 4, 44);
    pen.path(C.IRON[2], 0.8, -18, -6, 18, -36, -18, -36, 18, -6);
    pen.box(C.STEEL, -32, -78, 64, 36, 1);
    pen.dot(ramp[0], -29, -75, 58, 30);
    letter(pen, first, ramp[3], 0, -72, 2);
    letter(pen, second, ramp[2], 0, -58, 2);
  };

export const helm: Prop = (pen) => {
  pen.post(C.SOIL, -4, -26, 8, 26);
  for (const spoke of times(4)) {
    const [x, y] = around(spoke / 8, 15);
    pen.limb(C.TAN, -x, -30 - y, x, -30 + y, 1.1);
  }
  pen.ring(C.RUST, 0, -30, 10, 3);
  pen.ball(C.GOLD, 0, -30, 3);
};

export const sail: Prop = (pen) => {
  pen.post(C.SOIL, -2, -80, 5, 80);
  pen.shape(C.BONE, -26, -68, 26, -68, 31, -46, 27, -22, -25, -22, -21, -46);
  for (const x of [-14, 8]) pen.band(C.RED, x, -68, 9, 46);
  for (const y of [-70, -23]) pen.tube(C.SOIL, -30, y, 60, 3);
};

export const coil: Prop = (pen) => {
  pen.box(C.IRON, -11, -8, 22, 8, 1);
  for (const turn of times(6)) pen.box(C.RUST, -7 + turn / 2, -12 - turn * 4, 14 - turn, 4, 1);
  pen.ball(C.STEEL, 0, -38, 7);
  for (const side of [-1, 1]) pen.path(C.PINK[3], 0.6, side * 7, -40, side * 11, -45, side * 12, -39, side * 16, -44);
};

export const specimen =
  (fluid: C.Ramp): Prop =>
  (pen) => {
    pen.post(fluid, -20, -66, 40, 54);
    for (const ring of times(7))
      pen.ball(fluid[0], Math.sin(ring * 0.8) * 7, -50 + ring * 4.5, ring ? 6 - ring / 2 : 8);
    pen.dot(fluid[3], 2, -53, 3, 3);
    for (const bubble of times(6)) pen.dot(fluid[3], Math.round(hash(bubble) * 32 - 16), -20 - bubble * 8, 2, 2);
    pen.box(C.STEEL, -26, -13, 52, 13, 2);
    pen.dome(C.STEEL, 0, -65, 24, 13);
    for (const x of [-16, -10, -4]) pen.dot(C.RED[2], x, -8, 3, 2);
  };

export const fishBones: Prop = (pen) => {
  pen.path(C.BONE, 1.6, 0, -10, 2, -66);
  for (const rib of times(5))
    pen.path(C.BONE, 1.3, -18 + rib * 2, -36 - rib * 8, 1, -28 - rib * 8, 20 - rib * 2, -36 - rib * 8);
  pen.shape(C.BONE, 2, -64, -10, -80, 2, -74, 14, -80);
  pen.shape(C.BONE, -17, -25, 18, -25, 12, -6, 5, 0, -5, 0, -12, -6);
  pen.ball(C.BONE[0], 6, -16, 3.5);
};

export const bigTop: Prop = (pen) => {
  pen.box(C.BONE, -28, -36, 56, 36);
  pen.shape(C.BONE, -32, -34, -12, -48, 0, -68, 12, -48, 32, -34);
  for (const x of [-24, -4, 16]) pen.dye(() => pen.shape(C.RED, x, 0, x, -35, 0, -70, x + 9, -35, x + 9, 0));
  pen.shape(C.INK, -11, 0, 0, -26, 11, 0);
  pen.path(C.GOLD, 0.8, 0, -66, 0, -79);
  pen.shape(C.CYAN, 1, -80, 12, -76, 1, -72);
};

export const booth: Prop = (pen) => {
  for (const x of [-13, 11]) pen.post(C.GOLD, x, -36, 2, 36);
  pen.box(C.BLUE, -14, -17, 28, 17);
  letter(pen, 'WIN', C.GOLD[2], 0, -11);
  pen.dome(C.BONE, 0, -34, 16, 11);
  for (const x of [-12, -2, 8]) pen.band(C.PINK, x, -46, 5, 12);
};

export const obelisk: Prop = (pen) => {
  pen.shape(C.TAN, -7, -4, -5, -40, 0, -48, 5, -40, 7, -4);
  pen.band(C.GOLD, -6, -48, 12, 8);
  for (const sign of times(5)) pen.grid(-2, -36 + sign * 6, sign % 2 ? 'kkk k.k kkk' : '.k. kkk k.k', { k: C.TAN[0] });
  pen.box(C.TAN, -11, -5, 22, 5);
};

export const pharaoh: Prop = (pen) => {
  for (const ring of times(3)) pen.ball(C.TAN, 0, -16 - ring * 9, 22 - ring * 4, 8);
  pen.shape(C.GOLD, -14, -78, 14, -78, 26, -48, 16, -36, -16, -36, -26, -48);
  for (const stripe of times(5)) pen.band(C.BLUE, -27, -74 + stripe * 8, 54, 3);
  pen.ball(C.TAN, 0, -56, 12, 14);
  for (const x of [-8, 3]) pen.dot(C.TAN[0], x, -59, 5, 2);
  pen.dot(C.TAN[0], -3, -49, 7, 1);
  pen.box(C.TAN, -30, -11, 60, 11);
};

export const greatCrystal: Prop = (pen) => {
  for (const lean of [-2, 2, -1, 1, 0]) {
    const [x, height] = [lean * 7, 78 - Math.abs(lean) * 22];
    const tip = x * 1.8;
    pen.shape(C.CYAN, x - 8, 0, tip - 7, 12 - height, tip, -height, tip + 7, 12 - height, x + 8, 0);
    pen.dye(() => pen.shape(C.CYAN[1], x + 2, 0, tip + 1, -height, tip + 7, 12 - height, x + 8, 0));
  }
};

export const watchtower: Prop = (pen) => {
  pen.path(C.SOIL, 1.4, -16, -4, 13, -24, -11, -44, 11, -44, -13, -24, 16, -4);
  for (const side of [-1, 1]) pen.path(C.SOIL, 2, side * 20, 0, side * 13, -46, side * 15, -68);
  pen.box(C.OLIVE, -20, -58, 40, 13);
  pen.shape(C.RUST, -26, -68, 0, -80, 26, -68);
};

export const anchor: Prop = (pen) => {
  pen.path(C.IRON, 2.4, -14, -16, -10, -6, 0, -2, 10, -6, 14, -16);
  pen.limb(C.IRON, 0, -3, 0, -36, 2.4);
  pen.limb(C.IRON, -9, -31, 9, -31, 2);
  pen.ring(C.IRON, 0, -41, 4, 2.5);
};

export const missiles: Prop = (pen) => {
  for (const x of [-15, 15]) {
    pen.shape(C.RED, x - 14, -6, x, -30, x + 14, -6);
    pen.dome(C.RED, x, -60, 8, 19);
    pen.post(C.STEEL, x - 8, -60, 16, 54);
    pen.band(C.IRON, x - 8, -50, 16, 3);
  }
  pen.box(C.IRON, -32, -7, 64, 7);
};

export const screen: Prop = (pen) => {
  for (const fold of times(6)) pen.post(C.CYAN, fold * 5 - 15, -42, 5, 34);
  pen.path(C.STEEL, 1, -16, 0, -16, -43, 16, -43, 16, 0);
};

export const theatre: Prop = (pen) => {
  pen.path(C.STEEL, 1.6, -27, 0, -27, -66, -4, -76, 4, -68);
  pen.dome(C.STEEL, 5, -58, 16, 10);
  pen.dot(C.GOLD[3], -8, -58, 26, 2);
  pen.post(C.STEEL, 0, -20, 10, 20);
  pen.dome(C.SNOW, 7, -24, 18, 9);
  pen.box(C.CYAN, -20, -25, 50, 6, 1);
};

export const phoneBox: Prop = (pen) => {
  pen.box(C.RED, -11, -42, 22, 42);
  pen.dome(C.RED, 0, -41, 12, 6);
  for (const pane of times(8)) pen.dot(C.BLUE[pane % 3 ? 0 : 1], -7 + (pane % 2) * 8, -35 + (pane >> 1) * 7, 6, 5);
};
