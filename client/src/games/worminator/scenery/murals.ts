import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';
import type { Prop } from './props.ts';

// The large features of a wall, about their anchors. Each fits in 64 by 64 pixels.

/** A recess with something standing in it. */
export const alcove =
  (stone: C.Ramp, contents: Prop): Prop =>
  (pen, variant) => {
    pen.dome(stone, 0, -8, 26, 23);
    pen.post(stone, -26, -8, 52, 36);
    pen.dome(C.INK, 0, -8, 21, 18);
    pen.dot(C.INK, -21, -8, 42, 36);
    pen.at(0, 27, () => contents(pen, variant));
    pen.box(stone, -29, 26, 58, 5);
  };

function gear(pen: Pen, ramp: C.Ramp, x: number, y: number, radius: number): void {
  const teeth = Math.round(radius * 0.7);
  for (const tooth of times(teeth)) pen.ball(ramp[2], ...around(tooth / teeth, radius, x, y), 2.6);
  for (const spoke of times(5)) pen.limb(ramp, x, y, ...around(spoke / 5, radius - 4, x, y), radius / 10);
  pen.ring(ramp, x, y, radius - 2.5, 5);
  pen.ball(C.STEEL, x, y, radius / 4);
}

export const gears: Prop = (pen, variant) => {
  const side = variant % 2 ? 1 : -1;
  gear(pen, C.STEEL, side * 17, 17, 11);
  gear(pen, C.RUST, side * -7, -7, 21);
};

export const poster =
  (paper: C.Ramp, ...captions: string[]): Prop =>
  (pen, variant) => {
    pen.box(paper, -20, -28, 40, 54);
    pen.dot(C.RED[1], -17, -25, 34, 36);
    pen.box(C.BLUE, -15, 3, 30, 8, 2);
    pen.path(C.STEEL, 0.7, -7, -17, -12, -23);
    pen.ball(C.FLESH, 0, -7, 12, 13);
    pen.dye(() => pen.ball(C.STEEL, -7, -12, 8, 10));
    pen.ball(C.INK, -5, -9, 4);
    pen.ball(C.RED[3], -5, -9, 2.5);
    pen.ball(C.WHITE, 6, -9, 3.5);
    pen.dot(C.INK, 5, -10, 2, 3);
    pen.path(C.INK, 0.9, 2, -12, 10, -14);
    pen.grid(-6, -2, 'kkkkkkkkkkkkk kwwkwwkwwkwwk kwwkwwkwwkwwk kkkkkkkkkkkkk', { k: C.INK, w: C.WHITE });
    letter(pen, captions[variant % captions.length] ?? '', C.INK, 0, 16);
    pen.shape(paper[0], 20, 18, 20, 26, 12, 26);
  };

/** A great screen, with a map, a pulse or a row of bars on it. */
export const display =
  (light: C.Ramp): Prop =>
  (pen, variant) => {
    for (const x of [-18, 16]) pen.post(C.IRON, x, -31, 2, 12);
    pen.box(C.STEEL, -31, -21, 62, 42, 2);
    pen.dot(light[0], -27, -17, 54, 34);
    if (variant % 3 === 0) {
      for (const land of times(11))
        pen.ball(light[2], hash(land, 7) * 40 - 20, hash(land, 8) * 20 - 10, 6 - land / 3, 3);
      pen.ring(C.RED[2], 9, -3, 5, 1);
    } else if (variant % 3 === 1) {
      pen.path(light[3], 0.7, -26, 2, -14, 2, -10, -12, -5, 12, -1, 0, 8, 2, 11, -4, 14, 2, 26, 2);
    } else {
      for (const bar of times(7)) pen.box(light, bar * 7 - 24, 8 - bar * 3, 5, 6 + bar * 3);
    }
  };

export const culvert: Prop = (pen) => {
  pen.ball(C.INK, 0, -4, 23);
  for (const x of [-16, -8, 0, 8, 16]) pen.dye(() => pen.box(C.STEEL[1], x - 1, -28, 2, 48));
  pen.ring(C.STEEL, 0, -4, 24, 6);
  for (const run of times(4)) pen.limb(C.TOXIC[1], run * 5 - 7, 17, run * 5 - 7, 22 + hash(run) * 8, 2);
};

