import * as C from '../art/colour.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';

/** A piece of scenery, in one of a few variants. It stands on its anchor, hangs from it, or is fixed about it. */
export type Prop = (pen: Pen, variant: number) => void;

export const tuft =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const blade of times(6)) {
      const x = blade * 2.4 - 6;
      pen.path(ramp[1 + (blade % 3)] ?? 0, 0.7, x, 0, x * 1.3, -3 - hash(blade, variant) * 7);
    }
  };

export const flower: Prop = (pen, variant) => {
  pen.path(C.GRASS[1], 0.6, 0.5, 0, 0.5, -8);
  pen.dot(C.GRASS[2], 1, -4, 2, 1);
  pen.ball(variant % 2 ? C.SNOW : C.PINK, 0.5, -9.5, 2.8);
  pen.dot(C.GOLD[2], 0, -10);
};

export const bush =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    pen.dome(ramp, 0, 0, 8, 11 + variant);
    for (const x of [-7, 7]) pen.dome(ramp, x, 0, 6, 7);
  };

export const rock =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    pen.shape(ramp, -8, 0, -6, -5 - variant, 0, -7 - variant, 5, -4, 6, 0);
    pen.dome(ramp, 7, 0, 3, 3);
  };

export const mushroom =
  (cap: C.Ramp): Prop =>
  (pen, variant) => {
    for (const [x, height] of [
      [-2, 5 + variant],
      [4, 3],
    ] as const) {
      pen.post(C.BONE, x - 1, -height, 2, height);
      pen.dome(cap, x, -height, height / 2 + 2, 4);
    }
  };

export const shards =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const lean of [-1, 1, 0]) {
      const height = 13 + variant * 2 - Math.abs(lean) * 6;
      pen.shape(
        ramp,
        lean * 3 - 3,
        0,
        lean * 6 - 2,
        3 - height,
        lean * 7,
        -height,
        lean * 6 + 2,
        3 - height,
        lean * 3 + 3,
        0,
      );
    }
  };

export const feelers =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const feeler of times(3)) {
      const [x, y] = [feeler * 5 - 5, -5 - hash(feeler, variant) * 8];
      pen.limb(ramp, x, 0, x * 1.3, y, 1.4);
      pen.ball(ramp, x * 1.3, y, 2.4);
    }
  };

export const bones: Prop = (pen, variant) => {
  if (variant % 2) {
    for (const x of [-6, 6]) for (const y of [-1.5, -4.5]) pen.ball(C.BONE, x, y, 2);
    pen.tube(C.BONE, -5, -4, 10, 3);
  } else {
    pen.ball(C.BONE, 0, -5, 5, 4.5);
    pen.grid(-2, -6, 'kk.kk kk.kk ..... .k.k.', { k: C.BONE[0] });
  }
};

export const fence: Prop = (pen) => {
  for (const y of [-11, -6]) pen.box(C.SOIL, -12, y, 24, 2);
  for (const x of [-9, 6]) pen.post(C.SOIL, x, -14, 3, 14);
};

export const cone: Prop = (pen) => {
  pen.shape(C.FIRE, -4, -1, -1, -11, 1, -11, 4, -1);
  pen.band(C.SNOW, -5, -7, 10, 2);
  pen.box(C.IRON, -6, -2, 12, 2);
};

export const valve =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    pen.path(ramp, 2.2, -7, 1, -7, -8 - variant, 7, -8 - variant, 7, 1);
    pen.post(C.STEEL, -1, -14 - variant, 2, 5);
    pen.box(C.RED, -4, -16 - variant, 8, 2);
  };

export const tyres: Prop = (pen, variant) => {
  for (const tyre of times(2 + (variant % 2))) pen.box(C.IRON, -7 + (tyre % 2) * 2, -5 - tyre * 5, 14, 5, 1);
};

export const terminal =
  (screen: C.Ramp): Prop =>
  (pen, variant) => {
    pen.box(C.IRON, -8, -9, 16, 9);
    pen.box(C.STEEL, -7, -20, 14, 11, 1);
    pen.dot(screen[0], -5, -18, 10, 7);
    for (const row of times(3)) pen.dot(screen[2], -4, -17 + row * 2, 2 + Math.floor(hash(row, variant) * 6), 1);
  };

