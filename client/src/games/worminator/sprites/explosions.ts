import type { BlastLook } from '#shared/games/worminator/tables/shots.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { around, GOLDEN_TURN } from '../art/circle.ts';
import { type Colour, FIRE, type Ramp, TAN, TOXIC, WHITE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { sketch } from '../art/pen.ts';
import type { Area } from '../art/surface.ts';
import { SMOKE } from './effects.ts';

export const BLAST_FRAMES = 9;
export const NUKE_FRAMES = 16;
export const BLAST_RAMPS: Record<BlastLook, Ramp> = { fire: FIRE, nuke: FIRE, plasma: TOXIC, gravy: TAN };

/** How much of a billow's heat each brighter colour takes. */
const HEAT_PER_COLOUR = 0.2;

/** One round lump of a cloud. With no `heat` it is all smoke, and with 1 or more, flame to its very edge. */
interface Billow {
  x: number;
  y: number;
  radius: number;
  heat: number;
}

function fillDisc(sheet: Bitmap, colour: Colour, x: number, y: number, radius: number): void {
  for (let down = Math.ceil(-radius); radius >= 1 && down < radius; down++) {
    const half = Math.round(Math.sqrt(Math.max(0, radius * radius - (down + 0.5) ** 2)));
    sheet.fill(colour, x - half, y + down, half * 2, 1);
  }
}

/** Each colour is laid on every billow before the next, so that they run together into one cloud. */
function cloudOf(area: Area, billows: readonly Billow[], flame: Ramp): Bitmap {
  const sheet = new Bitmap(area);
  for (const [step, colour] of SMOKE.slice(0, 3).entries()) {
    for (const { x, y, radius } of billows) {
      const lean = step * radius * 0.13;
      fillDisc(sheet, colour, x - lean * 0.7, y - lean, radius * (1 - step * 0.2));
    }
  }
  for (const [step, colour] of [...flame, WHITE].entries()) {
    for (const { x, y, radius, heat } of billows) {
      const share = Math.min(1 - step * 0.13, heat - step * HEAT_PER_COLOUR);
      fillDisc(sheet, colour, x, y + radius * (1 - share) * 0.2, radius * share);
    }
  }
  return sheet;
}

/** `count` billows that fill an oval, cooler towards its rim, and turned through `twist` radians. */
function oval(count: number, halfWidth: number, halfHeight: number, middle: Billow, twist: number): Billow[] {
  return times(count).map((index) => {
    const reach = Math.sqrt((index + 0.5) / count);
    const [across, down] = around(index * GOLDEN_TURN + twist / (2 * Math.PI), reach);
    return {
      x: middle.x + across * halfWidth,
      y: middle.y + down * halfHeight,
      radius: middle.radius * (1.25 - reach * 0.55 + hash(index, 1) * 0.3),
      heat: middle.heat - reach * 0.45 + hash(index, 2) * 0.25,
    };
  });
}

function starburst(flame: Ramp, radius: number): Bitmap {
  const corners = (size: number) =>
    times(16).flatMap((corner) => {
      const reach = size * (corner % 2 ? 0.5 : 0.85 + hash(corner) * 0.45);
      return around(corner / 16, reach);
    });
  return sketch(
    (pen) => {
      pen.shape(flame[2], ...corners(radius));
      pen.shape(WHITE, ...corners(radius * 0.72));
    },
    { reach: Math.ceil(radius * 1.4), outline: 0 },
  );
}

/** A flash, then a ball of flame that swells, cools, hollows out and blows away. */
export const blastSprite = remember((look: BlastLook, radius: number, frame: number) => {
  const flame = BLAST_RAMPS[look];
  if (frame === 0) return starburst(flame, radius);
  const age = frame / BLAST_FRAMES;
  const spread = radius * (0.35 + Math.sqrt(age) * 0.65);
  const middle = {
    x: 0,
    y: -age * age * radius * 0.4,
    radius: radius * 0.44 * (1 - age ** 3 * 0.8),
    heat: 1.75 - age * 1.9,
  };
  const reach = Math.ceil(radius * 1.6);
  const area = { left: -reach, top: -reach, width: reach * 2, height: reach * 2 };
  const sheet = cloudOf(area, oval(14, spread, spread * 0.9, middle, radius), flame);
  fillDisc(sheet, 0, radius * 0.1, radius * 0.4, radius * (age - 0.5) * 2.2);
  return sheet;
});

/** A cloud that stands on its anchor, about 130 pixels tall at a `scale` of 1. `age` runs from 0 to 1. */
function mushroomCloud(scale: number, age: number): Bitmap {
  const growth = 1 - (1 - Math.min(1, age * 1.6)) ** 2;
  const bulk = 1 - Math.max(0, age - 0.62) * 2.3;
  const heat = 1.8 - age * 1.75;
  const capY = -34 - growth * 62 - age * 14;
  const stalk = times(10).flatMap((ring) => {
    const share = (ring + 0.5) / 10;
    const lump = { x: 0, y: capY * share, radius: 7.5 * bulk, heat: heat - 0.05 };
    return oval(4, 5 + (share - 0.55) ** 2 * 36, 4, lump, ring + age * 3);
  });
  const billows = [
    ...oval(26, 34 + growth * 34, 6, { x: 0, y: -9, radius: 10 * bulk, heat: heat - 0.35 }, 0),
    ...stalk,
    ...oval(12, growth * 30, 2, { x: 0, y: capY * 0.5, radius: 4.5 * bulk * growth, heat: heat - 0.75 }, 1),
    ...oval(40, 26 + growth * 28, 24 - growth * 7, { x: 0, y: capY, radius: 13 * bulk, heat }, age),
  ];
  const area = { left: -84 * scale, top: -148 * scale, width: 168 * scale, height: 152 * scale };
  const scaled = billows.map(({ x, y, radius, heat }) => ({
    x: x * scale,
    y: y * scale,
    radius: radius * scale,
    heat,
  }));
  return cloudOf(area, scaled, FIRE);
}

export const nukeSprite = remember((frame: number) => mushroomCloud(1, frame / NUKE_FRAMES));

/** The cloud of a strike, on the horizon. */
export const strikeSprite = remember(() => mushroomCloud(1.75, 0.48));
