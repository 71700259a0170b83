import type { BlastLook } from '#shared/games/worminator/tables/shots.ts';
import { Bitmap } from '../art/bitmap.ts';
import { type Colour, FIRE, pack, type Ramp, RED, ramp, TAN, TOXIC, WHITE } from '../art/colour.ts';
import { hash, times } from '../art/noise.ts';
import { sketch } from '../art/pen.ts';
import { remember } from '../art/remember.ts';

const GLOW_STEPS = 4;

/** A white disc that fades outwards in steps. Paint it, and let it glow. */
export const glowSprite = remember((radius: number) => {
  const disc = new Bitmap({ left: -radius, top: -radius, width: radius * 2, height: radius * 2 });
  for (let y = -radius; y < radius; y++) {
    for (let x = -radius; x < radius; x++) {
      const step = Math.ceil((1 - Math.hypot(x + 0.5, y + 0.5) / radius) * (GLOW_STEPS + 1));
      if (step > 0) disc.set(x, y, pack(255, 255, 255, 255 * (Math.min(step, GLOW_STEPS) / GLOW_STEPS) ** 1.5));
    }
  }
  return disc;
});

const bare = (reach: number) => ({ reach: Math.ceil(reach) + 2, outline: 0 });

export const discSprite = remember((radius: number) => sketch((pen) => pen.ball(WHITE, 0, 0, radius), bare(radius)));

export const ringSprite = remember((radius: number) =>
  sketch((pen) => pen.ring(WHITE, 0, 0, radius, 1.4), bare(radius + 1)),
);

export const SMOKE = ramp('#2a2438 #474058 #6c6478 #9a92a0');

export const BLAST_FRAMES = 7;
export const BLAST_RAMPS: Record<BlastLook, Ramp> = { fire: FIRE, nuke: FIRE, plasma: TOXIC, gravy: TAN };

/** A ball of flame that swells, hollows out and breaks up into smoke. */
export const blastSprite = remember((look: BlastLook, radius: number, frame: number) =>
  sketch(
    (pen) => {
      const flame = BLAST_RAMPS[look];
      if (frame === 0) return pen.ball(WHITE, 0, 0, radius * 0.7);
      const age = frame / BLAST_FRAMES;
      for (const puff of times(9)) {
        const angle = puff * 0.7 + hash(puff, radius);
        const distance = radius * (0.35 + age * 0.6) * (0.7 + hash(puff, 1) * 0.4);
        const size = radius * (0.62 - Math.abs(age - 0.3) * 0.7) * (0.7 + hash(puff, 2) * 0.4);
        const y = Math.sin(angle) * distance - age * age * radius * 0.4;
        pen.ball(age + hash(puff, 3) * 0.3 > 0.8 ? SMOKE : flame, Math.cos(angle) * distance, y, Math.max(1, size));
      }
      if (frame < 4) pen.ball(flame[3], 0, 0, radius * (0.75 - age * 0.9));
      if (frame < 3) pen.ball(WHITE, 0, 0, radius * (0.6 - age * 1.1));
    },
    bare(radius * 1.6),
  ),
);

/** Points right from the muzzle. */
export const flashSprite = remember((colour: Colour, size: number, frame: number) =>
  sketch(
    (pen) => {
      for (const [paint, reach] of [
        [colour, size],
        [WHITE, size * 0.6],
      ] as const) {
        const [long, wide] = frame ? [reach * 1.1, reach * 0.8] : [reach * 1.7, reach * 0.6];
        pen.shape(
          paint,
          -1,
          0,
          long * 0.3,
          -wide,
          long * 0.4,
          -wide * 0.3,
          long,
          0,
          long * 0.4,
          wide * 0.3,
          long * 0.3,
          wide,
        );
      }
    },
    bare(size * 2),
  ),
);

/** A piece of something that has burst, turned through `variant` eighths of a circle. */
export const gibSprite = remember((colour: Colour, light: Colour, variant: number) =>
  sketch(
    (pen) => {
      const [x, y] = [Math.cos(variant * 0.785) * 1.8, Math.sin(variant * 0.785) * 1.8];
      pen.limb(colour, -x, -y, x, y, 1.9);
      pen.dot(light, -1, -1, 2, 1);
    },
    { reach: 6 },
  ),
);

/** Stands on the horizon. */
export const mushroomSprite = remember(() =>
  sketch((pen) => {
    const billow = (flame: Ramp, count: number, y: number, halfWidth: number, halfHeight: number, size: number) => {
      for (const puff of times(count)) {
        const reach = Math.sqrt(1 - puff / count);
        const [across, down] = [Math.cos(puff * 2.4) * reach * halfWidth, Math.sin(puff * 2.4) * reach * halfHeight];
        pen.ball(flame, across, y + down, size * (0.8 + hash(puff) * 0.5));
      }
    };
    billow(SMOKE, 30, -12, 70, 8, 10);
    for (const step of times(10)) billow(step < 4 ? RED : FIRE, 5, -20 - step * 11, 7 + Math.abs(step - 5) * 2, 5, 7);
    billow(SMOKE, 16, -84, 36, 3, 5);
    billow(RED, 50, -150, 62, 26, 12);
    billow(FIRE, 44, -144, 52, 18, 10);
  }, bare(200)),
);
