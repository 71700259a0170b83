// The Shmolluxes and Shmixman.
import { CircleGeometry, SphereGeometry } from 'three';
import type { Temperament } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { BONE, WHITE } from './colours.ts';
import { around, ball, bothSides, box, cone, drum, hoop, LINE, type Model, model, part } from './shapes.ts';

const MAW = '#3d0c24';
const SKIN = { isTinted: true, outline: LINE } as const;

function shmolluxBody(...headgear: (Model | Model[])[]): Model {
  const tentacles = around(8, (angle) => {
    const out = (radius: number, y: number) =>
      [Math.cos(angle + 0.4) * radius, y, Math.sin(angle + 0.4) * radius] as const;
    return model(
      part(ball(0.085, 8), '#d9d9d9', { ...SKIN, at: out(0.21, 0.13), stretch: [1, 1.3, 1] }),
      part(ball(0.05, 8), '#ececec', { ...SKIN, at: out(0.29, 0.06) }),
    );
  });
  return model(
    part(ball(0.28, 20), WHITE, { ...SKIN, at: [0, 0.39, 0], stretch: [1, 1.02, 1] }),
    tentacles,
    ...headgear,
  );
}

const horns = () =>
  bothSides((side) =>
    model(
      part(drum(0.065, 0.14, 8, 0.048), BONE, { at: [0, 0.63, side * 0.2], turn: [side * 0.8, 0, 0], outline: LINE }),
      part(cone(0.05, 0.17), BONE, { at: [0, 0.745, side * 0.255], turn: [side * 0.1, 0, 0], outline: LINE }),
    ),
  );

const crest = () =>
  [-2, -1, 0, 1, 2].map((plume) =>
    part(ball(0.06, 8), '#ffe066', {
      at: [-0.06, 0.42 + Math.cos(plume * 0.42) * 0.33, Math.sin(plume * 0.42) * 0.33],
      turn: [plume * 0.42, 0, 0],
      stretch: [0.7, 2.1, 1],
      outline: LINE,
    }),
  );

const spikes = () =>
  [0.2, 1.1].flatMap((lean) =>
    [-1.75, -1.17, -0.58, 0, 0.58, 1.17, 1.75].map((fan) =>
      part(cone(0.05, 0.15, 6).translate(0, 0.33, 0).rotateX(fan).rotateZ(lean), '#f4ffd0', {
        at: [0, 0.39, 0],
        outline: LINE * 0.7,
      }),
    ),
  );

/** A whelk's shell, pulled down like a hat. */
const shell = () =>
  [0.25, 0.19, 0.13, 0.07].map((radius, whorl) =>
    part(ball(radius), whorl % 2 ? '#c78bff' : BONE, {
      at: [-0.05 - whorl * 0.025, 0.61 + whorl * 0.075, whorl * 0.02],
      turn: [0.2, 0, 0.25],
      stretch: [1, 0.45, 1],
      outline: LINE,
    }),
  );

export const SHMOLLUX_BODIES: Record<Temperament, () => Model> = {
  chaser: () => shmolluxBody(horns()),
  ambusher: () => shmolluxBody(crest()),
  flanker: () => shmolluxBody(spikes()),
  shy: () => shmolluxBody(shell()),
};

function eye(x: number, y: number, z: number, radius: number, pupil: number): Model {
  const front = x + radius * 0.86;
  return model(
    part(ball(radius), WHITE, { at: [x, y, z], stretch: [1, 1.12, 1], glows: true, outline: LINE * 0.8 }),
    part(ball(pupil, 10), PALETTE.ink, { at: [front, y, z * 0.92], stretch: [0.5, 1.15, 1], glows: true }),
    part(ball(pupil * 0.3, 6), WHITE, {
      at: [front + pupil * 0.45, y + pupil * 0.4, z * 0.92 + pupil * 0.3],
      glows: true,
    }),
  );
}

export function hungryFace(): Model {
  const fang = (z: number, isUpper: boolean) =>
    part(cone(0.024, 0.055, 5), WHITE, {
      at: [0.292 - z * z * 3 - (isUpper ? 0 : 0.012), isUpper ? 0.315 : 0.262, z],
      turn: [isUpper ? Math.PI : 0, 0, 0],
      glows: true,
    });
  return model(
    bothSides((side) => eye(0.21, 0.47, side * 0.105, 0.088, 0.042)),
    bothSides((side) =>
      part(box(0.06, 0.036, 0.17), PALETTE.ink, {
        at: [0.265, 0.555, side * 0.105],
        turn: [-side * 0.42, -side * 0.2, 0],
      }),
    ),
    part(ball(0.1), MAW, { at: [0.205, 0.29, 0], stretch: [0.8, 0.72, 1.55], glows: true }),
    [-0.09, -0.03, 0.03, 0.09].map((z) => fang(z, true)),
    [-0.06, 0.06].map((z) => fang(z, false)),
  );
}

