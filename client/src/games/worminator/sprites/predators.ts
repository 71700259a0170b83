import * as C from '../art/colour.ts';
import { cycle } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, strideOf } from './actor-look.ts';
import { glareOf } from './robots.ts';
import { eye, lens } from './worm-parts.ts';

// What a worm has most cause to fear: birds, moles, flies and spiders.

function spiderLegs(pen: Pen, act: Act, ramp: C.Ramp, hipY: number, lag: number): void {
  const isAloft = act.phase === 'attack' || act.phase === 'leap';
  for (const side of [-1, 1]) {
    const step = strideOf(act, lag + side * 1.5) * 4;
    const [footX, footY] = isAloft ? [side * (23 - lag), -12 + lag * 2] : [side * (19 - lag * 3) + step, -1];
    pen.path(ramp, 1.3, side * 3, hipY, side * (14 - lag * 2), hipY - 13 + lag, footX, footY);
  }
}

function mound(pen: Pen, { frame }: Act, height: number): void {
  pen.dome(C.SOIL, 0, 0, 15, height + (frame % 2));
  for (const x of [-12, -3, 9]) pen.ball(C.TAN, x + (frame % 3), -height - cycle([0, 3, 1], frame + x + 12), 1.8);
}

function moleHead(pen: Pen, x: number, y: number, isDazed: boolean): void {
  pen.ball(C.PURPLE, x, y, 9, 8);
  pen.shape(C.PURPLE, x + 4, y - 4, x + 16, y + 1, x + 4, y + 5);
  pen.ball(C.PINK, x + 16, y, 3);
  pen.dot(C.WHITE, x + 9, y + 4, 3, 3);
  eye(pen, x + 1, y - 3, isDazed ? 'dead' : 'shut');
  pen.dome(C.GOLD, x - 1, y - 4, 9, 6);
  pen.ball(C.WHITE, x + 6, y - 8, 2.2);
}

export const PREDATORS = {
  stalker: {
    gibs: [C.IRON, C.RED, C.STEEL],
    draw(pen, act) {
      const y = act.phase === 'windUp' || act.phase === 'stunned' ? -6 : -14;
      spiderLegs(pen, act, C.IRON, y, 3);
      pen.ball(C.RED, -7, y - 2, 8, 6);
      pen.band(C.BONE, -9, y - 9, 2, 14);
      pen.ball(C.STEEL, 5, y, 7, 5.5);
      for (const x of [7, 11]) pen.shape(C.BONE, x - 2, y + 3, x + 1, y + 3, x + 1, y + 8);
      spiderLegs(pen, act, C.STEEL, y, 0);
      lens(pen, 8, y - 1, glareOf(act), act.phase === 'windUp' ? 3.4 : 2.4);
    },
  },
  earlyBird: {
    gibs: [C.BLUE, C.RUST, C.GOLD],
    draw(pen, { phase, frame }) {
      if (phase === 'stunned' || phase === 'attack') {
        const kick = phase === 'stunned' ? (frame % 2) * 3 : 0;
        pen.shape(C.BLUE, -4, -20, -20, -34 + kick, -12, -36, -1, -26);
        for (const x of [0, 5]) pen.path(C.GOLD[2], 0.8, -6, -14, -15 + kick, -13 + x - kick);
        pen.limb(C.RUST, -3, -19, 3, -12, 7);
        pen.shape(C.BLUE, 5, -16, -9, -31, 4, -27);
        pen.shape(C.GOLD, 5, -6, 12, -10, 16, 3);
        pen.ball(C.BLUE, 7, -10, 6);
        eye(pen, 6, -13, phase === 'stunned' ? 'dead' : 'fierce');
        return;
      }
      const tip = phase === 'windUp' ? -40 : cycle([-34, -27, -12, 0, -12, -27], frame);
      pen.shape(C.BLUE, -8, -14, -23, -16, -20, -11, -22, -6, -8, -8);
      pen.shape(C.IRON, 0, -15, 8, -15, 4, tip + 2);
      for (const x of [-2, 3]) pen.path(C.GOLD[2], 0.8, x, -5, x - 2, 0);
      pen.ball(C.RUST, 0, -11, 11, 7);
      pen.shape(C.GOLD, 13, -19, 26, phase === 'windUp' ? -8 : -15, 13, -12);
      pen.ball(C.BLUE, 10, -17, 6);
      eye(pen, 9, -21, 'fierce', C.RED[2]);
      pen.shape(phase === 'windUp' ? C.SNOW : C.BLUE, 4, -14, -8, -13, -16, tip, -3, tip + 3);
    },
  },
  gnat: {
    gibs: [C.TOXIC, C.SNOW],
    draw(pen, { phase, frame }) {
      const isAngry = phase === 'windUp' || phase === 'attack';
      for (const x of [-4, 1]) pen.ball(C.SNOW, x - (frame % 2) * 2, -12 + (frame % 2), 2.4, frame % 2 ? 2.2 : 3.6);
      pen.ball(isAngry ? C.FIRE : C.TOXIC, -2, -6, 5, 4);
      pen.band(C.IRON, -4, -11, 2, 10);
      pen.path(C.STEEL[3], 0.6, 5, -5, isAngry ? 12 : 9, -3);
      pen.ball(isAngry ? C.WHITE : C.RED[2], 4, -7, 2.6);
    },
  },
  mole: {
    gibs: [C.PURPLE, C.PINK, C.SOIL],
    draw(pen, act) {
      const { phase, frame } = act;
      if (phase === 'burrowed') {
        mound(pen, act, 7);
      } else if (phase === 'windUp') {
        moleHead(pen, (frame % 2) * 2 - 3, -13, false);
        mound(pen, act, 10);
      } else {
        const paw = phase === 'attack' ? -31 : -10 + strideOf(act) * 2;
        pen.path(C.PINK, 1, -12, -4, -18, -7);
        for (const side of [-1, 1]) pen.ball(C.PINK, side * 6 + strideOf(act, side * 1.5) * 2, -2, 4.5, 2);
        pen.ball(C.PURPLE, -2, -11, 12, 10);
        moleHead(pen, 2, -19, phase === 'stunned');
        pen.ball(C.PINK, 11, paw, 4);
        for (const claw of [-3, 0, 3]) pen.path(C.BONE[3], 0.8, 14, paw + claw, 19, paw + claw * 1.6);
      }
    },
  },
} satisfies Record<string, ActorLook>;
