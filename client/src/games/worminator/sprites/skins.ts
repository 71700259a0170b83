import type { SkinId } from '#shared/games/worminator/tables/looks.ts';
import {
  BLUE,
  BONE,
  CYAN,
  FIRE,
  FLESH,
  GOLD,
  GRASS,
  INK,
  IRON,
  PINK,
  PURPLE,
  type Ramp,
  RED,
  RUST,
  SNOW,
  SOIL,
  STEEL,
  TAN,
  TOXIC,
  WHITE,
} from '../art/colour.ts';
import { cycle } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';
import { atHead, eye, lens, mouth, type Pose, sagOf, skull, tail, trunk } from './worm-parts.ts';

/** Draws a hero with empty hands. Each wears a good patch of `seat`, the player's colour. */
type Skin = (pen: Pen, pose: Pose, seat: Ramp) => void;

function vestedWorm(pen: Pen, pose: Pose, seat: Ramp, skin: Ramp, face: () => void): void {
  tail(pen, pose, skin);
  trunk(pen, pose, skin, seat);
  atHead(pen, pose, () => {
    skull(pen, skin);
    face();
  });
}

/** Flesh over steel. The more `wear`, from 0 to 3, the more steel shows. */
function cyborg(wear: number): Skin {
  return (pen, pose, seat) => {
    tail(pen, pose, ...(wear > 2 ? [STEEL] : wear > 0 ? [STEEL, FLESH] : [FLESH, FLESH, STEEL, FLESH]));
    trunk(pen, pose, wear > 1 ? STEEL : FLESH, seat);
    atHead(pen, pose, () => {
      pen.path(STEEL[2], 0.6, -4.5, -6, -6.5, -11);
      pen.dot(RED[2], -8, -12, 2, 2);
      skull(pen, FLESH);
      pen.dye(() => pen.ball(STEEL, -4, -4, 6 + wear * 2, 6.5 + wear * 1.5));
      lens(pen, -1, -1);
      eye(pen, 3, -4, 'fierce');
      mouth(pen, 1, 3, 'grit');
      pen.dot(STEEL[0], -6, -3);
    });
  };
}

/** Two stubby legs, for those who have no tail. */
function legs(pen: Pen, { stance, frame }: Pose, skin: Ramp, boots: Ramp): void {
  const stride = stance === 'stand' || stance === 'duck' ? 0 : cycle([-3, -1, 2, 3, 1, -2], frame);
  for (const side of [-1, 1]) {
    const x = side * (3 + stride);
    pen.limb(skin, side * 3, -9, x, -3, 1.5);
    pen.box(boots, x - 2, side * stride < -1 ? -5 : -3, 6, 3, 1);
  }
}

/** A thing on legs. `body` is drawn about its middle. */
function walking(skin: Ramp, body: (pen: Pen, seat: Ramp) => void): Skin {
  return (pen, pose, seat) => {
    legs(pen, pose, skin, seat);
    pen.at(0, -19 + Math.min(9, sagOf(pose)), () => body(pen, seat));
  };
}

function twoEyes(pen: Pen, y: number, look: 'fierce' | 'round', pupil = INK): void {
  eye(pen, -1, y, look, pupil);
  eye(pen, 5, y, 'round', pupil);
}

function wing(pen: Pen, pose: Pose, feathers: Ramp): void {
  const beat = (pose.frame % 2) * 3;
  pen.at(0, Math.min(8, sagOf(pose)), () =>
    pen.shape(feathers, -4, -18, -12, -29 + beat, -20, -30 + beat * 2, -17, -22, -18, -17, -13, -17, -12, -12, -4, -11),
  );
}

