// What heroes have won to wear, over whichever skin they have picked.

import type { Hero } from '#shared/games/worminator/state.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { type WearableId, wornIn } from '#shared/trophies/wardrobe.ts';
import { remember } from '../../../remember.ts';
import { pixelsOfHat, TRAILS } from '../../../ui/wearables.ts';
import type { Point } from '../../contract.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { rgb } from '../art/colour.ts';
import { cycle } from '../art/lists.ts';
import { sketch } from '../art/pen.ts';
import type { Style, Surface } from '../art/surface.ts';
import type { Moment } from './moment.ts';

/** A hat sits where this many pixels of a row are filled, which passes over an aerial or a horn, and sinks in a little. */
const CROWN = { leastWidth: 9, sink: 2 };

const hatSprite = remember((id: WearableId<'hat'>) =>
  sketch((pen) => {
    for (const { x, y, colour } of pixelsOfHat(id)) pen.dot(rgb(colour), x, y);
  }),
);

const crowns = new WeakMap<Bitmap, Point>();

/** The top of the head, from the feet. Skins differ in height and poses bob, so it is found in the sprite itself. */
function findCrown(body: Bitmap): Point {
  const columns = Array.from({ length: CROWN.leastWidth * 2 + 1 }, (_, index) => index - CROWN.leastWidth + 2);
  for (let y = body.top; y < 0; y++) {
    const filled = columns.filter((x) => body.get(x, y));
    if (filled.length >= CROWN.leastWidth) return { x: filled[filled.length >> 1] ?? 0, y: y + CROWN.sink };
  }
  return { x: 0, y: body.top };
}

/** `body` has just been drawn at `feet`, in the same style. */
export function drawHat(surface: Surface, id: WearableId<'hat'>, body: Bitmap, feet: Point, style: Style): void {
  const crown = crowns.get(body) ?? findCrown(body);
  crowns.set(body, crown);
  const { scaleX = 1, scaleY = 1 } = style;
  surface.draw(hatSprite(id), feet.x + crown.x * scaleX, feet.y + crown.y * scaleY, style);
}

/** Specks fall behind a hero who moves. `lifeTicks` is how long ago the last of them was shed. */
const TRAIL = { specks: 12, lifeTicks: 18, shedPerSecond: 3, height: 12, largest: 3 };

/** It is drawn small and low, so that it is never taken for a shot. */
export function drawTrail(surface: Surface, { occupants, seconds, isCalm }: Moment, hero: Hero, feet: Point): void {
  const id = wornIn(occupants[hero.seat]?.outfit, 'trail');
  if (!id || isCalm || (hero.vx === 0 && hero.vy === 0)) return;
  for (let speck = 0; speck < TRAIL.specks; speck++) {
    const age = (speck / TRAIL.specks + seconds * TRAIL.shedPerSecond) % 1;
    const ticks = age * TRAIL.lifeTicks;
    const x = feet.x - (hero.vx * ticks) / SUBPIXELS;
    const y = feet.y - (hero.vy * ticks) / SUBPIXELS - TRAIL.largest - ((speck * 5) % TRAIL.height);
    const size = Math.ceil(TRAIL.largest * (1 - age));
    surface.fill(rgb(cycle(TRAILS[id], speck)), x, y, size, size);
  }
}
