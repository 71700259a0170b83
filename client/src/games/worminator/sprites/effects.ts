import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { around } from '../art/circle.ts';
import { type Colour, pack, ramp, WHITE } from '../art/colour.ts';
import { sketch } from '../art/pen.ts';

const GLOW_STEPS = 4;

/** A white disc that fades outwards in steps. Paint it, and let it glow. */
export const glowSprite = remember((radius: number) => {
  const disc = new Bitmap({ left: -radius, top: -radius, width: radius * 2, height: radius * 2 });
  for (let y = -radius; y < radius; y++) {
    for (let x = -radius; x < radius; x++) {
      const step = Math.ceil((1 - Math.sqrt((x + 0.5) ** 2 + (y + 0.5) ** 2) / radius) * (GLOW_STEPS + 1));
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

/** Points from the muzzle, `pitch` eighths of a turn below the right. */
export const flashSprite = remember((colour: Colour, size: number, frame: number, pitch: number) =>
  sketch(
    (pen) => {
      for (const [paint, reach] of [
        [colour, size],
        [WHITE, size * 0.6],
      ] as const) {
        const [long, wide] = frame ? [reach * 1.1, reach * 0.8] : [reach * 1.7, reach * 0.6];
        const upper = [long * 0.3, -wide, long * 0.4, -wide * 0.3];
        const lower = [long * 0.4, wide * 0.3, long * 0.3, wide];
        pen.turned(pitch / 8, () => pen.shape(paint, -1, 0, ...upper, long, 0, ...lower));
      }
    },
    bare(size * 2),
  ),
);

/** A piece of something that has burst, turned through `variant` eighths of a circle. */
export const gibSprite = remember((colour: Colour, light: Colour, variant: number) =>
  sketch(
    (pen) => {
      const [x, y] = around(variant / 8, 1.8);
      pen.limb(colour, -x, -y, x, y, 1.9);
      pen.dot(light, -1, -1, 2, 1);
    },
    { reach: 6 },
  ),
);

/** Points down at its anchor. */
export const pointerSprite = remember((colour: Colour) =>
  sketch((pen) => pen.grid(-4, -5, 'wwwwwwww cccccccc .cccccc. ..cccc.. ...cc...', { w: WHITE, c: colour }), {
    reach: 8,
  }),
);
