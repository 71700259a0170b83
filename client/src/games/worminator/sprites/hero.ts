import { HERO } from '#shared/games/worminator/tables/hero.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { badgeOf } from '../../../palette.ts';
import { remember } from '../../../remember.ts';
import { FLESH, INK, IRON, PURPLE, RED, rampAround, rgb, STEEL, WHITE } from '../art/colour.ts';
import { sketch } from '../art/pen.ts';
import { COSTUMES, SKIN_LOOKS } from './skins.ts';
import { atHead, eye, lens, type Stance } from './worm-parts.ts';

/** From the feet to where a gun is held. */
export const GRIP = { ahead: 5, above: HERO.muzzleHeight / SUBPIXELS };

const OUTFITS = { ...SKIN_LOOKS, ...COSTUMES };
export type Outfit = keyof typeof OUTFITS;

export const seatRamp = remember((badge: number) => rampAround(rgb(badgeOf(badge).colour)));

/** Each stage of damage adds a wound: x and y from the middle of the head, and radius. */
const WOUNDS = [
  [-4, 4, 2.5],
  [3, -6, 2.5],
  [-7, 19, 3],
  [0, 19, 3],
] as const;
export const MOST_WOUNDS = WOUNDS.length;

export const heroSprite = remember((outfit: Outfit, badge: number, stance: Stance, frame: number, wounds: number) =>
  sketch((pen) => {
    const pose = { stance, frame };
    OUTFITS[outfit](pen, pose, seatRamp(badge));
    atHead(pen, pose, () =>
      pen.dye(() => {
        for (const [x, y, radius] of WOUNDS.slice(0, wounds)) {
          pen.ball(RED[1], x, y, radius, radius - 0.8);
          pen.dot(RED[0], x - 1, y - 1, 2, 1);
          pen.dot(RED[1], x, y, 1, radius + 2);
        }
      }),
    );
  }),
);

/** A heap with crossed eyes, waiting for a friend. */
export const fallenSprite = remember((badge: number) =>
  sketch((pen) => {
    for (const [x, radius] of [
      [-16, 2.5],
      [-12, 3.2],
      [-8, 4],
    ] as const)
      pen.ball(FLESH, x, -radius, radius);
    pen.box(seatRamp(badge), -6, -10, 12, 10, 2);
    pen.ball(FLESH, 10, -6.5, 7.5, 6.5);
    pen.dye(() => pen.ball(STEEL, 6, -11, 6, 5));
    eye(pen, 10, -9, 'dead');
    pen.dot(RED[2], 14, -2, 4, 2);
  }),
);

export type Mood = 'calm' | 'left' | 'right' | 'firing' | 'hurt' | 'dead';

/** The face in the status bar, 32 pixels square about its middle. */
export const faceSprite = remember((badge: number, wounds: number, mood: Mood) =>
  sketch((pen) => {
    const glance = mood === 'left' ? -2 : mood === 'right' ? 1 : 0;
    pen.box(seatRamp(badge), -14, 9, 28, 7, 2);
    pen.path(STEEL[2], 0.7, -8, -9, -12, -14);
    pen.ball(FLESH, 0, -1, 12.5, 13.5);
    pen.dye(() => {
      pen.ball(STEEL, -8, -6, 8 + wounds * 1.3, 10 + wounds * 2.2);
      if (wounds > 0) pen.path(RED[1], 0.8, 4, -13, 8, -9);
      if (wounds > 1) pen.ball(PURPLE, 6, -2, 5.5);
      if (wounds > 2) pen.path(RED[1], 1, 3, -13, 2, -7, 2, 2);
      if (wounds > 3) pen.path(IRON[0], 0.6, -6, -14, -3, -10, -6, -7);
      if (wounds > 3) pen.ball(RED, 8, 7, 4);
    });
    for (const y of [-8, 2]) pen.dot(STEEL[0], -9, y);
    lens(pen, -5, -3, mood === 'dead' ? IRON : RED, 3);
    if (mood === 'dead' || mood === 'hurt') eye(pen, 4, -5, mood === 'dead' ? 'dead' : 'shut');
    else {
      pen.ball(WHITE, 6, -2.5, 3.6, wounds > 2 ? 2.2 : 3.6);
      pen.dot(INK, 5 + glance, -3, 2, 3);
      pen.path(INK, 0.9, 2, -5, 10, -7);
    }
    const gape = mood === 'firing' || mood === 'hurt' ? 2 : 0;
    pen.box(INK, -6, 4, 13, 4 + gape, 1);
    for (const [tooth, x] of [-5, -2, 1, 4].entries()) {
      if (tooth + wounds < 5 || tooth === 3) pen.dot(WHITE, x, 5, 2, 2);
    }
    if (gape) pen.dot(RED[2], -2, 8, 5, 1);
  }),
);