export const seaWindow: Prop = (pen, variant) => {
  pen.ball(C.BLUE[1], 0, 0, 25);
  pen.dye(() => {
    for (const weed of [-14, -9, 13]) pen.path(C.BLUE[0], 1.4, weed, 24, weed + 3, 14, weed, 6);
    for (const fish of times(2 + (variant % 2))) {
      const [x, y] = [hash(fish, variant) * 22 - 11, fish * 10 - 12];
      pen.ball(C.CYAN[2], x, y, 5, 2.6);
      pen.shape(C.CYAN[2], x - 3, y, x - 9, y - 3, x - 9, y + 3);
    }
  });
  pen.ring(C.GOLD, 0, 0, 26, 6);
  for (const bolt of times(8)) pen.ball(C.GOLD[0], ...around(bolt / 8, 26), 1.2);
};

export const roseWindow: Prop = (pen) => {
  pen.ball(C.INK, 0, 0, 26);
  for (const petal of times(8)) {
    pen.ball(petal % 2 ? C.PINK : C.BLUE, ...around(petal / 8, 16), 6);
  }
  pen.ball(C.GOLD, 0, 0, 7);
  pen.ring(C.STEEL, 0, 0, 26, 5);
};

export const wingedSun: Prop = (pen) => {
  for (const side of [-1, 1]) {
    for (const row of [2, 1, 0]) pen.limb(row % 2 ? C.BLUE : C.GOLD, 0, row * 4, side * (28 - row * 6), row * 6 - 7, 3);
  }
  pen.ball(C.GOLD, 0, 0, 10);
  pen.ball(C.RED, 0, 0, 7);
};

export const clown: Prop = (pen) => {
  for (const x of [-21, 21]) pen.ball(C.TOXIC, x, -4, 9);
  pen.ball(C.BONE, 0, 5, 21, 23);
  pen.shape(C.BLUE, -11, -14, 0, -31, 11, -14);
  for (const x of [-11, 6]) pen.grid(x, -6, '..k.. ..k.. kkkkk ..k.. ..k..', { k: C.BLUE[1] });
  pen.path(C.RED, 3.5, -12, 12, -6, 19, 6, 19, 12, 12);
  pen.ball(C.RED, 0, 6, 5);
};

export const graffiti =
  (...words: string[]): Prop =>
  (pen, variant) => {
    const [word, paint] = [words[variant % words.length] ?? '', variant % 2 ? C.TOXIC : C.PINK];
    for (const blot of times(5)) pen.ball(C.PURPLE[1], blot * 10 - 20, hash(blot, variant) * 6 - 3, 11, 12);
    letter(pen, word, C.INK, 1, -6, 3);
    letter(pen, word, paint[2], 0, -8, 3);
    for (const run of times(4)) pen.dot(paint[2], run * 11 - 18, 7, 1, 3 + Math.floor(hash(run, variant) * 10));
  };

/** Veins, roots or cracks, that fork as they go down. */
export const branches =
  (ramp: C.Ramp): Prop =>
  (pen, variant) => {
    const trunkAt = (y: number) => Math.sin(y / 9 + variant * 2) * 6;
    for (const twig of times(5)) {
      const [y, reach] = [twig * 9 - 24, (twig % 2 ? 1 : -1) * (12 + hash(twig, variant) * 10)];
      pen.path(ramp, 1.2, trunkAt(y), y, trunkAt(y) + reach * 0.6, y + 3, trunkAt(y) + reach, y + 13);
    }
    for (const step of times(14)) {
      const y = step * 4 - 28;
      pen.limb(ramp[2], trunkAt(y), y, trunkAt(y + 4), y + 4, 0.8 + Math.sin((step / 14) * Math.PI) * 2.2);
    }
  };

/** Something that was frozen into the wall. */
export const iceBlock =
  (contents: Prop): Prop =>
  (pen, variant) => {
    pen.shape(C.SNOW[0], -31, -10, -20, -24, 24, -22, 31, 4, 22, 23, -25, 21);
    contents(pen, variant);
    for (const x of [-20, -13, 16]) pen.path(C.WHITE, 0.6, x, -8, x + 8, -18);
  };