export const potPlant: Prop = (pen) => {
  for (const x of [-6, 6, -3, 3, 0]) pen.limb(C.GRASS, 0, -7, x, -20 + Math.abs(x), 1.4);
  pen.shape(C.RUST, -5, -7, 5, -7, 3, 0, -3, 0);
};

export const chair: Prop = (pen) => {
  pen.path(C.STEEL[1], 0.8, -4, -1, 4, -1, 0, -1, 0, -7);
  pen.box(C.PURPLE, -5, -9, 10, 3);
  pen.box(C.PURPLE, -6, -18, 3, 10, 1);
};

export const flasks: Prop = (pen, variant) => {
  pen.shape(C.SNOW, -9, 0, -6, -7, -6, -12, -3, -12, -3, -7, 0, 0);
  pen.post(C.SNOW, 3, -10, 4, 10);
  pen.band(variant % 2 ? C.PINK : C.TOXIC, -9, -5, 18, 5);
};

export const sandbags: Prop = (pen) => {
  for (const [x, y] of [
    [-6, -3],
    [5, -3],
    [0, -7],
  ] as const)
    pen.ball(C.TAN, x, y, 6, 3);
};

export const tankTrap: Prop = (pen) => {
  for (const lean of [-7, 7]) pen.limb(C.RUST, -lean, 0, lean, -13, 1.4);
};

export const cactus: Prop = (pen, variant) => {
  pen.path(C.GRASS, 1.6, -6, -15, -6, -9, 0, -8, 5, -12, 5, -17);
  pen.limb(C.GRASS, 0, 0, 0, -18 - variant * 2, 2.6);
};

export const urn: Prop = (pen) => {
  pen.ball(C.RUST, 0, -6, 5.5, 6);
  pen.band(C.CYAN, -6, -7, 12, 2);
  pen.box(C.RUST, -3, -14, 6, 3);
};

export const balloons: Prop = (pen, variant) => {
  for (const [index, ramp] of [C.CYAN, C.GOLD, C.PINK].entries()) {
    const [x, y] = [index * 5 - 5, -24 - ((index + variant) % 3) * 4];
    pen.path(C.BONE[1], 0.5, 0.5, 0, x, y);
    pen.ball(ramp, x, y, 3.5, 4.5);
  }
};

export const drum: Prop = (pen) => {
  pen.shape(C.BLUE, -7, -10, 7, -10, 9, 0, -9, 0);
  for (const x of [-5, 3]) pen.dye(() => pen.shape(C.GOLD, x - 3, 0, x + 1, -9, x + 5, 0));
  pen.box(C.BONE, -8, -12, 16, 2);
};

export const bollard: Prop = (pen) => {
  pen.post(C.IRON, -3, -9, 6, 9);
  pen.box(C.IRON, -5, -12, 10, 3, 1);
  for (const y of [-6, -4]) pen.tube(C.TAN, -4, y, 8, 2);
};

export const lifebelt: Prop = (pen) => {
  pen.ring(C.SNOW, 0, -7, 5, 4);
  pen.band(C.RED, -2, -14, 4, 14);
};

export const funnel: Prop = (pen) => {
  pen.path(C.GOLD, 3.2, 0, 0, 0, -12, 3, -14);
  pen.ball(C.GOLD[0], 5, -14, 2, 3.5);
};

export const drip: Prop = (pen) => {
  pen.path(C.STEEL[2], 0.6, -4, -0.5, 4, -0.5, 0.5, -1, 0.5, -27, 5, -27);
  pen.box(C.RED, 3, -25, 5, 8, 1);
};

export const trolley: Prop = (pen) => {
  for (const x of [-9, 9]) pen.path(C.STEEL[1], 0.8, x, -1, -x, -9);
  pen.box(C.CYAN, -13, -13, 26, 4, 1);
  pen.ball(C.SNOW, -9, -14, 4, 2);
};

export const hydrant: Prop = (pen) => {
  pen.tube(C.RED, -5, -8, 10, 3);
  pen.limb(C.RED, 0, 0, 0, -10, 3);
};

export const bin: Prop = (pen) => {
  pen.post(C.STEEL, -5, -12, 10, 12);
  for (const x of [-2, 1]) pen.dot(C.STEEL[1], x, -10, 1, 8);
  pen.dome(C.STEEL, 0, -12, 6, 3);
  pen.dome(C.IRON, 8, 0, 4, 7);
};

