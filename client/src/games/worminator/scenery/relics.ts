import * as C from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Prop } from './props.ts';

// What lies deep in the ground, about its anchor. Each fits in 64 by 48 pixels.

export const fossilFish: Prop = (pen) => {
  pen.path(C.BONE, 1, -20, 2, -4, 0, 12, 0);
  for (const rib of times(5)) pen.path(C.BONE, 0.8, 5 - rib * 5, rib - 9, 8 - rib * 5, 0, 5 - rib * 5, 9 - rib);
  pen.shape(C.BONE, -18, 2, -28, -6, -25, 2, -28, 10);
  pen.shape(C.BONE, 11, -9, 21, -6, 27, 0, 19, 2, 25, 5, 11, 8);
  pen.ball(C.INK, 17, -3, 2);
};

const ammonite: Prop = (pen, variant) => {
  for (const chamber of times(22)) {
    const [angle, reach] = [chamber * 0.55 + variant * 1.5, 1 + chamber * 0.42];
    pen.ball(C.BONE, Math.cos(angle) * reach, Math.sin(angle) * reach, 1.4 + chamber * 0.17);
  }
};

const wormSkeleton: Prop = (pen, variant) => {
  for (const ring of times(8)) pen.ring(C.BONE, ring * 5 - 24, Math.sin(ring * 0.8 + variant) * 5, 2 + ring * 0.4, 1.4);
  const y = Math.sin(6.4 + variant) * 5;
  pen.ball(C.BONE, 19, y, 8, 7);
  pen.grid(16, Math.round(y) - 3, 'kkk.kkk kkk.kkk kkk.kkk ....... .k.k.k. .k.k.k.', { k: C.INK });
};

export const geode =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const gem of times(6)) {
      const [x, y, size] = [hash(gem, variant) * 44 - 22, hash(variant, gem, 1) * 26 - 13, 7 - gem];
      pen.shape(ramp, x - size, y, x - 1, y - size * 1.3, x + size, y - 1, x + 1, y + size * 1.3);
    }
  };

export const dudShell: Prop = (pen) => {
  pen.shape(C.RED, -22, -14, -10, -6, -20, 2);
  pen.limb(C.OLIVE, -10, -4, 12, 5, 7);
  pen.dye(() => pen.path(C.GOLD, 1.4, 8, -6, 3, 12));
};

export const pipework: Prop = (pen, variant) => {
  const bend = variant % 2 ? 10 : -10;
  pen.path(C.STEEL, 3.6, -27, bend, -8, bend, -8, -bend, 27, -bend);
  for (const [x, y] of [
    [-30, bend],
    [26, -bend],
    [6, -bend],
  ] as const) {
    pen.post(C.RUST, x, y - 6, 4, 12);
  }
  pen.ring(C.RED, -8, 0, 5, 2);
};

const duct: Prop = (pen) => {
  for (const length of times(3)) pen.box(C.STEEL, length * 20 - 30, -9, 20, 18);
  pen.ball(C.INK, 0, 0, 11);
  for (const lean of [-6, 6]) pen.limb(C.STEEL, -6, -lean, 6, lean, 2);
  pen.ring(C.STEEL, 0, 0, 11, 3);
};

export const junction =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const wire of times(3)) {
      const y = wire * 5 - 5;
      pen.path(wire === 1 ? ramp[2] : C.STEEL[2], 0.7, -29, y + 8, -18, y + 8, -12, y, 12, y, 18, y - 8, 29, y - 8);
    }
    pen.box(C.STEEL, -9, -10, 18, 20, 1);
    for (const lamp of times(3)) pen.dot(ramp[lamp === variant ? 0 : 3], -5 + lamp * 4, -5, 2, 3);
  };

export const oldBoot: Prop = (pen) => {
  pen.shape(C.RUST, -13, -14, 1, -15, 2, -2, 15, 2, 17, 9, -12, 9);
  pen.box(C.STEEL, -13, 8, 31, 4);
  for (const y of [-11, -7, -3]) pen.dot(C.BONE[2], -3, y, 5, 1);
};

export const FOSSILS = [fossilFish, ammonite, wormSkeleton];
export const SERVICES = [pipework, duct];
