import { remember } from '../../../remember.ts';
import * as C from '../art/colour.ts';
import { hazardBand, star, trefoil } from '../art/emblems.ts';
import { letter } from '../art/lettering.ts';
import { cycle, times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { type ActorLook, strideOf } from './actor-look.ts';
import { treads } from './robots.ts';
import { WALK_FRAMES } from './worm-parts.ts';

const SCRAP = [C.STEEL, C.IRON] as const;

const ROCK = C.ramp('#352c40 #625460 #948078 #c4b098');
/** A boulder looks the same after each. */
const THIRD_TURN = (2 * Math.PI) / 3;

const still = (gibs: ActorLook['gibs'], draw: (pen: Pen) => void): ActorLook => ({ gibs, draw, isStill: true });

/** Nose down, standing on its tip. */
export function bomb(pen: Pen, radius: number, height: number): void {
  pen.shape(C.RED, -radius, -height, radius, -height, radius * 0.5, -height * 0.6, -radius * 0.5, -height * 0.6);
  pen.ball(C.OLIVE, 0, -height * 0.4, radius, height * 0.4);
  pen.band(C.RED, -radius, -height * 0.14, radius * 2, height);
  trefoil(pen, 0, -height * 0.42, radius * 0.62);
}

export function mine(pen: Pen, ramp: C.Ramp, isLit: boolean): void {
  for (const side of [-1, 1]) pen.path(C.STEEL, 0.9, side * 3, -5, side * 7, -9);
  pen.dome(ramp, 0, 0, 8, 8);
  pen.band(C.GOLD, -8, -3, 16, 2);
  pen.box(isLit ? C.RED[3] : C.RED[0], -2, -11, 4, 3);
}

function car(paint: C.Ramp, half: number): ActorLook {
  return still([paint, C.IRON, C.CYAN], (pen) => {
    pen.shape(paint, -half + 7, -18, -half + 14, -32, half - 24, -32, half - 15, -18);
    pen.shape(C.BLUE[0], -half + 12, -20, -half + 16, -29, half - 26, -29, half - 21, -20);
    pen.post(paint, -6, -30, 3, 11);
    pen.box(paint, -half, -20, half * 2, 14, 3);
    pen.dot(C.STEEL[3], -half + 2, -13, half * 2 - 4, 1);
    pen.box(C.GOLD[3], half - 4, -18, 3, 4);
    for (const x of [-half + 14, half - 15]) {
      pen.ball(C.IRON, x, -7, 7);
      pen.ball(C.STEEL, x, -7, 3.5);
    }
  });
}

/** Shown only in the editor. */
function spawner(label: string): ActorLook {
  return still(SCRAP, (pen) => {
    pen.box(C.RED, -8, -16, 16, 16, 1);
    letter(pen, label, C.WHITE, 0, -11);
  });
}

export const MACHINES = {
  /** Only the nozzle: the flame is drawn with the effects. */
  flameJet: {
    gibs: SCRAP,
    draw(pen, { phase, frame }) {
      pen.box(C.IRON, -48, -27, 6, 22);
      pen.shape(phase === 'windUp' || phase === 'attack' ? C.FIRE : C.STEEL, -43, -20, -34, -25, -34, -7, -43, -12);
      const length = phase === 'windUp' ? 9 + (frame % 2) * 5 : 3;
      pen.shape(phase === 'windUp' ? C.FIRE[3] : C.BLUE[3], -34, -19, -34 + length, -16, -34, -13);
    },
  },
  crusher: still(SCRAP, (pen) => {
    pen.post(C.STEEL, -6, -96, 12, 60);
    for (const y of [-96, -66]) pen.post(C.IRON, -9, y, 18, 5);
    for (const x of [-12, -4, 4, 12]) pen.shape(C.STEEL, x - 4, -7, x + 4, -7, x, 1);
    pen.box(C.STEEL, -16, -42, 32, 36, 1);
    pen.box(C.IRON[0], -13, -37, 26, 13, 1);
    hazardBand(pen, -15, -17, 30, 8);
    for (const x of [-7, 5])
      pen.shape(C.RED[2], x - 3, x < 0 ? -34 : -30, x + 5, x < 0 ? -30 : -34, x + 5, -27, x - 3, -27);
  }),
  /** The shoe and the cuff. `trouserSprite` goes on up from there. */
  stompingFoot: still([C.RED], (pen) => {
    pen.post(C.SNOW, -166, -190, 150, 90);
    for (const y of [-176, -152]) pen.band(C.CYAN, -166, y, 150, 10);
    pen.shape(C.RED, -190, -24, -186, -96, -172, -136, -96, -118, -22, -146, 20, -112, 110, -84, 110, -24);
    pen.dye(() => {
      pen.shape(C.RED[1], -190, -24, -190, -50, -90, -46, 30, -54, 110, -48, 110, -24);
      pen.ball(C.RED[1], -186, -64, 34, 62);
      pen.path(C.RED[3], 3, -168, -124, -96, -109, -50, -124);
      pen.path(C.BONE, 7, -86, -54, -40, -58, 0, -74, 56, -62);
    });
    pen.path(C.BONE, 5, -172, -134, -96, -118, -22, -144);
    pen.dome(C.BONE, 122, -24, 70, 68);
    for (const rib of times(4))
      pen.dye(() => pen.path(C.BONE[1], 1, 84 + rib * 22, -86 + rib * 6, 104 + rib * 22, -30));
    for (const lace of times(5)) {
      const [x, y] = [-24 + lace * 22, -112 + lace * 10];
      pen.ball(C.STEEL, x, y, 5);
      pen.limb(C.BONE, x, y, x + 14, y - 20 + lace, 3);
    }
    pen.ball(C.BONE, -124, -76, 24);
    letter(pen, '99', C.BLUE[1], -124, -86, 4);
    for (const stitch of times(22)) pen.dot(C.RED[3], -176 + stitch * 10, -38, 5, 2);
    pen.box(C.BONE, -192, -28, 384, 28, 6);
    pen.band(C.BLUE, -192, -20, 384, 5);
    for (const cleat of times(19)) pen.dot(C.BONE[0], -182 + cleat * 20, -7, 6, 7);
    pen.post(C.BLUE, -184, -204, 186, 22);
  }),
  boulder: {
    gibs: [ROCK],
    draw(pen, { phase, frame }) {
      const roll = phase === 'attack' ? (frame / WALK_FRAMES) * THIRD_TURN : 0;
      const around = (angle: number, reach: number) =>
        [Math.cos(angle + roll) * reach, -28 + Math.sin(angle + roll) * reach] as const;
      pen.ball(ROCK, 0, -28, 28, 27);
      for (const third of times(3)) {
        const turn = third * THIRD_TURN;
        pen.shape(
          ROCK,
          ...around(turn, 30),
          ...around(turn + 0.7, 29),
          ...around(turn + 0.9, 17),
          ...around(turn + 0.1, 13),
        );
        pen.path(ROCK[0], 0.7, ...around(turn + 1.4, 26), ...around(turn + 1.6, 17), ...around(turn + 1.2, 9), 0, -28);
        pen.dye(() => pen.ball(C.OLIVE, ...around(turn + 1.75, 25), 6, 4));
      }
    },
  },
  bigBomb: still(SCRAP, (pen) => bomb(pen, 14, 48)),
  smallBomb: still(SCRAP, (pen) => bomb(pen, 8, 32)),
  bombSpawner: spawner('B'),
  buttSpawner: spawner('C'),
  barrel: still([C.RED, C.IRON], (pen) => {
    pen.post(C.RED, -8, -24, 16, 24);
    for (const y of [-24, -2]) pen.post(C.IRON, -8, y, 16, 2);
    pen.shape(C.GOLD[2], -6, -12, 0, -19, 6, -12, 0, -5);
    pen.grid(-2, -15, '.k.. .kk. kkk. kkkk .kk.', { k: C.INK });
  }),
  nuclearCrate: still([C.TOXIC, C.IRON], (pen) => {
    pen.box(C.IRON, -8, -24, 16, 24, 1);
    for (const y of [-22, -4]) pen.dot(C.TOXIC[2], -6, y, 12, 2);
    trefoil(pen, 0, -12, 6.5);
  }),
  crate: still([C.TAN], (pen) => {
    for (const plank of times(4)) pen.box(C.RUST, -15 + plank * 8, -31, 7, 30);
    pen.path(C.TAN, 2, -12, -4, 12, -28);
    for (const x of [-16, 12]) pen.box(C.TAN, x, -32, 4, 32);
    for (const y of [-32, -4]) pen.box(C.TAN, -16, y, 32, 4);
  }),
  mine: { gibs: SCRAP, draw: (pen, { phase, frame }) => mine(pen, C.IRON, phase !== 'off' && frame < 3) },
  walkingMine: {
    gibs: SCRAP,
    draw(pen, act) {
      for (const x of [-5, 0, 5]) pen.path(C.STEEL, 0.9, x, -5, x + strideOf(act, x) * 2.5, -0.5);
      pen.at(0, -4, () => mine(pen, C.BLUE, act.phase !== 'off' && act.frame < 3));
    },
  },
  giantRocket: {
    gibs: [C.SNOW, C.RED],
    draw(pen, { phase, frame }) {
      if (phase === 'attack') pen.shape(C.FIRE, -6, -2, 6, -2, 0, 16 + (frame % 2) * 8);
      pen.shape(C.RED, -14, 0, -8, -26, 8, -26, 14, 0, 0, -6);
      pen.dome(C.RED, 0, -88, 8, 24);
      pen.post(C.SNOW, -8, -88, 16, 84);
      for (const y of [-84, -24]) pen.band(C.IRON, -8, y, 16, 4);
      trefoil(pen, 0, -70, 6);
      for (const [index, next] of [...'WORM'].entries()) letter(pen, next, C.RED[1], 0, -58 + index * 7);
    },
  },
  car: car(C.CYAN, 40),
  smallCar: car(C.GOLD, 32),
  tank: {
    gibs: [C.OLIVE, C.IRON],
    // Its stage is how many eighths of a turn its cannon is raised by.
    draw(pen, { phase, frame, stage }) {
      pen.path(C.STEEL[2], 0.6, -30.5, -40, -34.5, -64);
      pen.shape(C.RED, -34, -64, -46, -60, -34, -56);
      pen.box(C.IRON, -20, -52, 22, 6, 1);
      pen.shape(C.OLIVE, -36, -30, -30, -47, 10, -47, 22, -34, 22, -26);
      star(pen, -12, -39, 7);
      pen.shape(C.OLIVE, -48, -16, -44, -31, 26, -31, 46, -16);
      const recoil = phase === 'attack' ? 6 : 0;
      pen.at(16, -29, () =>
        pen.turned(-stage / 8, () => {
          pen.tube(C.STEEL, -recoil, -4, 28, 8);
          pen.tube(C.IRON, 26 - recoil, -6, 10, 12);
        }),
      );
      pen.ball(C.OLIVE, 16, -30, 8);
      for (const x of [-38, -34, -30]) pen.dot(C.OLIVE[0], x, -27, 2, 6);
      treads(pen, 47, 19, phase === 'move' ? frame : 0);
    },
  },
  platform: {
    gibs: SCRAP,
    draw(pen, { frame }) {
      for (const x of [-9, 9]) {
        pen.shape(C.CYAN[3], x - 2, 3, x + 2, 3, x, 7 + (frame % 2) * 2);
        pen.post(C.IRON, x - 3, 0, 6, 3);
      }
      hazardBand(pen, -16, -3, 32, 4);
      pen.dot(C.STEEL[3], -16, -4, 32, 2);
    },
  },
  radarDish: {
    gibs: SCRAP,
    draw(pen, { frame }) {
      const turn = cycle([0, 2, 3, 2, 0, -1], frame);
      pen.shape(C.IRON, -14, 0, -4, -26, 4, -26, 14, 0);
      pen.ball(C.SNOW, 0, -31, 13 + turn, 17);
      pen.ball(C.SNOW[1], 2, -31, 9 + turn, 13);
      pen.path(C.IRON, 1, 2, -31, 18 - turn, -38);
      pen.ball(C.RED, 19 - turn, -38, 3);
      hazardBand(pen, -18, -4, 36, 4);
    },
  },
  generator: {
    gibs: SCRAP,
    draw(pen, { frame }) {
      for (const x of [-9, 9]) pen.post(C.RUST, x - 2, -31, 4, 8);
      pen.path(C.CYAN[3], 0.6, -8, -31, -3, -28 - hash(frame) * 6, 3, -28 - hash(frame, 1) * 6, 8, -31);
      pen.box(C.BLUE, -16, -24, 32, 21, 2);
      pen.grid(-3, -21, '...ggg ..ggg. .ggg.. gggggg ..ggg. .ggg.. .gg... gg....', { g: C.GOLD[2] });
      for (const x of [-12, -9, 8, 11]) pen.dot(C.BLUE[0], x, -19, 1, 11);
      hazardBand(pen, -16, -4, 32, 4);
    },
  },
} satisfies Record<string, ActorLook>;

/** Where the stomping foot's own sprite ends, and how long each length of trouser leg is. */
export const TROUSER = { start: 204, length: 101 };

export const trouserSprite = remember(() =>
  sketch(
    (pen) => {
      pen.dot(C.INK, -89, -TROUSER.length, 178, TROUSER.length);
      pen.post(C.BLUE, -88, -TROUSER.length, 176, TROUSER.length);
      for (const stitch of times(10)) pen.dot(C.GOLD[1], -6, -stitch * 10 - 7, 2, 5);
      pen.path(C.BLUE[1], 1.4, -70, -60, -40, -48, -16, -52);
    },
    { reach: 104, outline: 0 },
  ),
);
