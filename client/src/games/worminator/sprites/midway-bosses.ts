import * as C from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { cycle, times } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, strideOf, swayOf } from './actor-look.ts';
import { seeingStars } from './bosses.ts';
import { eye, mouth } from './worm-parts.ts';

function rotor(pen: Pen, { phase, frame }: Act): void {
  pen.post(C.STEEL, -19, -70, 4, 18);
  if (phase === 'stunned') pen.path(C.STEEL, 1.6, -44, -58, -33, -68, -17, -71, -1, -68, 8, -72);
  else {
    const span = cycle([38, 24, 10], frame);
    pen.dot(C.STEEL[1], -55, -72, 76, 1);
    pen.tube(C.STEEL, -17 - span, -73, span * 2, 3);
  }
  pen.ball(C.GOLD, -17, -72, 3.5);
}

/** The chair's foot is a rubber stamp, and the soft part to aim for. */
function rubberStamp(pen: Pen, { phase }: Act): void {
  const isInked = phase === 'windUp' || phase === 'leap';
  pen.post(C.STEEL, -4, -22, 8, 12);
  pen.shape(C.TAN, -22, -6, -14, -14, 14, -14, 22, -6);
  pen.box(isInked ? C.FIRE : C.RED, -26, -7, 52, 7, 1);
  for (const letter of times(6)) pen.dot(isInked ? C.WHITE : C.RED[0], letter * 8 - 22, -5, 5, 3);
}

function executive(pen: Pen, act: Act): void {
  const { phase, stage, frame } = act;
  const skin = cycle([C.FLESH, C.PINK, C.RED], stage);
  const isShouting = phase === 'roar' || phase === 'attack' || phase === 'windUp';
  for (const ring of times(4))
    pen.ball(skin, 28 - ring * 4, -14 - ring * 4 + swayOf(act, ring) * (3 - ring) * 0.6, 2.5 + ring);
  pen.ball(C.BLUE, 1, -35, 16, 13);
  for (const stripe of times(6)) pen.band(C.BLUE[3], stripe * 5 - 12, -48, 1, 26);
  pen.shape(C.SNOW, 2, -46, 14, -44, 11, -30);
  pen.shape(C.RED, 8, -44, 11, -44, 14 + stage * 2, -31, 10 + stage, -28);
  pen.at(5, phase === 'stunned' ? -49 : -53, () => {
    pen.ball(skin, 1, 5, 11, 6);
    pen.ball(skin, 0, -1, 10.5, 9);
    eye(pen, -2, -5, phase === 'stunned' ? 'dead' : 'fierce');
    pen.ring(C.GOLD, 7, -2, 3.4, 1.4);
    pen.dot(C.INK, 7, -3, 2, 2);
    mouth(pen, 2, 4, isShouting ? 'shout' : 'frown');
    pen.tube(C.SOIL, 8, 5, 9, 3);
    pen.dot(C.FIRE[2 + (frame % 2)] ?? 0, 17, 5, 2, 3);
    // The hat goes at the last stage.
    if (stage === 2) return;
    pen.post(C.IRON, -7 - stage * 2, -21, 13, 13);
    pen.band(C.RED, -7 - stage * 2, -13, 13, 3);
    pen.tube(C.IRON, -11 - stage * 2, -10, 21, 3);
  });
  const hand = phase === 'windUp' || phase === 'roar' ? { x: 25, y: -56 } : { x: phase === 'attack' ? 30 : 21, y: -34 };
  pen.limb(C.BLUE, 6, -38, hand.x - 2, hand.y + 2, 3.2);
  if (phase === 'windUp') pen.box(C.SNOW, hand.x - 2, hand.y - 12, 10, 12);
  pen.ball(skin, hand.x, hand.y, 3.4);
}

