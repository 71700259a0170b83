import type { BlastLook } from '#shared/games/worminator/tables/shots.ts';
import { Bitmap, remember } from '../art/bitmap.ts';
import { type Colour, FIRE, pack, type Ramp, ramp, TAN, TOXIC, WHITE } from '../art/colour.ts';
import { hash, times } from '../art/noise.ts';
import { sketch } from '../art/pen.ts';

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
    for (const puff of times(8)) pen.ball(FIRE, hash(puff) * 8 - 4, -puff * 13, 15 + Math.abs(puff - 4) * 2, 13);
    for (const puff of times(5)) pen.ball(SMOKE, puff * 15 - 30, -66, 12, 6);
    for (const puff of times(14))
      pen.ball(FIRE, Math.cos(puff * 2.4) * puff * 3.6, -122 + Math.sin(puff * 2.4) * puff * 1.3, 22, 17);
  }, bare(160)),
);