export function scaredFace(): Model {
  return model(
    bothSides((side) => eye(0.21, 0.48, side * 0.11, 0.1, 0.022)),
    [-2, -1, 0, 1, 2].map((kink) =>
      part(box(0.03, 0.018, 0.065), MAW, {
        at: [0.258 - kink * kink * 0.004, 0.29, kink * 0.045],
        turn: [kink % 2 ? 0.7 : -0.7, 0, 0],
        glows: true,
      }),
    ),
  );
}

const HERO_RADIUS = 0.25;
const BAND = '#332c4f';

/** Half of Shmixman, hinged at the origin. */
function jaw(isUpper: boolean): Model {
  const dome = new SphereGeometry(HERO_RADIUS, 20, 8, 0, 2 * Math.PI, isUpper ? 0 : Math.PI / 2, Math.PI / 2);
  const inside = new CircleGeometry(HERO_RADIUS, 20);
  return model(
    part(dome, WHITE, SKIN),
    part(inside, MAW, { turn: [isUpper ? Math.PI / 2 : -Math.PI / 2, 0, 0], glows: true }),
  );
}

/** A mango in a headband, whose knot and leaves tell a player from behind. */
export function heroHead(): Model {
  const leaf = (side: number) =>
    part(ball(0.1, 8), side > 0 ? '#4fb34f' : '#2f8d4e', {
      at: [-0.05, 0.34, side * 0.085],
      turn: [-side * 0.55, 0, 0],
      stretch: [0.55, 0.2, 1],
      outline: LINE,
    });
  const ribbon = (side: number) =>
    part(ball(0.07, 8), BAND, {
      at: [-0.28, 0.02, side * 0.06],
      turn: [side * 0.9, 0, -0.3],
      stretch: [0.2, 0.42, 1.15],
      outline: LINE * 0.7,
    });
  return model(
    jaw(true),
    bothSides((side) => eye(0.15, 0.15, side * 0.085, 0.068, 0.034)),
    part(hoop(0.222, 0.024), BAND, { at: [-0.035, 0.115, 0], turn: [Math.PI / 2, 0, 0], stretch: [0.95, 1.02, 1.3] }),
    part(ball(0.036, 8), BAND, { at: [-0.26, 0.1, 0], outline: LINE * 0.7 }),
    bothSides(ribbon),
    part(drum(0.016, 0.08, 5), '#6b4030', { at: [-0.03, 0.27, 0] }),
    bothSides(leaf),
  );
}

export function heroChin(): Model {
  return model(jaw(false), part(ball(0.1, 8), '#ff7a9a', { at: [0.1, 0, 0], stretch: [1.1, 0.25, 1] }));
}

/** A shoe or a glove. */
export function mitt(): Model {
  return part(ball(0.06, 8), WHITE, { ...SKIN, at: [0.02, 0.04, 0], stretch: [1.5, 0.8, 1] });
}

/** All that is left of someone who has been eaten. Its middle is at the origin. */
export function dazedFace(): Model {
  const cross = (z: number) =>
    bothSides((slant) =>
      part(box(0.02, 0.13, 0.028), PALETTE.ink, { at: [0.125, 0.06, z], turn: [slant * 0.8, 0, 0], glows: true }),
    );
  const white = (z: number) =>
    part(ball(0.085, 10), WHITE, { at: [0.08, 0.06, z], stretch: [0.5, 1, 1], glows: true, outline: LINE * 0.8 });
  return model(
    part(ball(0.24, 16), WHITE, { ...SKIN, stretch: [0.4, 1, 1] }),
    bothSides((side) => model(white(side * 0.095), cross(side * 0.095))),
    part(ball(0.07, 8), MAW, { at: [0.08, -0.1, 0], stretch: [0.4, 0.8, 1.4], glows: true }),
    part(ball(0.05, 8), '#ff7a9a', { at: [0.105, -0.16, 0.03], stretch: [0.4, 1.4, 1], outline: LINE * 0.7 }),
  );
}

/** The upper half of a set of teeth. Their points are at y = 0, and rolled over it is the lower half. */
export function teeth(): Model {
  const tooth = (angle: number) =>
    part(cone(0.075, 0.2, 5), WHITE, {
      at: [Math.cos(angle) * 0.36, 0.07, Math.sin(angle) * 0.36],
      turn: [Math.PI, 0, 0],
      glows: true,
      outline: LINE,
    });
  return model(
    part(hoop(0.36, 0.075, Math.PI), WHITE, { ...SKIN, at: [0, 0.2, 0], turn: [Math.PI / 2, Math.PI / 2, 0] }),
    [-1.25, -0.8, -0.35, 0.1, 0.55, 1, 1.45].map(tooth),
  );
}

/** The leader wears it while there is a bounty on them. */
export function crown(): Model {
  const gold = { glows: true, outline: LINE * 0.8 };
  return model(
    part(drum(0.11, 0.06, 10, 0.125), '#e89a20', { ...gold, at: [0, 0.03, 0] }),
    around(5, (angle) =>
      part(cone(0.048, 0.13, 4), PALETTE.action, {
        ...gold,
        at: [Math.cos(angle) * 0.1, 0.115, Math.sin(angle) * 0.1],
      }),
    ),
  );
}
