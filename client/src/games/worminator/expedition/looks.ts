// How each upgrade shows in play, so that a friend's build can be read from across the room.
import type { UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import * as C from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { cross, type Drawing, dish, flag, leaf, pot, wing } from './icons.ts';

/** Drawn about the middle of the head, the middle of the chest or the feet. What is on the back goes behind the hero. */
export type Place = 'head' | 'chest' | 'back' | 'tail';

export type Look =
  | { shows: 'worn'; place: Place; draw: Drawing }
  /** A streak behind each of the hero's shots. */
  | { shows: 'trail'; colour: C.Colour; length: number }
  /** It moves by itself, and `gear.ts` draws it. */
  | { shows: 'gadget' };

const worn = (place: Place, draw: Drawing): Look => ({ shows: 'worn', place, draw });
const carried = (x: number, y: number, draw: Drawing) => worn('back', (pen) => pen.at(x, y, () => draw(pen)));
const trail = (colour: C.Colour, length: number): Look => ({ shows: 'trail', colour, length });
const GADGET: Look = { shows: 'gadget' };

export const UPGRADE_LOOKS: Record<UpgradeId, Look> = {
  hollowPoints: trail(C.FIRE[1], 10),
  hairTrigger: worn('chest', (pen) => {
    for (const round of [0, 1, 2, 3]) pen.box(C.GOLD, -7 + 3 * round, -5 + 2 * round, 2, 4);
  }),
  fanBarrel: carried(-10, -2, (pen) => {
    for (const y of [-6, -1, 4]) pen.limb(C.GOLD, 0, 0, -6, y, 1.3);
  }),
  ricochet: trail(C.TOXIC[2], 14),
  drillBits: trail(C.STEEL[3], 22),
  seekers: trail(C.PINK[2], 18),
  luckyShot: worn('head', (pen) => {
    for (const [x, y] of [
      [-8, -6],
      [-5, -8],
      [-8, -9],
    ] as const)
      pen.ball(C.GRASS, x, y, 2);
  }),
  glassCannon: trail(C.CYAN[3], 16),

  shortFuse: carried(-13, 2, (pen) => {
    for (const x of [-2, 1]) pen.post(C.RED, x, -4, 3, 9);
    pen.dot(C.FIRE[3], 0, -6, 2, 2);
  }),
  shrapnel: worn('chest', (pen) => {
    for (const x of [-6, -2, 2]) pen.ball(C.CYAN, x, 6, 1.9);
  }),
  liveWire: trail(C.BLUE[3], 12),
  shoulderCannon: carried(-6, -19, (pen) => {
    pen.post(C.IRON, -5, 2, 3, 14);
    pen.tube(C.OLIVE, -8, -3, 19, 5);
    pen.box(C.STEEL, 10, -4, 3, 7);
  }),
  stomp: worn('tail', (pen) => pen.box(C.RUST, -4, -5, 13, 5, 1)),
  buzzSaw: GADGET,
  pointBlank: trail(C.RED[2], 6),

  plating: worn('chest', (pen) => pen.dome(C.STEEL, -5, 0, 5, 6)),
  bubble: GADGET,
  bulwark: GADGET,
  flak: carried(-12, -7, (pen) => {
    for (const x of [-2, 1]) pen.limb(C.STEEL, x, 0, x - 2, -8, 1);
    pen.ball(C.BLUE, 0, 0, 3.5);
  }),
  thorns: worn('tail', (pen) => {
    for (const x of [-15, -11, -7]) pen.shape(C.BONE, x - 2, -5, x - 1, -12, x + 2, -5);
  }),
  dugIn: worn('head', (pen) => pen.dome(C.OLIVE, 0, -4, 9, 6)),
  jammer: carried(-15, -13, dish),

  longArm: worn('chest', (pen) => {
    pen.box(C.SNOW, -12, -3, 8, 8, 1);
    cross(pen, C.TOXIC[1], -8, 1, 3);
  }),
  soupKitchen: carried(-16, 0, pot),
  leech: worn('head', (pen) => {
    for (const x of [2, 6]) pen.shape(C.WHITE, x - 1, 4, x + 1.5, 4, x, 9);
  }),
  regrowth: worn('head', (pen) => pen.at(0, -14, () => leaf(pen))),
  secondWind: worn('head', (pen) => pen.grid(-5, -14, '.gggggggg. g........g .gggggggg.', { g: C.GOLD[3] })),
  warBanner: carried(-10, -26, (pen) => {
    pen.post(C.BONE, -6, 0, 2, 28);
    flag(pen, C.RED);
  }),
  quartermaster: carried(-13, 4, (pen) => {
    pen.box(C.OLIVE, -5, -4, 10, 9, 1);
    pen.dot(C.GOLD[2], -4, -1, 8, 2);
  }),

  secondJump: carried(-13, 0, (pen) => {
    pen.shape(C.FIRE[2], -2, 5, 0, 10, 2, 5);
    pen.limb(C.PURPLE, 0, -3, 0, 3, 2.8);
  }),
  drone: GADGET,
  airAce: carried(-14, -7, (pen) => wing(pen, C.SNOW)),
  longShot: worn('head', (pen) => {
    pen.tube(C.IRON, 4, -3, 8, 4);
    pen.dot(C.PURPLE[3], 11, -3, 2, 4);
  }),
  tailGun: worn('tail', (pen) => {
    pen.tube(C.STEEL, -23, -9, 10, 3);
    pen.ball(C.CYAN, -13, -7, 3);
  }),
  adrenaline: worn('head', (pen) => {
    pen.path(C.RED[2], 1, -14, -1, -8, -4, 7, -5);
    pen.limb(C.RED[1], -8, -4, -14, -6, 1);
  }),
  bountyHunter: worn('head', (pen) => {
    pen.box(C.TAN, -5, -12, 10, 6, 1);
    pen.limb(C.TAN, -10, -7, 10, -7, 1.2);
    star(pen, 0, -9, 2.5);
  }),
};
