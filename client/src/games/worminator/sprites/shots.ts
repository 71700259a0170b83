import type { ShotId } from '#shared/games/worminator/tables/shots.ts';
import { remember } from '../../../remember.ts';
import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { star } from '../art/emblems.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { bomb } from './machines.ts';
import { eye } from './worm-parts.ts';

export const SHOT_FRAMES = 4;
export const SLANTS = 16;

interface ShotLook {
  /** About its centre, flying right. */
  draw(pen: Pen, frame: number): void;
  /** What hurts a hero is rimmed in red, round something white. */
  outline: C.Colour;
  glow?: C.Colour;
  trail?: 'smoke' | 'sparkle';
}

const friendly = (draw: ShotLook['draw'], more?: Partial<ShotLook>): ShotLook => ({ draw, outline: C.INK, ...more });
const hostile = (draw: ShotLook['draw'], more?: Partial<ShotLook>): ShotLook => ({
  draw,
  outline: C.rgb('#ff2a3c'),
  ...more,
});

const rocket =
  (length: number, radius: number, body: C.Ramp, nose: C.Ramp): ShotLook['draw'] =>
  (pen, frame) => {
    pen.shape(C.FIRE[3], -length, -radius * 0.8, -length - 5 - (frame % 2) * 3, 0, -length, radius * 0.8);
    pen.shape(nose, -length - 1, -radius - 2, -length + 5, 0, -length - 1, radius + 2);
    pen.ball(nose, length - 2, 0, radius + 2, radius);
    pen.tube(body, -length + 1, -radius, length * 2 - 3, radius * 2);
  };

const streak =
  (length: number, radius: number, ramp: C.Ramp): ShotLook['draw'] =>
  (pen) => {
    pen.shape(ramp[1], -length * 2, 0, 0, -radius, 0, radius);
    pen.ball(ramp[2], 0, 0, length, radius);
    pen.ball(C.WHITE, 1, 0, length - 1.5, Math.max(0.8, radius - 1));
  };

const shell =
  (ramp: C.Ramp): ShotLook['draw'] =>
  (pen, frame) => {
    pen.ball(ramp, 0, 0, 4.5);
    pen.ball(C.FIRE[3], ...around(frame / SHOT_FRAMES, 4.5), 1.6);
  };

const SMOKING = { trail: 'smoke', glow: C.FIRE[1] } as const;

