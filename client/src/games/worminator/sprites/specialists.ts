import * as C from '../art/colour.ts';
import type { Pen } from '../art/pen.ts';
import type { ActorLook } from './actor-look.ts';
import { soldier } from './rebels.ts';
import { lens } from './worm-parts.ts';

// Rebels with one job each, who wear it where it can be seen.

function cross(pen: Pen, colour: C.Colour, x: number, y: number): void {
  pen.dot(colour, x - 1, y - 3, 2, 6);
  pen.dot(colour, x - 3, y - 1, 6, 2);
}

export const SPECIALISTS = {
  shieldRebel: soldier({
    skin: C.TAN,
    uniform: C.BLUE,
    bulk: 1,
    headgear(pen) {
      pen.dome(C.BLUE, -0.5, -2, 9.5, 8);
      pen.box(C.CYAN, 1, -5, 9, 2);
    },
    gun() {},
    front(pen, { phase }) {
      if (phase === 'stunned') {
        pen.box(C.STEEL, 2, -6, 28, 6, 2);
        pen.band(C.GOLD, 12, -6, 7, 6);
        return;
      }
      pen.at(phase === 'windUp' ? -5 : phase === 'attack' ? 4 : 0, 0, () => {
        pen.box(phase === 'windUp' ? C.SNOW : C.STEEL, 9, -38, 11, 38, 3);
        pen.band(C.GOLD, 9, -18, 11, 6);
        pen.dot(C.INK, 12, -31, 6, 3);
        pen.shape(C.IRON, 19, -19, 25, -15, 19, -11);
      });
    },
  }),
  sniper: soldier({
    skin: C.TAN,
    uniform: C.GRASS,
    bulk: -2,
    pack(pen) {
      pen.shape(C.GRASS, -3, -28, -12, -22, -10, -18, -19, -12, -15, -9, -22, 0, -2, 0);
    },
    headgear(pen) {
      pen.shape(C.GRASS, -10, 4, -9, -8, -13, -17, -1, -11, 9, -5, -2, -3, -4, 6);
      lens(pen, 5, -1, C.RED, 2);
    },
    gun(pen, { phase }) {
      pen.shape(C.SOIL, -8, -2, 4, -3, 4, 2, -8, 4);
      pen.tube(C.IRON, 2, -3, 26, 3);
      pen.tube(C.IRON, 25, -4, 4, 5);
      pen.tube(C.STEEL, 5, -7, 9, 3);
      pen.dot(phase === 'windUp' ? C.WHITE : C.RED[2], 14, -7, 2, 3);
    },
  }),
  medic: soldier({
    skin: C.FLESH,
    uniform: C.SNOW,
    bulk: -1,
    pack(pen) {
      pen.path(C.STEEL[2], 0.7, -19, -20, -19, -46);
      pen.box(C.SNOW, -18, -47, 13, 10);
      cross(pen, C.GRASS[2], -12, -42);
      pen.limb(C.TOXIC, -13, -21, -13, -13, 6);
      pen.band(C.SNOW, -19, -18, 12, 3);
    },
    headgear(pen) {
      pen.box(C.SNOW, -6, -10, 13, 6, 1);
      pen.box(C.CYAN, 1, 2, 8, 5, 1);
    },
    gun(pen, { phase }) {
      pen.tube(C.SNOW, -1, -2, 9, 5);
      pen.tube(phase === 'windUp' || phase === 'attack' ? C.TOXIC : C.GRASS, 2, -1, 5, 3);
      pen.dot(C.STEEL[3], 8, 0, 5, 1);
    },
  }),
  grenadier: soldier({
    skin: C.TAN,
    uniform: C.RUST,
    bulk: 2,
    pack(pen) {
      for (const [x, y] of [
        [-17, -15],
        [-11, -17],
      ] as const)
        pen.ball(C.OLIVE, x, y, 3.6);
      pen.box(C.SOIL, -22, -14, 14, 10, 1);
    },
    headgear(pen) {
      pen.box(C.IRON, -8, -23, 15, 19, 4);
      pen.path(C.RED, 1.6, 7, -10, 9, -22);
      pen.band(C.GOLD, -8, -6, 16, 2);
    },
    gun() {},
    front(pen, { phase }) {
      const [x, y] = phase === 'windUp' ? [-16, -34] : phase === 'attack' ? [16, -27] : [11, -13];
      pen.limb(C.TAN, 1, -15, x, y + 2, 1.8);
      if (phase === 'attack') return;
      pen.ball(C.OLIVE, x, y, 4);
      pen.ball(phase === 'windUp' ? C.WHITE : C.STEEL[2], x, y - 5, phase === 'windUp' ? 2.4 : 1.4);
    },
  }),
  sapper: soldier({
    skin: C.BONE,
    uniform: C.FIRE,
    bulk: -3,
    headgear(pen) {
      pen.band(C.FIRE, -9, -6, 18, 3);
    },
    gun() {},
    front(pen, { phase, frame }) {
      const isLit = phase === 'windUp';
      pen.path(C.BONE, 1.4, -3, -16, -10, -26, -7, -34);
      pen.ball(isLit ? C.RED : C.IRON, 0, -41, isLit ? 12 + frame / 3 : 11);
      pen.dot(C.WHITE, -5, -47, 3, 2);
      pen.path(C.BONE[1], 0.8, -8, -49, -12, -54, -16, -52);
      pen.ball(isLit ? C.WHITE : C.FIRE[2], -16, -52, (isLit ? 3 : 1.4) + (frame % 2));
    },
  }),
} satisfies Record<string, ActorLook>;
