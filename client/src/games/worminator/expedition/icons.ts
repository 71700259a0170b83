// A small picture for each upgrade and each goal. All fit a square of 16 pixels about their anchor.
import type { Goal } from '#shared/games/worminator/expedition/plan.ts';
import type { Role, UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { times } from '../art/lists.ts';
import { type Material, type Pen, sketch } from '../art/pen.ts';

export type Drawing = (pen: Pen) => void;

const ICON_PIXELS = 16;

export const ROLE_RAMPS: Record<Role, C.Ramp> = {
  Gunner: C.GOLD,
  Wrecker: C.RED,
  Guard: C.BLUE,
  Medic: C.TOXIC,
  Scout: C.PURPLE,
};

function spikes(pen: Pen, material: Material, points: number, outer: number, inner: number, turn = 0): void {
  const corners = times(2 * points).flatMap((corner) =>
    around((corner / 2 + turn) / points, corner % 2 ? inner : outer),
  );
  pen.shape(material, ...corners);
}

export function cross(pen: Pen, colour: C.Colour, x: number, y: number, arm: number): void {
  pen.dot(colour, x - arm, y - 1, 2 * arm, 2);
  pen.dot(colour, x - 1, y - arm, 2, 2 * arm);
}

/** It points to the right, with its tip at x. */
const arrowhead = (pen: Pen, material: Material, x: number, y: number) =>
  pen.shape(material, x - 5, y - 4, x, y, x - 5, y + 4);
const shield = (pen: Pen, ramp: C.Ramp) => pen.shape(ramp, -6, -7, 6, -7, 6, 2, 0, 7.5, -6, 2);
const bolt = (pen: Pen, material: Material) => pen.shape(material, 3, -8, -5, 1, -1, 1, -3, 8, 5, -2, 1, -2);

function heart(pen: Pen, ramp: C.Ramp): void {
  pen.shape(ramp[2], -6.5, 0, 6.5, 0, 0, 7);
  for (const x of [-3, 3]) pen.ball(ramp[2], x, -2, 3.8);
  pen.dot(ramp[3], -5, -4, 2, 2);
}

function sights(pen: Pen, colour: C.Colour): void {
  pen.ring(colour, 0, 0, 5, 1.5);
  for (const quarter of times(4)) pen.turned(quarter / 4, () => pen.dot(colour, 3, -1, 4, 2));
}

export function wing(pen: Pen, ramp: C.Ramp): void {
  for (const feather of times(3)) pen.limb(ramp, 4, 4, -6 + feather * 2, 2 - feather * 4, 1.8);
}

export function sawBlade(pen: Pen, turn = 0): void {
  spikes(pen, C.STEEL, 8, 7.5, 5, turn);
  pen.ball(C.RED, 0, 0, 2.2);
}

export function drone(pen: Pen, rotor = 7): void {
  pen.dot(C.STEEL[3], -rotor, -5, 2 * rotor, 1);
  pen.dot(C.IRON[2], -1, -4, 2, 2);
  pen.tube(C.IRON, 2, 2, 5, 2);
  pen.ball(C.PURPLE, 0, 1, 5, 3.8);
  pen.dot(C.CYAN[3], 1, -1, 2, 2);
}

export function leaf(pen: Pen): void {
  pen.limb(C.GRASS[1], 0, 7, 0, -1, 0.9);
  pen.limb(C.GRASS, -2, 0, -5, -2, 2.2);
  pen.limb(C.TOXIC, 2, -2, 5, -5, 2.2);
}

export function flag(pen: Pen, ramp: C.Ramp): void {
  pen.shape(ramp, -4, -7, 7, -7, 4, -3, 7, 1, -4, 1);
  pen.post(C.BONE, -6, -7, 2, 14);
}

export function dish(pen: Pen): void {
  pen.post(C.IRON, -3, 1, 3, 6);
  pen.turned(-3 / 8, () => pen.dome(C.STEEL, 0, 2, 6.5, 5));
  pen.ball(C.RED[2], 3, -4, 1.6);
}

export function pot(pen: Pen): void {
  pen.box(C.STEEL, -6, -1, 12, 8, 2);
  pen.dot(C.TOXIC[2], -7, -2, 14, 2);
  for (const x of [-4, -1, 2]) pen.dot(C.SNOW[2], x, x === -1 ? -7 : -6, 1, 3);
}

const UPGRADE_ICONS: Record<UpgradeId, Drawing> = {
  hollowPoints(pen) {
    pen.dome(C.RUST, 0, -1, 3.5, 7);
    pen.post(C.GOLD, -4, -1, 8, 8);
    pen.dot(C.INK, -1, -7, 2, 3);
  },
  hairTrigger(pen) {
    for (const x of [-2, 3, 8]) arrowhead(pen, C.GOLD, x - 0.5, 0);
  },
  fanBarrel(pen) {
    for (const side of [-1, 0, 1]) pen.limb(C.GOLD, -5 + Math.abs(side), side * 2, 5, side * 5.5, 1.3);
  },
  ricochet(pen) {
    pen.box(C.STEEL, -7, 4, 14, 3);
    pen.path(C.TOXIC[2], 0.9, -6, -5, -1, 3, 4, -4);
    pen.ball(C.GOLD, 4.5, -4.5, 2.4);
  },
  drillBits(pen) {
    pen.shape(C.STEEL, -4, -5, 8, 0, -4, 5);
    for (const x of [-2, 2]) pen.band(C.IRON, x, -5, 1, 10);
    pen.box(C.GOLD, -7, -3, 3, 6);
  },
  seekers(pen) {
    pen.path(C.PINK[2], 0.9, -6, 6, -6, 0, -3, -3, 1, -3);
    arrowhead(pen, C.PINK, 7, -3);
  },
  luckyShot(pen) {
    pen.box(C.BONE, -6, -6, 12, 12, 1);
    pen.grid(-4, -4, 'rr....rr rr....rr ........ ...rr... ...rr... ........ rr....rr rr....rr', { r: C.RED[1] });
  },
  glassCannon(pen) {
    pen.shape(C.CYAN, -4, -6, 4, -6, 7, -2, 0, 7, -7, -2);
    pen.path(C.WHITE, 0.6, 1, -5, -1, -1, 1, 2);
  },
  shortFuse(pen) {
    pen.ball(C.IRON, -1, 2, 5.4);
    pen.limb(C.BONE[2], 2, -3, 4, -5, 0.8);
    pen.ball(C.FIRE[2], 5, -5, 2);
  },
  shrapnel(pen) {
    for (const bit of times(6)) pen.limb(C.CYAN[2], ...around(bit / 6, 4.5), ...around(bit / 6, 6.5), 1);
    pen.ball(C.FIRE, 0, 0, 2.4);
  },
  liveWire: (pen) => bolt(pen, C.BLUE[3]),
  shoulderCannon(pen) {
    pen.tube(C.OLIVE, -7, -5, 12, 6);
    pen.box(C.STEEL, 4, -6, 3, 8);
    pen.ball(C.RUST, -2, 3, 3.6);
  },
  stomp(pen) {
    pen.shape(C.RUST, -4, -7, 2, -7, 2, -2, 6, 0, 6, 3, -4, 3);
    pen.dot(C.FIRE[3], -7, 5, 14, 2);
  },
  buzzSaw: sawBlade,
  pointBlank(pen) {
    spikes(pen, C.FIRE[1], 7, 7.5, 4);
    spikes(pen, C.FIRE[3], 7, 4.5, 2);
  },
  plating(pen) {
    pen.box(C.STEEL, -6, -6, 12, 13, 2);
    for (const x of [-4, 2]) for (const y of [-4, 3]) pen.dot(C.IRON[1], x, y, 2, 2);
  },
  bubble(pen) {
    pen.ball(C.BLUE[1], 0, 0, 6.5);
    pen.ring(C.CYAN[3], 0, 0, 6.3, 1.4);
    pen.dot(C.WHITE, -3, -4, 2, 3);
  },
  bulwark(pen) {
    shield(pen, C.BLUE);
    pen.band(C.GOLD, -1, -7, 2, 15);
  },
  flak(pen) {
    for (const x of [-2, 2]) pen.limb(C.STEEL, x - 1, 2, x + 3, -5, 1.2);
    pen.dome(C.BLUE, -1, 7, 6, 7);
  },
  thorns(pen) {
    spikes(pen, C.BONE, 8, 7.8, 3);
    pen.ball(C.GRASS, 0, 0, 4);
  },
  dugIn(pen) {
    pen.dome(C.OLIVE, 0, 0, 5, 6);
    for (const x of [-7, 0]) pen.box(C.TAN, x, 1, 7, 6, 1);
  },
  jammer: dish,
  longArm(pen) {
    pen.tube(C.FLESH, -7, 1, 9, 4);
    pen.ball(C.BONE, 3, 2, 4);
    cross(pen, C.TOXIC[2], -3, -4, 3);
  },
  soupKitchen: pot,
  leech(pen) {
    pen.shape(C.RED[2], 0, -8, 4.5, 1, -4.5, 1);
    pen.ball(C.RED, 0, 2.5, 4.8);
  },
  regrowth: leaf,
  secondWind(pen) {
    pen.at(0, 1, () => heart(pen, C.PINK));
    pen.dot(C.GOLD[3], -4, -7, 8, 1);
  },
  warBanner: (pen) => flag(pen, C.RED),
  quartermaster(pen) {
    for (const x of [-5, -1, 3]) pen.post(C.GOLD, x - 0.5, -6, 3, 6);
    pen.box(C.OLIVE, -7, -1, 14, 8, 1);
  },
  secondJump(pen) {
    for (const y of [-7, 0]) pen.shape(C.PURPLE[3], 0, y, 6, y + 4, 6, y + 7, 0, y + 3, -6, y + 7, -6, y + 4);
  },
  drone,
  airAce: (pen) => wing(pen, C.SNOW),
  longShot: (pen) => sights(pen, C.PURPLE[3]),
  tailGun(pen) {
    pen.tube(C.STEEL, -3, -1.5, 6, 3);
    arrowhead(pen, C.GOLD, 7.5, 0);
    pen.turned(1 / 2, () => arrowhead(pen, C.CYAN, 7.5, 0));
  },
  adrenaline(pen) {
    heart(pen, C.RED);
    pen.path(C.WHITE, 0.6, -6, 0, -2, 0, -1, -3, 1, 3, 2, 0, 6, 0);
  },
  bountyHunter: (pen) => star(pen, 0, 0.5, 7.8),
};

export type Waypoint = Goal | 'camp';

const WAYPOINT_ICONS: Record<Waypoint, Drawing> = {
  exit(pen) {
    pen.dot(C.GOLD[2], -7, -2, 8, 4);
    pen.shape(C.GOLD[2], 0, -7, 7, 0, 0, 7);
  },
  hold: (pen) => flag(pen, C.CYAN),
  escort(pen) {
    pen.shape(C.RED, -7, -6, -2, -1, -7, 3);
    pen.box(C.TAN, -1, 2, 5, 4);
    pen.ball(C.BONE, 1, -2, 6, 4);
  },
  flood(pen) {
    for (const y of [-5, 0, 5]) pen.path(C.TOXIC[2], 1.1, -6, y + 1, -3, y - 1, 0, y + 1, 3, y - 1, 6, y + 1);
  },
  hunt: (pen) => sights(pen, C.RED[3]),
  boss(pen) {
    pen.box(C.BONE, -3, 2, 6, 5);
    pen.ball(C.BONE, 0, -2, 6.4, 5.4);
    for (const x of [-4, 1]) pen.dot(C.RED[1], x, -3, 3, 3);
  },
  camp(pen) {
    pen.shape(C.TAN, 0, -7, 8, 6, -8, 6);
    pen.shape(C.SOIL[0], 0, -1, 3, 6, -3, 6);
  },
};

function iconOf(draw: Drawing): Bitmap {
  const half = ICON_PIXELS / 2;
  const square = new Bitmap({ left: -half, top: -half, width: ICON_PIXELS, height: ICON_PIXELS });
  square.draw(sketch(draw, { reach: ICON_PIXELS }), 0, 0);
  return square;
}

export const upgradeIcon = remember((id: UpgradeId) => iconOf(UPGRADE_ICONS[id]));
export const waypointIcon = remember((waypoint: Waypoint) => iconOf(WAYPOINT_ICONS[waypoint]));
