import * as C from '../art/colour.ts';
import { times } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';
import { trefoil } from '../scenery/landmarks.ts';
import { type Act, type ActorLook, kickOf, strideOf } from './actor-look.ts';
import { star } from './guns.ts';
import { scientistHead } from './rebels.ts';
import { glareOf, hazardBand, leg } from './robots.ts';
import { lens } from './worm-parts.ts';

function dazed(pen: Pen, { phase, frame }: Act, x: number, y: number): void {
  if (phase !== 'stunned') return;
  for (const turn of [0, 2, 4])
    star(pen, x + Math.cos((frame + turn * 1.05) * 1.05) * 16, y + Math.sin(frame + turn) * 3, 4);
}

export const BOSSES = {
  warMachine: {
    gibs: [C.OLIVE, C.STEEL, C.FIRE],
    draw(pen, act) {
      const { phase, stage, frame } = act;
      const crouch =
        phase === 'stunned' ? 14 : phase === 'windUp' ? 9 : phase === 'leap' ? -5 : Math.abs(strideOf(act)) * 3;
      const armour = [C.OLIVE, C.RUST, C.RED][stage] ?? C.RED;
      const jaw = phase === 'roar' || phase === 'charge' ? 7 : 0;
      leg(pen, C.IRON, 18, -34 + crouch, strideOf(act, 3) * 11, strideOf(act, 4.5) * 7, 6.5);
      pen.at(phase === 'charge' ? 5 : 0, crouch, () => {
        for (const [x, top] of [
          [-40, -88],
          [-30, -94],
        ] as const) {
          if (stage > 0) pen.shape(C.FIRE, x, top, x + 4, top - 7 - ((frame + x) % 3) * 3 - stage * 3, x + 8, top);
          pen.post(C.IRON, x, top, 8, 30);
          pen.post(C.STEEL, x - 1, top, 10, 3);
        }
        pen.dome(C.CYAN[0], 4, -70, 20, 26);
        pen.at(4, -79, () => scientistHead(pen));
        pen.path(C.CYAN[3], 0.8, -12, -78, -9, -86, -3, -92);
        if (stage > 1) pen.path(C.CYAN[3], 0.5, 14, -91, 11, -86, 17, -83, 15, -78);
        pen.shape(C.IRON, 8, -40, 47, -38 + jaw, 42, -27 + jaw, 8, -27);
        for (const tooth of times(4))
          pen.shape(C.BONE, 20 + tooth * 7, -36 + jaw, 23 + tooth * 7, -43 + jaw, 26 + tooth * 7, -36 + jaw);
        pen.shape(armour, -44, -64, -34, -72, 32, -72, 46, -58, 46, -43, 14, -43, 8, -29, -36, -29, -44, -40);
        for (const rivet of times(8)) pen.dot(armour[3], -34 + rivet * 9, -68, 2, 2);
        hazardBand(pen, -35, -36, 42, 5);
        trefoil(pen, -31, -52, 7);
        lens(pen, 33, -60, glareOf(act), 4);
        for (const crack of times(stage * 2))
          pen.path(armour[0], 0.7, -20 + crack * 13, -71, -16 + crack * 13, -65, -19 + crack * 13, -60);
        pen.at(kickOf(act) * 2, 0, () => {
          pen.tube(C.STEEL, -4, -53, 44, 10);
          pen.tube(C.IRON, 38, -55, 12, 14);
          pen.ball(C.STEEL, -6, -49, 12);
          pen.ring(C.IRON, -6, -49, 5, 3);
        });
        dazed(pen, act, 4, -100);
      });
      leg(pen, C.STEEL, -18, -30 + crouch, strideOf(act) * 11, strideOf(act, 1.5) * 7, 6.5);
    },
  },
  phantom: {
    gibs: [C.PURPLE, C.STEEL, C.CYAN],
    draw(pen, act) {
      const { phase, stage, frame } = act;
      const energy = [C.CYAN, C.PINK, C.FIRE][stage] ?? C.FIRE;
      const isRaised = phase === 'windUp' || phase === 'roar';
      const sway = (lag: number) => Math.sin(((frame + lag) / 3) * Math.PI);
      const claw = (ramp: C.Ramp, x: number, y: number) => {
        pen.path(ramp, 3, Math.sign(x) * 18, -56, x * 0.9, y + 12, x, y);
        for (const finger of [-6, 0, 6]) pen.path(ramp, 1.5, x, y, x + 6, y + finger, x + 12, y + finger * 0.7 + 2);
        if (isRaised) pen.ball(energy[3], x + 12, y, 4 + (frame % 2));
      };
      for (const cable of times(6)) {
        const x = cable * 9 - 23;
        pen.path(
          cable % 2 ? C.IRON : C.STEEL,
          2,
          x * 0.5,
          -34,
          x + sway(cable) * 3,
          -16,
          x * 1.3 + sway(cable + 2) * 5,
          -4,
        );
        pen.ball(energy, x * 1.3 + sway(cable + 2) * 5, -3, 2.6);
      }
      pen.at(0, phase === 'stunned' ? 8 : sway(0) * 2, () => {
        claw(C.IRON, -40, isRaised ? -76 : -46);
        pen.shape(
          C.PURPLE,
          -30,
          -68,
          26,
          -68,
          24,
          -24,
          15,
          -31,
          7,
          -18,
          -2,
          -30,
          -12,
          -17,
          -19,
          -29,
          -32,
          -20 + sway(1) * 3,
        );
        for (const rib of times(3)) pen.box(C.STEEL, -16 + rib * 2, -56 + rib * 7, 34 - rib * 4, 4, 1);
        pen.ball(C.INK, 2, -46, 9);
        pen.ball(energy, 2, -46, 7);
        for (const side of [-1, 1]) {
          pen.shape(C.STEEL, side * 20, -66, side * 36, -80, side * 30, -60);
          pen.ball(C.IRON, side * 22, -62, 10, 7);
          pen.path(C.STEEL, 2, 2 + side * 11, -88, 2 + side * 19, -94, 2 + side * 18, -102);
        }
        const jaw = phase === 'roar' || phase === 'attack' ? 5 : 0;
        pen.box(C.INK, -6, -70, 20, 8 + jaw);
        pen.box(C.STEEL, -8, -64 + jaw, 23, 6, 2);
        pen.ball(C.STEEL, 2, -81, 17, 15);
        for (const tooth of times(5)) pen.dot(C.WHITE, -5 + tooth * 4, -68, 3, 4);
        for (const x of [-4, 11]) {
          pen.ball(C.INK, x, -80, 5.5);
          pen.ball(phase === 'stunned' ? C.IRON[2] : energy[isRaised ? 3 : 2], x + 1, -79, 3);
        }
        pen.path(C.STEEL[0], 1.2, -11, -87, 3, -82, 17, -87);
        for (const crack of times(stage * 2))
          pen.path(energy[2], 0.6, -8 + crack * 6, -94, -5 + crack * 6, -90, -7 + crack * 6, -87);
        claw(C.STEEL, phase === 'attack' ? 42 : 34, isRaised ? -76 : -42);
        dazed(pen, act, 2, -104);
      });
    },
  },
} satisfies Record<string, ActorLook>;
