import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { hazardBand } from '../art/emblems.ts';
import { cycle, times } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, kickOf, strideOf } from './actor-look.ts';
import { lens, WALK_FRAMES } from './worm-parts.ts';

/** Dark when shut off, and white-hot just before a shot. */
export function glareOf({ phase }: Act): C.Ramp {
  return phase === 'off' || phase === 'stunned' ? C.IRON : phase === 'windUp' ? C.SNOW : C.RED;
}

export function treads(pen: Pen, half: number, height: number, roll: number): void {
  const radius = height / 2;
  pen.limb(C.IRON, radius - half, -radius, half - radius, -radius, radius);
  for (let x = radius - half + (roll % 3) * 2; x < half - radius; x += 6) {
    pen.dot(C.STEEL[2], Math.round(x), -height, 2, 1);
    pen.dot(C.STEEL[1], Math.round(-x) - 2, -1, 2, 1);
  }
  const wheels = Math.round((half * 2) / height);
  for (const wheel of times(wheels)) {
    const x = radius - half + (wheel * (half - radius) * 2) / (wheels - 1);
    pen.ball(C.STEEL, x, -radius, radius - 2.2);
    const [hubX, hubY] = around(roll / WALK_FRAMES, 1.5, x, -radius);
    pen.dot(C.INK, Math.round(hubX) - 1, Math.round(hubY) - 1, 2, 2);
  }
}

/** Two rods and a foot, from a hip. `size` is the thigh's radius. */
export function leg(
  pen: Pen,
  ramp: C.Ramp,
  hipX: number,
  hipY: number,
  step: number,
  lift: number,
  size: number,
): void {
  const [footX, footY] = [Math.round(hipX + step), -Math.max(0, Math.round(lift))];
  const [kneeX, kneeY] = [(hipX + footX) / 2 - size * 1.5, (hipY + footY) / 2];
  pen.limb(ramp, kneeX, kneeY, footX, footY - size, size * 0.75);
  pen.limb(ramp, hipX, hipY, kneeX, kneeY, size);
  pen.box(
    ramp,
    footX - Math.round(size * 1.5),
    footY - Math.ceil(size * 1.3),
    Math.round(size * 4),
    Math.ceil(size * 1.3),
    size > 2 ? 1 : 0,
  );
}

const METAL = [C.STEEL, C.IRON, C.FIRE] as const;

