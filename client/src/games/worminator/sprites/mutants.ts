import * as C from '../art/colour.ts';
import { trefoil } from '../art/emblems.ts';
import { cycle, times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, strideOf } from './actor-look.ts';
import { eye, mouth, type Pose, tail } from './worm-parts.ts';

/** A flat, jointed body that sways, up to the head at x, y. */
function tapeworm(pen: Pen, act: Act, x: number, y: number): void {
  for (const joint of times(3)) {
    pen.box(
      C.BONE,
      -17 + joint * 5,
      -4 - joint - Math.max(0, Math.round(strideOf(act, joint * 2) * 2)),
      6,
      4 + joint,
      1,
    );
  }
  for (const joint of times(4))
    pen.box(C.BONE, -4 + Math.round(strideOf(act, joint) + (x * joint) / 5), -5 - joint * 5, 9, 5, 1);
  for (const hook of [-4, 0, 4]) pen.shape(C.RED, x + hook - 2, y - 4, x + hook * 1.5, y - 10, x + hook + 2, y - 4);
  pen.ball(C.BONE, x, y, 7, 6);
}

export const MUTANTS = {
  gumdrop: {
    gibs: [C.RED, C.PINK],
    draw(pen, act) {
      const squash = Math.round(strideOf(act) * 1.4);
      pen.dome(C.RED, 0, 0, 14 + squash, 16 - squash);
      pen.box(C.RED, -15 - squash, -3, 30 + squash * 2, 3, 1);
      for (const [x, y] of [
        [-8, -7],
        [-4, -12],
        [-10, -4],
        [-3, -6],
      ] as const)
        pen.dot(C.TOXIC[3], x, y + Math.max(0, squash));
      eye(pen, 1, -12 + squash, 'fierce');
      eye(pen, 7, -10 + squash, 'round');
      mouth(pen, 3, -4, 'fangs');
    },
  },
  nuclearWorm: {
    gibs: [C.TOXIC, C.GOLD],
    draw(pen, { frame }) {
      const pose: Pose = { stance: 'walk', frame };
      pen.at(3, 0, () => tail(pen, pose, C.TOXIC));
      pen.shape(C.RED, -14, -9, -10, -16, -2, -16, 2, -9);
      pen.limb(C.IRON, -6, -17, -6, -27, 6.5);
      trefoil(pen, -7, -22, 5);
      pen.dot(frame < 3 ? C.WHITE : C.RED[2], -8, -36, 3, 3);
      pen.limb(C.TOXIC, 3, -5, 5, -18, 4.5);
      pen.ball(C.TOXIC, 6, -22 + (frame % 2), 7, 6.5);
      eye(pen, 4, -28, 'round', C.RED[2]);
      eye(pen, 9, -26, 'round', C.RED[2]);
      mouth(pen, 6, -20, 'shout');
    },
  },
  spearTapeworm: {
    gibs: [C.BONE, C.RED],
    draw(pen, act) {
      tapeworm(pen, act, 3, -24);
      eye(pen, 4, -28, 'fierce');
      mouth(pen, 4, -21, 'fangs');
      pen.at(act.phase === 'windUp' ? -10 : act.phase === 'attack' ? 6 : strideOf(act) * 2, 0, () => {
        pen.tube(C.SOIL, -10, -14, 26, 2);
        pen.shape(C.STEEL, 14, -17, 23, -13, 14, -9);
        pen.dot(C.RED[2], 12, -15, 2, 6);
      });
    },
  },
  eggTapeworm: {
    gibs: [C.BONE, C.PURPLE],
    draw(pen, act) {
      const swelling = act.phase === 'windUp' ? 2 : 0;
      for (const [x, y] of [
        [-13, -12],
        [-7, -18],
        [-6, -10],
      ] as const)
        pen.ball(C.PURPLE, x, y, 5, 5.5);
      tapeworm(pen, act, 2 - swelling, -24);
      pen.ball(C.PINK, 5, -20, 3 + swelling * 1.5);
      pen.tube(C.PINK, 7, -24, 6, 4);
      pen.ball(C.PINK, 13, -22, 1.6, 3.5);
      eye(pen, 1 - swelling, -29, 'round');
    },
  },
  wermaid: {
    gibs: [C.CYAN, C.FLESH, C.RED],
    draw(pen, act) {
      const wave = (ring: number) => -12 + strideOf(act, ring) * (4 - ring * 0.7);
      pen.shape(C.BLUE, -16, wave(0), -26, wave(0) - 9, -23, wave(0), -26, wave(0) + 9);
      for (const ring of times(5)) pen.ball(C.CYAN, -15 + ring * 5, wave(ring), 4 + ring / 2, 2.5 + ring);
      for (const lock of times(3))
        pen.path(C.RED, 2.4, 12, -27 + lock * 3, 3, -28 + lock * 4, -4, -25 + lock * 3 + strideOf(act, lock) * 2);
      pen.ball(C.FLESH, 13, -20, 8, 7.5);
      pen.dome(C.RED, 11, -23, 8, 6);
      eye(pen, 15, -23, 'fierce');
      mouth(pen, 14, -17, 'fangs');
      pen.grid(
        4,
        -10,
        '.................g.ggg .................gg... gggggggggggggggggggggg .................gg... .................g.ggg',
        {
          g: C.GOLD[2],
        },
      );
    },
  },
  blueSlime: {
    gibs: [C.BLUE, C.CYAN],
    draw(pen, { phase, frame }) {
      const stretch = phase === 'windUp' ? -5 : phase === 'attack' ? 3 : cycle([0, 1, 0, -1], frame / 1.5);
      const top = -22 - stretch;
      pen.shape(C.BLUE, -6, top + 7, -2, top - 4, 6, top + 7);
      pen.ball(C.BLUE, 0, top / 2 + 1, 12 - stretch * 0.7, -top / 2 - 1);
      for (const x of [-3, 4]) eye(pen, x, Math.round(top / 2) - 3, x < 0 ? 'fierce' : 'round');
      mouth(pen, 0, Math.round(top / 2) + 4, 'fangs');
    },
  },
  greenSlime: {
    gibs: [C.TOXIC],
    draw(pen, act) {
      for (const [lump, height] of [13, 22, 28, 31, 25].entries()) {
        pen.dome(C.TOXIC, lump * 16 - 34, 0, 16, height + Math.round(strideOf(act, lump) * 1.5));
      }
      pen.dye(() => {
        for (const bubble of times(7))
          pen.ring(C.TOXIC[1], hash(bubble) * 64 - 38, -4 - ((bubble * 5 + act.frame * 2) % 14), 2, 1);
        pen.path(C.BONE[2], 1, -22, -8, -12, -12);
        pen.ball(C.BONE[2], -2, -14, 4);
        pen.grid(-4, -15, 'k.k k.k', { k: C.TOXIC[0] });
      });
      for (const [x, y] of [
        [21, -24],
        [33, -20],
        [12, -27],
      ] as const)
        eye(pen, x, y, 'round', C.RED[2]);
      pen.box(C.INK, 22, -11, 21, 8, 2);
      for (const x of [25, 30, 35, 40]) pen.shape(C.BONE[3], x - 2, -11, x + 2, -11, x, -5);
    },
  },
  fireworm: {
    gibs: [C.FIRE],
    draw(pen, { frame }) {
      const lick = (frame % 2) * 4;
      pen.shape(C.RED[2], -7, -6, -7, -17 + lick, -3, -13, 0, -23 + lick / 2, 3, -13, 7, -14 - lick, 7, -6);
      pen.shape(C.FIRE[2], -4, -8, 0, -18 + lick / 2, 4, -8);
      pen.ball(C.RED, 0, -6, 6.5, 6);
      pen.grid(-4, -9, 'kk....kk wkk..kkw www..www ........ kkkkkkkk kwkwwkwk', { k: C.INK, w: C.FIRE[3] });
    },
  },
} satisfies Record<string, ActorLook>;