export const SHOT_LOOKS: Record<ShotId | 'coconut', ShotLook> = {
  bullet: friendly(streak(4, 1.2, C.GOLD), { outline: 0 }),
  plasmaBolt: friendly(streak(5, 2.4, C.CYAN), { outline: 0, glow: C.CYAN[1] }),
  rocket: friendly(rocket(6, 2, C.OLIVE, C.STEEL), SMOKING),
  microNuke: friendly(rocket(7, 4, C.GOLD, C.IRON), { ...SMOKING, glow: C.TOXIC[2] }),
  mortar: friendly(shell(C.IRON), { trail: 'smoke' }),
  coconut: friendly(shell(C.SOIL)),
  bfgBall: friendly(
    (pen, frame) => {
      for (const spike of [0, 1, 2, 3, 4]) {
        pen.limb(C.TOXIC[1], 0, 0, ...around(spike / 5 + frame / 10, 12), 2);
      }
      pen.ball(C.TOXIC[2], 0, 0, 10);
      pen.ball(C.WHITE, 0, 0, 6 + (frame % 2));
    },
    { outline: 0, glow: C.TOXIC[2], trail: 'sparkle' },
  ),
  star: friendly((pen, frame) => star(pen, 0, 0, 8, frame * 0.31), { glow: C.GOLD[2], trail: 'sparkle' }),
  tankShell: friendly(rocket(7, 3, C.STEEL, C.GOLD), SMOKING),
  friedChicken: friendly((pen, frame) => {
    const [x, y] = around(frame / SHOT_FRAMES, 1);
    pen.limb(C.BONE, 0, 0, -x * 7, -y * 7, 1.4);
    pen.limb(C.RUST, 0, 0, x * 3, y * 3, 3.8);
  }),
  mashedPotato: friendly((pen) => {
    pen.ball(C.BONE, 0, 1, 6, 4.5);
    pen.ball(C.TAN, 0, -2, 3.5, 2);
  }),

  bolt: hostile(streak(5, 2.2, C.RED), { glow: C.RED[2] }),
  enemyBullet: hostile((pen) => pen.ball(C.WHITE, 0, 0, 3, 2), { glow: C.RED[2] }),
  smallRocket: hostile(rocket(5, 2, C.SNOW, C.RED), SMOKING),
  largeRocket: hostile(rocket(8, 3, C.SNOW, C.RED), SMOKING),
  homingMissile: hostile((pen, frame) => {
    rocket(5, 3, C.SNOW, C.PURPLE)(pen, frame);
    pen.dot(C.RED[2], 0, -1, 2, 2);
  }, SMOKING),
  enemyMortar: hostile(shell(C.SNOW), { trail: 'smoke' }),
  toxin: hostile(
    (pen, frame) => {
      pen.ball(C.TOXIC, -5, frame % 2, 2.2);
      pen.ball(C.TOXIC, 0, 0, 4.5);
      pen.ball(C.WHITE, 0, 0, 2.2);
    },
    { glow: C.TOXIC[1] },
  ),
  egg: hostile((pen, frame) => pen.ball(C.SNOW, 0, 0, frame % 2 ? 3.5 : 4.8, frame % 2 ? 4.8 : 3.5)),
  bombWorm: hostile((pen, frame) => {
    for (const ring of [3, 2, 1]) pen.ball(C.TAN, -ring * 4 + 2, ((ring + frame) % 2) * 2, 5 - ring * 0.7);
    pen.ball(C.SNOW, -2, -5, 4.5);
    pen.ball(C.TAN, 4, 0, 5.5);
    eye(pen, 4, -3, 'round');
  }, SMOKING),
  sniperRound: hostile(streak(9, 1.8, C.SNOW), { glow: C.RED[2] }),
  grenade: hostile(shell(C.SNOW), { trail: 'smoke', glow: C.RED[2] }),
  wreck: hostile((pen, frame) => {
    pen.shape(C.FIRE, -6, -2, -3, -13 + frame, 1, -8, 4, -11 - frame, 6, -2);
    pen.ball(C.IRON, 0, 1, 8, 7);
    eye(pen, -1, -1, 'round');
  }, SMOKING),
  fallingNuke: hostile((pen) => pen.at(0, 8, () => bomb(pen, 8, 32))),
  cigaretteButt: hostile((pen, frame) => {
    const tilt = [-6, -2, 6, 2][frame] ?? 0;
    pen.ball(C.FIRE, 18, tilt, 7);
    pen.limb(C.SNOW, -2, 0, 12, tilt * 0.7, 8);
    pen.limb(C.TAN, -16, -tilt, -6, -tilt * 0.3, 8);
  }, SMOKING),
  memo: hostile((pen) => {
    pen.shape(C.SNOW[1], -7, 4, 8, 0, -5, 0);
    pen.shape(C.WHITE, -8, -4, 8, 0, -6, 1);
  }),
  briefcase: hostile((pen) => {
    pen.ring(C.IRON, 0, -6, 3, 1.5);
    pen.box(C.IRON, -8, -5, 16, 11, 1);
    pen.ball(C.WHITE, 0, 0, 3);
    pen.path(C.FIRE[2], 1, 5, -6, 7, -10);
  }),
  bubble: hostile((pen, frame) => {
    pen.ball(C.CYAN, 0, 0, 7 + (frame % 2), 8 - (frame % 2));
    pen.ball(C.WHITE, -1, -1, 3.5);
  }),
  glitch: hostile(
    (pen, frame) => {
      pen.dot(C.PINK[2], frame - 6, -5, 9, 10);
      pen.dot(C.WHITE, -3, -3, 6, 6);
    },
    { glow: C.PINK[1] },
  ),
  shockwave: hostile(
    (pen, frame) => {
      pen.shape(C.FIRE[2], -12, 7, -6, -1, -4, 3, 2, -9 - (frame % 2) * 2, 8, 7);
      pen.shape(C.WHITE, -3, 7, 2, -3, 5, 7);
    },
    { glow: C.FIRE[1] },
  ),
};

const shotAt = remember((id: keyof typeof SHOT_LOOKS, frame: number, slant: number) => {
  const { draw, outline } = SHOT_LOOKS[id];
  return sketch((pen) => pen.turned(slant / SLANTS, () => draw(pen, frame)), { reach: 32, outline });
});

/** `slant` is how far it points below level, in `SLANTS` of a turn. */
export const shotSprite = (id: keyof typeof SHOT_LOOKS, frame: number, slant = 0) => shotAt(id, frame, slant);