export const ROBOTS = {
  runner: {
    gibs: [C.GOLD, C.IRON],
    draw(pen, act) {
      leg(pen, C.IRON, 0, -11, strideOf(act, 3) * 6, strideOf(act, 4.5) * 5, 1.6);
      // It rocks back to wind up, and runs with its head down.
      const lean = act.phase === 'windUp' ? -4 : act.phase === 'attack' ? 4 : 0;
      pen.at(lean, Math.abs(lean) - Math.abs(strideOf(act)) * 2, () => {
        pen.shape(C.RED, -3, -20, -10, -26, 2, -23);
        pen.shape(C.STEEL, 5, -19, 12, -15, 5, -13);
        pen.ball(C.GOLD, 0, -16, 7, 7);
        lens(pen, 3, -17, glareOf(act));
      });
      leg(pen, C.STEEL, 0, -10, strideOf(act) * 6, strideOf(act, 1.5) * 5, 1.6);
    },
  },
  dog: {
    gibs: METAL,
    draw(pen, act) {
      const gape = act.phase === 'windUp' ? 5 : 0;
      for (const x of [-9, 5]) leg(pen, C.IRON, x, -10, strideOf(act, 3 + x) * 4, strideOf(act, 4.5 + x) * 3, 1.5);
      pen.path(C.STEEL, 0.9, -12, -15, -16, -22 + (act.frame % 2) * 2);
      pen.box(C.STEEL, -14, -18, 21, 10, 2);
      for (const x of [-9, -6, -3]) pen.dot(C.STEEL[0], x, -15, 1, 4);
      for (const x of [-10, 3]) leg(pen, C.STEEL, x, -10, strideOf(act, x) * 4, strideOf(act, 1.5 + x) * 3, 1.5);
      pen.at(act.phase === 'attack' ? 5 : -gape / 2, act.phase === 'attack' ? 3 : 0, () => {
        pen.box(C.RED, 2, -20, 4, 11);
        pen.shape(C.IRON, 4, -22, 4, -29, 10, -22);
        pen.shape(C.IRON, 6, -15, 18, -13 + gape, 17, -10 + gape, 6, -11);
        pen.box(C.STEEL, 4, -23, 10, 9, 1);
        pen.box(C.STEEL, 12, -19, 7, 5);
        pen.grid(11, -14, 'w.w.w.w w.w.w.w', { w: C.WHITE });
        lens(pen, 10, -19, glareOf(act), 1.5);
      });
    },
  },
  probe: {
    gibs: METAL,
    draw(pen, act) {
      const blade = cycle([12, 7, 3], act.frame);
      pen.post(C.IRON, -1, -25, 2, 5);
      pen.dot(C.STEEL[3], -blade, -26, blade * 2, 1);
      for (const x of [-6, 0, 6]) pen.path(C.IRON, 0.9, x, -6, x * 1.4, -2, x, 1);
      pen.ball(C.STEEL, 0, -12, 10, 9);
      pen.band(C.BLUE, -11, -13, 22, 3);
      lens(pen, 4, -12, glareOf(act), 3.5);
    },
  },
  smallTurret: {
    gibs: METAL,
    draw(pen, act) {
      pen.at(kickOf(act), act.phase === 'off' ? 2 : 0, () => {
        pen.tube(C.IRON, 4, -12, 13, 4);
        pen.tube(C.RED, 14, -13, 3, 6);
      });
      pen.dome(C.STEEL, -3, -4, 11, 12);
      lens(pen, 0, -9, glareOf(act));
      hazardBand(pen, -15, -4, 26, 4);
    },
  },
  mortarTurret: {
    gibs: METAL,
    draw(pen, act) {
      pen.at(kickOf(act), -kickOf(act), () => {
        pen.limb(C.IRON, 0, -12, 13, -25, 7);
        pen.limb(C.GOLD, 12, -33, 22, -23, 2.4);
      });
      pen.dome(C.OLIVE, -4, -5, 16, 17);
      lens(pen, -2, -12, glareOf(act), 3);
      hazardBand(pen, -23, -5, 42, 5);
    },
  },
  bigTurret: {
    gibs: METAL,
    draw(pen, act) {
      pen.shape(C.IRON, -16, -4, -9, -16, 5, -16, 12, -4);
      pen.at(kickOf(act), 0, () => {
        if (act.phase !== 'attack') pen.ball(C.RED, 23, -22, 5, 3.5);
        pen.tube(C.STEEL, 4, -27, 18, 10);
        pen.tube(C.IRON, 19, -28, 4, 12);
        pen.box(C.RUST, -23, -32, 30, 19, 3);
        for (const x of [-18, -15, -12]) pen.dot(C.RUST[0], x, -27, 1, 9);
        lens(pen, -2, -23, glareOf(act), 3.5);
      });
      hazardBand(pen, -22, -5, 40, 5);
    },
  },
  decimater: {
    gibs: [C.PURPLE, C.STEEL, C.TOXIC],
    draw(pen, act) {
      pen.at(act.phase === 'windUp' ? -2 : 0, act.phase === 'move' ? act.frame % 2 : 0, () => {
        pen.limb(C.TOXIC, -17, -39, -17, -22, 6);
        pen.dot(C.TOXIC[3], -16, -24 - act.frame * 3, 2, 2);
        for (const y of [-43, -21]) pen.post(C.IRON, -23, y, 12, 4);
        pen.shape(C.PURPLE, -13, -36, 13, -36, 8, -11, -8, -11);
        pen.shape(C.STEEL, -8, -44, -10, -52, -2, -46);
        pen.dome(C.STEEL, 1, -35, 11, 13);
        pen.dot(C.INK, 0, -42, 11, 5);
        pen.dot(glareOf(act)[2], 3, -41, 7, 3);
        pen.at(kickOf(act), 0, () => {
          pen.tube(C.IRON, 0, -26, 21, 8);
          pen.shape(C.STEEL, 18, -25, 25, -29, 25, -15, 18, -19);
          pen.dot(C.TOXIC[act.phase === 'windUp' ? 3 : 2], 6, -23, 10, 2);
          pen.ball(C.PURPLE, -2, -26, 7);
        });
      });
      treads(pen, 22, 12, act.phase === 'move' ? act.frame : 0);
    },
  },
  giantRobot: {
    gibs: [C.RED, C.STEEL, C.IRON],
    draw(pen, act) {
      leg(pen, C.IRON, 6, -25, strideOf(act, 3) * 8, strideOf(act, 4.5) * 5, 4.5);
      pen.at(act.phase === 'windUp' ? -3 : 0, Math.abs(strideOf(act)) * 2, () => {
        for (const x of [-24, -17]) pen.post(C.IRON, x, -64 - x / 3 - 8, 5, 16);
        pen.box(C.IRON, -12, -30, 24, 10, 2);
        pen.shape(C.RED, -27, -54, 22, -54, 14, -27, -17, -27);
        pen.box(C.STEEL, -6, -66, 21, 15, 3);
        pen.dot(C.INK, 0, -62, 15, 5);
        pen.dot(glareOf(act)[2], 3 + (act.frame % 3) * 2, -61, 7, 3);
        for (const x of [3, 6, 9, 12]) pen.dot(C.STEEL[0], x, -55, 1, 3);
        pen.at(kickOf(act), 0, () => {
          for (const y of act.phase === 'attack' ? [] : [-46, -40, -34]) pen.ball(C.GOLD, 29, y, 5, 2.4);
          pen.limb(C.IRON, -12, -46, 4, -38, 5);
          pen.box(C.STEEL, 4, -50, 25, 20, 2);
          hazardBand(pen, 21, -49, 5, 18);
        });
        pen.ball(C.STEEL, -14, -48, 10, 9);
        pen.dot(C.STEEL[0], -15, -49, 3, 3);
      });
      leg(pen, C.STEEL, -6, -24, strideOf(act) * 8, strideOf(act, 1.5) * 5, 4.5);
    },
  },
} satisfies Record<string, ActorLook>;
