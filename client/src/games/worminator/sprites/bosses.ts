import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { hazardBand, star, trefoil } from '../art/emblems.ts';
import { cycle, times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, kickOf, strideOf, swayOf } from './actor-look.ts';
import { scientistHead } from './rebels.ts';
import { glareOf, leg } from './robots.ts';
import { WALK_FRAMES } from './worm-parts.ts';

/** How far the War Machine's hull sinks on its legs. */
const CROUCH: Partial<Record<Act['phase'], number>> = { stunned: 14, windUp: 9, leap: -5 };

export function seeingStars(pen: Pen, { frame }: Act, x: number, y: number): void {
  for (const third of times(3)) {
    const [across, down] = around(frame / WALK_FRAMES + third / 3, 1);
    star(pen, x + across * 16, y + down * 3, 4);
  }
}

function exhausts(pen: Pen, { stage, frame }: Act): void {
  for (const pipe of [0, 1]) {
    const [x, top] = [pipe * 10 - 42, -84 - pipe * 8];
    const flame = stage * 6 + ((frame + pipe) % 3) * 3;
    if (stage > 0) pen.shape(C.FIRE[1], x - 1, top, x + 3, top - flame - 4, x + 9, top);
    if (stage > 0) pen.shape(C.FIRE[3], x + 1, top, x + 4, top - flame / 2 - 3, x + 7, top);
    pen.post(C.IRON, x, top, 8, 30);
    pen.post(C.RUST, x - 1, top, 10, 4);
  }
}

function cockpit(pen: Pen, { stage }: Act): void {
  pen.dome(C.CYAN[0], 2, -72, 19, 25);
  pen.at(2, -82, () => scientistHead(pen));
  pen.path(C.CYAN[3], 0.8, -13, -80, -10, -88, -4, -93);
  if (stage > 1) pen.path(C.CYAN[3], 0.5, 12, -92, 9, -87, 15, -84, 13, -79);
  pen.tube(C.GOLD, -19, -75, 42, 5);
}

/** A shark's head in plate, that loses more of it at each stage. */
function hull(pen: Pen, act: Act): void {
  const armour = cycle([C.OLIVE, C.RUST, C.RED], act.stage);
  const gape = act.phase === 'roar' || act.phase === 'charge' ? 8 : 1;
  pen.ball(act.phase === 'roar' ? C.FIRE : C.RED[0], 24, -38, 19, 7 + gape / 2);
  for (const tooth of times(4)) {
    pen.shape(C.BONE, 17 + tooth * 7, gape - 33, 21 + tooth * 7, gape - 42, 24 + tooth * 7, gape - 33);
  }
  pen.limb(C.IRON, 2, -34, 42, gape - 31, 5);
  for (const tooth of times(4)) pen.shape(C.BONE, 20 + tooth * 7, -47, 24 + tooth * 7, -37, 27 + tooth * 7, -47);
  pen.ball(armour, -14, -51, 32, 24);
  pen.dome(armour, 14, -45, 35, 28);
  pen.band(armour[0], -46, -47, 96, 1);
  for (const rivet of times(9)) pen.band(armour[3], -38 + rivet * 10, -51, 2, 2);
  for (const x of [-24, 8]) pen.band(armour[0], x, -76, 1, 29);
  trefoil(pen, -34, -58, 7);
  pen.dye(() => {
    for (const hole of times(act.stage * 2)) {
      const [x, y] = [hole * 13 - 20, -68 + hash(hole) * 7];
      pen.shape(C.INK, x - 6, y - 2, x - 1, y - 5, x + 6, y - 3, x + 3, y + 5, x, y + 2, x - 4, y + 5);
      pen.ball(C.FIRE[1 + ((act.frame + hole) % 2)] ?? 0, x, y - 1, 2.4, 1.6);
    }
  });
  pen.shape(C.INK, 19, -66, 41, -58, 38, -51, 23, -53);
  pen.shape(glareOf(act)[2], 23, -62, 38, -57, 36, -54, 25, -55);
  pen.dot(C.WHITE, 31, -58, 3, 3);
}

/** Slung at the height that its rockets fly. */
function cannon(pen: Pen, act: Act): void {
  pen.at(kickOf(act) * 2, 0, () => {
    pen.limb(C.IRON, -10, -42, 0, -26, 5);
    pen.tube(C.STEEL, -6, -30, 44, 11);
    hazardBand(pen, 16, -30, 14, 11);
    pen.tube(C.IRON, 36, -32, 11, 15);
    if (act.phase === 'windUp') pen.ball(C.FIRE[3], 47, -24, 3, 5);
  });
  pen.ball(C.STEEL, -10, -42, 10);
  pen.ring(C.IRON, -10, -42, 4, 3);
}

function cables(pen: Pen, act: Act, energy: C.Ramp): void {
  for (const cable of times(6)) {
    const x = cable * 9 - 23;
    const [kneeX, tipX] = [x + swayOf(act, cable) * 3, x * 1.3 + swayOf(act, cable + 2) * 5];
    pen.path(cable % 2 ? C.IRON : C.STEEL, 2, x * 0.5, -34, kneeX, -16, tipX, -4);
    pen.ball(energy, tipX, -3, 2.6);
  }
}