export const SKIN_LOOKS = {
  worminator: cyborg(0),
  damaged1: cyborg(1),
  damaged2: cyborg(2),
  damaged3: cyborg(3),
  brain(pen, pose, seat) {
    for (const nerve of [-7, -2, 3, 7]) {
      const step = pose.stance === 'stand' ? 0 : cycle([-2, 0, 2], pose.frame + nerve);
      pen.path(PINK, 1, nerve / 2, -12, nerve - step, -6, nerve + step, -1);
    }
    pen.at(0, Math.min(9, sagOf(pose)), () => {
      pen.box(seat, -7, -17, 13, 8, 2);
      for (const [x, y] of [
        [-7, -22],
        [-4, -27],
        [3, -28],
        [8, -24],
        [0, -21],
      ] as const)
        pen.ball(PURPLE, x, y, 6, 5);
      twoEyes(pen, -24, 'round');
    });
  },
  yipnik(pen, pose, seat) {
    const sag = sagOf(pose);
    pen.dome(PURPLE, -3, 0, 14 + (pose.frame % 2), 8);
    pen.dome(PURPLE, 0, 0, 11, 28 - sag);
    pen.band(seat, -12, -14 + sag / 2, 24, 7);
    pen.path(PURPLE, 1.2, 1, -26 + sag, 4, -30 + sag);
    pen.ball(WHITE, 5, -31 + sag, 3);
    pen.dot(INK, 6, -32 + sag, 2, 2);
    eye(pen, 1, -24 + sag, 'round');
    mouth(pen, 2, -18 + sag, 'smile');
  },
  hotdog: walking(TAN, (pen, seat) => {
    pen.limb(TAN, -5, -5, -5, 7, 4.5);
    pen.limb(RUST, 1, -9, 1, 8, 5.5);
    pen.path(GOLD[2], 0.8, -2, -12, -4, -9, -1, -6, -4, -3);
    pen.box(seat, -9, 1, 16, 8, 1);
    eye(pen, 1, -10, 'fierce');
    mouth(pen, 1, -3, 'smile');
  }),
  voodoo: walking(SOIL, (pen, seat) => {
    for (const x of [-6, 0, 6]) pen.limb(x ? GOLD : TOXIC, x / 2, -8, x, -15, 1.8);
    pen.shape(seat, -6, 2, 6, 2, 10, 12, -10, 12);
    pen.box(RED, -7, -11, 16, 18, 4);
    pen.band(BONE, -8, -9, 18, 2);
    twoEyes(pen, -6, 'fierce', GOLD[1]);
    mouth(pen, 1, 1, 'shout');
  }),
  yuanti(pen, pose, seat) {
    tail(pen, pose, GRASS, GOLD);
    atHead(pen, pose, () => pen.ball(GOLD, -3, 2, 8, 10));
    trunk(pen, pose, GRASS, seat);
    atHead(pen, pose, () => {
      pen.ball(GRASS, 2, -1, 9, 5.5);
      eye(pen, 1, -5, 'fierce', RED[2]);
      mouth(pen, 5, 2, 'fangs');
    });
  },
  original: (pen, pose, seat) =>
    vestedWorm(pen, pose, seat, TAN, () => {
      pen.box(IRON, -7, -9, 13, 4, 1);
      pen.grid(-5, -3, 'kkkkkkkkkkkkkk ....kwkkk.kwkk ....kkkkk.kkkk .....kkk...kk.', { k: INK, w: SNOW[2] });
      mouth(pen, 1, 3, 'frown');
    }),
  melon: walking(GRASS, (pen, seat) => {
    pen.path(SOIL, 1, 0, -11, 2, -15);
    pen.ball(TOXIC, 0, -1, 11.5);
    for (const x of [-8, -3]) pen.band(GRASS, x, -13, 2, 24);
    pen.band(seat, -12, 4, 24, 7);
    twoEyes(pen, -8, 'fierce', RED[2]);
    mouth(pen, 2, -1, 'fangs');
  }),
  bakedTurkey: walking(BONE, (pen, seat) => {
    pen.limb(BONE, -7, -5, -13, -12, 1.4);
    pen.ball(BONE, -14, -13, 2.5);
    pen.ball(RUST, 1, 1, 12, 10);
    pen.ball(TAN, -5, -3, 5, 6);
    pen.band(seat, -12, 3, 26, 9);
    twoEyes(pen, -7, 'round');
  }),
  watermelon: walking(GRASS, (pen, seat) => {
    pen.shape(RED, 1, -15, 13, 9, -12, 9);
    pen.band(BONE, -13, 3, 27, 1);
    pen.box(seat, -12, 4, 25, 7, 2);
    for (const [x, y] of [
      [-5, 0],
      [-2, -3],
      [7, 0],
    ] as const)
      pen.dot(INK, x, y, 1, 2);
    eye(pen, 0, -8, 'round');
  }),
  invertebrator(pen, pose, seat) {
    tail(pen, pose, BLUE, CYAN);
    trunk(pen, pose, BLUE, seat);
    atHead(pen, pose, () => {
      for (const x of [-3, 2]) pen.path(CYAN[2], 0.7, x, -6, x + 1, -11, x + 5, -12);
      skull(pen, BLUE);
      pen.ball(GOLD, 3, -1, 4, 4.5);
      pen.shape(BONE, 4, 3, 11, 3, 9, 8, 8, 5, 4, 6);
    });
  },
  brownie: walking(SOIL, (pen, seat) => {
    pen.box(SOIL, -10, -10, 21, 20, 1);
    pen.box(BONE, -11, -12, 23, 4, 1);
    pen.ball(RED, -2, -14, 2.5);
    pen.band(seat, -11, 3, 23, 7);
    twoEyes(pen, -7, 'round');
    mouth(pen, 2, -1, 'smile');
  }),
  cube: walking(IRON, (pen, seat) => {
    pen.shape(seat, -12, -13, -6, -8, -6, 11, -12, 6);
    pen.shape(seat, -12, -13, 6, -13, 12, -8, -6, -8);
    pen.box(IRON, -6, -8, 18, 19);
    twoEyes(pen, -6, 'fierce', RED[2]);
    mouth(pen, 2, 1, 'grit');
  }),
  endoskeleton(pen, pose, seat) {
    tail(pen, pose, IRON, STEEL);
    trunk(pen, pose, IRON, seat);
    atHead(pen, pose, () => {
      pen.box(STEEL, -1, 1, 9, 6, 1);
      pen.ball(STEEL, 0, -2, 8, 6);
      lens(pen, 0, -1);
      lens(pen, 6, -1, RED, 1.5);
      mouth(pen, 2, 4, 'grit');
    });
  },
  mummy: (pen, pose, seat) =>
    vestedWorm(pen, pose, seat, BONE, () => {
      for (const y of [-5, 2, 5]) pen.dye(() => pen.path(BONE[0], 0.5, -8, y + 1, 8, y - 1));
      pen.path(BONE, 1, -7, 0, -11, 2, -14, (pose.frame % 2) * 3);
      pen.dot(INK, -1, -3, 9, 4);
      pen.grid(1, -2, 'gg..gg gg..gg', { g: TOXIC[2] });
    }),
  angel(pen, pose, seat) {
    wing(pen, pose, SNOW);
    vestedWorm(pen, pose, seat, SNOW, () => {
      pen.grid(-5, -13, '.gggggggg. g........g .gggggggg.', { g: GOLD[2] });
      eye(pen, 2, -3, 'round', BLUE[1]);
      mouth(pen, 1, 3, 'smile');
    });
  },
  devil(pen, pose, seat) {
    wing(pen, pose, PURPLE);
    vestedWorm(pen, pose, seat, RED, () => {
      for (const x of [-5, 3]) pen.shape(BONE, x - 1, -5, x - 1, -13, x + 4, -5);
      eye(pen, 2, -4, 'fierce', FIRE[1]);
      mouth(pen, 1, 3, 'fangs');
    });
  },
} satisfies Record<SkinId, Skin>;

/** What two of the cheats dress the hero in. */
export const COSTUMES = {
  superTurkey(pen, pose, seat) {
    wing(pen, pose, seat);
    walking(GOLD, () => {
      pen.ball(SOIL, -1, 4, 10, 8);
      pen.limb(FLESH, 3, 0, 4, -8, 2.5);
      pen.ball(FLESH, 4, -9, 5);
      pen.shape(GOLD, 8, -11, 14, -8, 8, -6);
      pen.ball(RED, 8, -4, 2, 3);
      eye(pen, 2, -12, 'round');
    })(pen, pose, seat);
  },
  cool(pen, pose, seat) {
    SKIN_LOOKS.original(pen, pose, seat);
    for (const [x, y] of [
      [-5, -15],
      [-3, -10],
      [2, -9],
    ] as const) {
      pen.dye(() => pen.grid(x, y + sagOf(pose), '.w. wgw .w.', { w: WHITE, g: PINK[2] }));
    }
  },
} satisfies Record<string, Skin>;