export const streetLamp: Prop = (pen) => {
  pen.path(C.IRON, 1.1, 0, 0, 0, -38, 3, -42, 9, -42);
  pen.post(C.IRON, -2, -8, 4, 8);
  pen.dot(C.GOLD[3], 6, -40, 5, 2);
};

export const candles: Prop = (pen, variant) => {
  for (const candle of times(3)) {
    const height = 4 + ((candle + variant) % 3) * 3;
    pen.post(C.BONE, candle * 4 - 5, -height, 3, height);
    pen.dot(C.FIRE[2], candle * 4 - 4, -height - 3, 1, 2);
  }
};

// These hang.

export const vines =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const strand of times(3)) {
      const [x, length] = [strand * 5 - 4.5, 5 + hash(strand, variant, 1) * 13];
      pen.path(ramp[1], 0.6, x, 0, x + 1, length / 2, x, length);
      for (let y = 2; y < length; y += 4) pen.dot(ramp[2], x - 0.5 + (y % 8 === 2 ? 1 : -2), y, 2, 2);
    }
  };

export const icicles =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const spike of times(3)) {
      const x = spike * 5 - 5;
      pen.shape(ramp, x - 2.5, 0, x + 2.5, 0, x + 0.5, 5 + hash(spike, variant, 2) * 10);
    }
  };

export const chain: Prop = (pen, variant) => {
  for (const link of times(3 + variant)) pen.grid(-1, link * 4, '.a. a.b a.b .b.', { a: C.STEEL[2], b: C.STEEL[1] });
};

export const cables =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    pen.path(C.IRON[3], 0.6, -8, 0, -5, 8 + variant, 1, 10 + variant, 6, 6, 8, 0);
    pen.path(ramp[1], 0.6, -4, 0, -1, 5, 4, 4, 6, 0);
  };

export const bunting: Prop = (pen, variant) => {
  pen.shape(variant % 2 ? C.CYAN : C.GOLD, -8, 0, 0, 0, -4, 9);
  pen.shape(variant % 2 ? C.SNOW : C.PINK, 0, 0, 8, 0, 4, 9);
};

// These are fixed to walls.

export const vent: Prop = (pen) => {
  pen.box(C.STEEL, -10, -7, 20, 14, 1);
  for (const y of [-4, -1, 2]) pen.dot(C.STEEL[0], -7, y, 14, 2);
};

export const notice =
  (ramp: C.Ramp, ...words: string[]): Prop =>
  (pen, variant) => {
    const word = words[variant % words.length] ?? '';
    pen.box(ramp, -word.length * 2 - 5, -6, word.length * 4 + 10, 12, 1);
    letter(pen, word, ramp[0], 0, -3);
  };

export const porthole: Prop = (pen) => {
  pen.ball(C.BLUE, 0, 0, 8);
  pen.ring(C.GOLD, 0, 0, 8, 3);
};

export const gauge: Prop = (pen, variant) => {
  pen.post(C.RUST, -1, 0, 3, 14);
  pen.ball(C.BONE[2], 0, 0, 6);
  pen.ring(C.STEEL, 0, 0, 6, 2);
  pen.path(C.RED[1], 0.6, 0, 0, variant * 2 - 3, -3);
};

export const chart =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    pen.box(C.STEEL, -13, -9, 26, 18, 1);
    pen.dot(C.INK, -11, -7, 22, 14);
    pen.path(ramp[2], 0.6, ...times(6).flatMap((step) => [step * 4 - 10, hash(step, variant) * 10 - 5]));
  };

export const outfall: Prop = (pen) => {
  pen.ball(C.INK, 0, -2, 8);
  for (const x of [-4, 0, 4]) pen.dot(C.STEEL[1], x, -9, 1, 14);
  pen.ring(C.STEEL, 0, -2, 8, 3);
  pen.limb(C.TOXIC, 0, 6, 0, 15, 2);
};

export const banner =
  (ramp: C.Ramp): Prop =>
  (pen) => {
    pen.shape(ramp, -7, -14, 7, -14, 7, 15, 0, 9, -7, 15);
    pen.tube(C.GOLD, -9, -15, 18, 2);
    pen.ring(C.GOLD, 0, -3, 3, 1.6);
  };

export const growths =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    for (const lump of times(4))
      pen.ball(ramp, hash(lump, variant) * 18 - 9, hash(variant, lump, 1) * 16 - 8, 5 - lump);
  };