function claw(pen: Pen, ramp: C.Ramp, x: number, y: number): void {
  pen.path(ramp, 3, Math.sign(x) * 20, -58, x * 0.95, y + 13, x, y);
  for (const finger of [-7, 0, 7]) pen.shape(C.BONE, x, y - 3, x + 8, y + finger - 2, x + 15, y + finger + 4, x, y + 3);
  pen.ball(ramp, x, y, 4.5);
}

function cloak(pen: Pen, act: Act, energy: C.Ramp): void {
  for (const fold of [0, 5, 1, 4, 2, 3]) {
    const [x, hem] = [fold * 11 - 29, -16 - hash(fold) * 10 + swayOf(act, fold) * 2];
    const cloth = C.mixRamp(C.PURPLE, C.INK, 0.2 + Math.abs(fold - 2) * 0.11);
    pen.shape(
      cloth,
      x * 0.6 - 6,
      -70,
      x * 0.6 + 6,
      -70,
      x + 7,
      hem - 12,
      x - 2 + swayOf(act, fold) * 2,
      hem,
      x - 8,
      hem - 14,
    );
  }
  pen.ball(C.INK, 1, -47, 14, 15);
  pen.ball(energy, 1, -47, 7 + (act.frame % 2));
  pen.ball(C.WHITE, 1, -47, 3);
  for (const side of [-1, 1]) {
    for (const rib of times(3)) pen.path(C.STEEL, 1.4, 1 + side * 13, -58 + rib * 8, 1 + side * 7, -54 + rib * 8);
    for (const spike of [0, 1]) {
      pen.shape(
        C.BONE,
        side * (18 + spike * 7),
        -66,
        side * (28 + spike * 11),
        -86 + spike * 9,
        side * (26 + spike * 6),
        -62,
      );
    }
    pen.ball(C.IRON, side * 23, -63, 11, 8);
  }
}

/** DirtNet has a screen for a face, in a hood. */
function screenFace(pen: Pen, { phase, frame, stage }: Act, energy: C.Ramp): void {
  const hood = C.mixRamp(C.PURPLE, C.INK, 0.2);
  pen.shape(hood, -16, -92, -14, -108, 8, -98);
  pen.ball(hood, 1, -80, 22, 20);
  pen.box(C.STEEL, -13, -92, 34, 27, 3);
  pen.box(C.INK, -10, -89, 28, 21, 2);
  for (const line of times(5)) pen.dot(energy[0], -9, -87 + line * 4 + (frame % 2), 26, 1);
  const glow = energy[phase === 'windUp' ? 3 : 2];
  if (phase === 'stunned') {
    for (const x of [-2, 10]) for (const slant of [-3, 3]) pen.path(glow, 1, x - 3, -82 - slant, x + 3, -82 + slant);
  } else {
    pen.shape(glow, -8, -87, 2, -82, 1, -78, -6, -80);
    pen.shape(glow, 16, -87, 6, -82, 7, -78, 14, -80);
  }
  const gape = phase === 'roar' || phase === 'attack' ? 6 : 3;
  for (const tooth of times(5)) pen.shape(energy[3], tooth * 4 - 6, -75, tooth * 4 - 2, -75, tooth * 4 - 4, gape - 74);
  for (const crack of times(stage))
    pen.path(C.WHITE, 0.5, 4 - crack * 12, -89, 7 - crack * 12, -84, 3 - crack * 9, -77);
}

export const BOSSES = {
  warMachine: {
    gibs: [C.OLIVE, C.STEEL, C.FIRE],
    draw(pen, act) {
      const crouch = CROUCH[act.phase] ?? Math.abs(strideOf(act)) * 3;
      leg(pen, C.IRON, 12, -34 + crouch, strideOf(act, 3) * 11, strideOf(act, 4.5) * 7, 7);
      pen.at(act.phase === 'charge' ? 5 : 0, crouch, () => {
        exhausts(pen, act);
        hull(pen, act);
        cockpit(pen, act);
        if (act.phase === 'stunned') seeingStars(pen, act, 2, -100);
      });
      leg(pen, C.STEEL, -24, -30 + crouch, strideOf(act) * 11, strideOf(act, 1.5) * 7, 7);
      pen.at(0, crouch / 2, () => cannon(pen, act));
    },
  },
  phantom: {
    gibs: [C.PURPLE, C.STEEL, C.CYAN],
    draw(pen, act) {
      const energy = cycle([C.CYAN, C.PINK, C.FIRE], act.stage);
      const isRaised = act.phase === 'windUp' || act.phase === 'roar';
      const isSlumped = act.phase === 'stunned';
      cables(pen, act, energy);
      if (isSlumped) seeingStars(pen, act, 0, -96);
      pen.at(0, isSlumped ? 14 : swayOf(act, 0) * 2, () => {
        const hands = [-42, act.phase === 'attack' ? 42 : 35];
        const y = isRaised ? -78 : isSlumped ? -30 : -44;
        cloak(pen, act, energy);
        screenFace(pen, act, energy);
        for (const x of hands) claw(pen, x < 0 ? C.IRON : C.STEEL, x, y);
        for (const x of isRaised ? hands : []) pen.ball(energy[3], x + 8, y - 9, 4 + (act.frame % 2));
      });
    },
  },
} satisfies Record<string, ActorLook>;