function pillbox(pen: Pen, { stage, phase }: Act): void {
  pen.dome(C.STEEL, -8, -14, 29, 27);
  pen.box(C.STEEL, -38, -19, 60, 8, 1);
  pen.dye(() => {
    for (const [x, y] of [
      [-26, -27],
      [-12, -19],
      [6, -21],
    ] as const)
      pen.ball(C.OLIVE, x, y, 7, 4);
    for (const crack of times(stage * 2)) {
      const x = crack * 11 - 28;
      pen.path(C.INK, 0.7, x, -36, x + 4, -29, x, -24, x + 3, -18);
    }
  });
  pen.box(C.INK, -4, -30, 20, 5, 1);
  if (phase === 'windUp') pen.dot(C.FIRE[3], -2, -29, 16, 3);
  star(pen, -20, -26, 5);
  // The hole in its roof, which is what a shot from above finds.
  pen.ball(C.INK, -9, -39, 11, 3.5);
  pen.ball(C.PINK, -9, -40, 8, 3.5);
}

function pincer(pen: Pen, shell: C.Ramp, x: number, y: number, size: number, gape: number): void {
  pen.path(shell, 2.6, 16, -12, x - size, y + 5, x - size / 2, y);
  pen.shape(shell, x - 2, y + 1, x + size * 1.5, y + gape, x + size / 2, y + size * 0.8);
  pen.ball(shell, x, y - 1, size, size * 0.75);
  pen.shape(shell, x, y - size * 0.8, x + size * 1.2, y - size / 2 - gape, x + size * 1.8, y - gape, x + size / 2, y);
  pen.dot(C.BONE[3], x + size * 1.5, y - gape - 1, 2, 2);
}

function crab(pen: Pen, act: Act): void {
  const { phase, stage, frame } = act;
  const shell = cycle([C.RUST, C.FIRE, C.RED], stage);
  const isRaised = phase === 'windUp' || phase === 'roar' || phase === 'leap';
  const kick = (lag: number) => (phase === 'stunned' ? swayOf(act, lag) : strideOf(act, lag));
  pincer(pen, shell, 24, isRaised ? -40 : -25, 6, isRaised ? 4 : 1);
  pen.ball(C.TAN, -2, -11, 26, 7);
  for (const leg of times(5)) {
    const x = leg * 11 - 28;
    pen.path(shell, 2, x + 4, -12, x - 3 + kick(leg * 2) * 3, -9, x - 4 + kick(leg * 2) * 5, -1.5);
  }
  pillbox(pen, act);
  pen.ball(shell, 19, -15, 10, 8);
  for (const x of [16, 24]) {
    pen.limb(shell, x, -20, x + 1, -29, 1.4);
    eye(pen, x - 1, -35, phase === 'stunned' ? 'dead' : 'fierce');
  }
  mouth(pen, 21, -16, phase === 'attack' || phase === 'roar' ? 'shout' : 'fangs');
  pincer(pen, shell, 33, isRaised ? -26 : -9, 8, isRaised || phase === 'charge' ? 3 + (frame % 2) * 3 : 1);
}

/** All that shows of it underground is a heap of sand and its eyes. */
function mound(pen: Pen, act: Act): void {
  for (const heap of times(5))
    pen.dome(C.TAN, heap * 14 - 28, 0, 11, 11 - Math.abs(heap - 2) * 3 + swayOf(act, heap * 2) * 2);
  for (const x of [-4, 4]) {
    pen.limb(C.RUST, x, -9, x + 1, -16, 1.4);
    eye(pen, x - 1, -22, 'fierce');
  }
}

export const MIDWAY_BOSSES = {
  chairworm: {
    gibs: [C.RED, C.BLUE, C.GOLD],
    draw(pen, act) {
      rotor(pen, act);
      rubberStamp(pen, act);
      pen.box(C.RED, -27, -58, 15, 38, 4);
      for (const stud of times(3)) pen.dot(C.GOLD[2], -22, stud * 9 - 51, 2, 2);
      pen.box(C.RED, -24, -26, 44, 8, 2);
      executive(pen, act);
      pen.box(C.SOIL, -16, -31, 18, 4, 1);
      if (act.phase === 'stunned') seeingStars(pen, act, 5, -74);
    },
  },
  beachmaster: {
    gibs: [C.RUST, C.STEEL, C.TAN],
    draw(pen, act) {
      if (act.phase === 'burrowed') mound(pen, act);
      else if (act.phase !== 'stunned') crab(pen, act);
      else {
        pen.at(0, -40, () => pen.turned(0.5, () => crab(pen, act)));
        seeingStars(pen, act, 0, -52);
      }
    },
  },
} satisfies Record<string, ActorLook>;
