import type { FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import { remember } from '../../../remember.ts';
import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { hazardBand } from '../art/emblems.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { KEY_LOOKS, type KeyLook } from './pickups.ts';
import { CHARACTERS } from './rebels.ts';

export const FIXTURE_FRAMES = 4;

/** Stands on its anchor. `isUsed` is whether a switch is thrown, or a checkpoint reached. */
type Look = (pen: Pen, frame: number, isUsed: boolean) => void;

function doorway(pen: Pen, ramp: C.Ramp, frame: number): void {
  pen.box(C.STEEL, -17, -42, 34, 42, 1);
  pen.dot(ramp[0], -13, -38, 26, 38);
  for (const step of times(3))
    pen.dot(ramp[step + 1] ?? 0, -13 + step * 3 + 2, -36 + step * 4, 22 - step * 6, 36 - step * 4);
  pen.box(C.INK, -14, -52, 28, 11, 1);
  pen.box(C.GRASS, -13, -51, 26, 9);
  letter(pen, 'EXIT', frame < 2 ? C.WHITE : C.GRASS[3], 0, -49);
}

const fan =
  (radius: number): Look =>
  (pen, frame) => {
    pen.ball(C.INK, 0, -radius, radius - 1);
    for (const blade of times(4)) {
      const tip = (lead: number) => around((blade + frame / FIXTURE_FRAMES + lead) / 4, radius - 2, 0, -radius);
      pen.shape(C.STEEL[1], 0, -radius, ...tip(0), ...tip(0.45));
    }
    pen.ring(C.IRON, 0, -radius, radius - 1.5, 2.5);
    pen.ball(C.IRON, 0, -radius, radius / 5 + 1);
  };

const character =
  (id: keyof typeof CHARACTERS): Look =>
  (pen, frame) =>
    CHARACTERS[id](pen, { stance: 'stand', frame: frame >> 1 });

const LOOKS: Partial<Record<FixtureId, Look>> = {
  switch(pen, frame, isUsed) {
    pen.box(C.STEEL, -7, -15, 14, 14, 1);
    pen.ball(C.INK, 0, -8, 5);
    pen.ball(isUsed ? C.TOXIC : frame < 2 ? C.RED : C.FIRE, 0, -8, isUsed ? 3 : 4);
  },
  lever(pen, _, isUsed) {
    const [x, y] = isUsed ? [10, -14] : [-6, -23];
    pen.limb(C.STEEL, 0, -5, x, y, 1.2);
    pen.ball(isUsed ? C.TOXIC : C.RED, x, y, 3.6);
    pen.dome(C.IRON, 0, -3, 6, 7);
    hazardBand(pen, -8, -3, 16, 3);
  },
  tunnel(pen, frame) {
    pen.dome(C.STEEL, 0, 0, 19, 36);
    for (const y of [-9, -18, -27]) pen.band(C.STEEL[0], -19, y, 38, 1);
    pen.dome(C.IRON[0], 0, 0, 14, 31);
    pen.dome(C.INK, 1, 0, 10, 26);
    const half = [6, 4, 1.5, 4][frame] ?? 0;
    pen.shape(C.PINK, 0, -24, half, -17, half / 2, -17, half / 2, -10, -half / 2, -10, -half / 2, -17, -half, -17);
  },
  teleporter(pen, frame) {
    for (const ring of times(3)) {
      const y = -7 - ((ring * 8 + frame * 2) % 24);
      pen.dot(C.CYAN[ring === 1 ? 3 : 2], -11, y, 22, 1);
    }
    for (const y of [-4, -36]) {
      pen.box(C.STEEL, -16, y, 32, 4, 1);
      pen.dot(C.CYAN[2], -10, y + 1, 20, 2);
    }
  },
  exit: (pen, frame) => doorway(pen, C.GOLD, frame),
  exitDoor(pen, frame) {
    doorway(pen, C.GOLD, frame);
    pen.box(C.GRASS, -12, -37, 24, 37);
    pen.shape(C.GOLD[3], 0, -31 - (frame >> 1), 7, -22, 3, -22, 3, -14, -3, -14, -3, -22, -7, -22);
  },
  sign(pen) {
    pen.post(C.SOIL, -2, -12, 4, 12);
    pen.box(C.TAN, -12, -27, 24, 16, 1);
    letter(pen, '?', C.SOIL[0], -6, -24, 2);
    for (const y of [-23, -20, -17]) pen.dot(C.SOIL[1], 0, y, y === -17 ? 5 : 9, 1);
  },
  checkpoint(pen, frame, isUsed) {
    const [top, cloth] = isUsed ? [-45, C.TOXIC] : [-24, C.RED];
    const ripple = isUsed ? ([0, 1, 2, 1][frame] ?? 0) : 5;
    pen.post(C.STEEL, -9, -46, 3, 44);
    pen.shape(
      cloth,
      -6,
      top,
      4,
      top + ripple,
      14,
      top + 2 + ripple,
      14,
      top + 13 + ripple,
      4,
      top + 12 + ripple,
      -6,
      top + 13,
    );
    letter(pen, 'W', C.WHITE, 3, top + 4 + (ripple >> 1));
    pen.ball(isUsed ? C.TOXIC : frame < 2 ? C.GOLD : C.IRON, -7.5, -48, 3);
    pen.dome(C.IRON, -7, 0, 9, 6);
  },
  elder: character('elder'),
  shopkeeper: character('shopkeeper'),
  scientist: character('scientist'),
  smallFan: fan(8),
  mediumFan: fan(16),
  largeFan: fan(24),
};

/** Null for a fixture that has no one picture: a door, a marker, a landmark, or a source of sparks. */
export const fixtureSprite = remember((id: FixtureId, frame: number, isUsed: boolean) => {
  const look = LOOKS[id];
  return look ? sketch((pen) => look(pen, frame, isUsed), { reach: 56 }) : null;
});

const DOOR_KEYS: Partial<Record<FixtureId, KeyLook>> = {
  redDoor: KEY_LOOKS.redKey,
  greenDoor: KEY_LOOKS.greenKey,
  blueDoor: KEY_LOOKS.blueKey,
};

const DOOR_RAMPS: Partial<Record<FixtureId, C.Ramp>> = { forceField: C.CYAN, gate: C.FIRE, blastDoor: C.IRON };

/** These doors are beams of light, which fade and do not slide. */
export const isField = (id: FixtureId) => id === 'forceField' || id === 'gate';

export function doorRamp(id: FixtureId): C.Ramp {
  return DOOR_KEYS[id]?.ramp ?? DOOR_RAMPS[id] ?? C.STEEL;
}

/** The bottom `rows` pixels of one cell of a door, from its top left. `hasLock` is for the cell at eye level. */
export const doorSprite = remember((id: FixtureId, hasLock: boolean, rows: number, frame: number) =>
  sketch(
    (pen) => {
      const ramp = doorRamp(id);
      if (isField(id)) {
        for (const x of [3, 8, 13]) pen.path(ramp[x === 8 ? 3 : 2], 0.9, x, 0, x + hash(x, frame) * 4 - 2, 8, x, 16);
        return;
      }
      pen.at(0, rows - 16, () => {
        pen.dot(C.INK, 0, 0, 16, 16);
        pen.box(ramp, 1, 0, 14, 16);
        const key = DOOR_KEYS[id];
        if (id === 'blastDoor') hazardBand(pen, 4, 0, 8, 16);
        else if (!hasLock) for (const y of [4, 7, 10]) pen.dot(ramp[1], 4, y, 8, 1);
        else {
          pen.box(C.INK, 3, 3, 9, 9, 1);
          pen.grid(5, 5, key?.mark ?? '..w.. .www. wwwww .www. .www.', { w: key ? C.WHITE : C.GOLD[2] });
        }
      });
      pen.erase(0, -16, 16, 16);
    },
    { reach: 20, outline: 0 },
  ),
);
