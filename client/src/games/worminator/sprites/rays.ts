import type { RayLook } from '#shared/games/worminator/tables/weapons.ts';
import type { Point } from '../../contract.ts';
import { CYAN, GOLD, PINK, type Ramp, WHITE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import type { Surface } from '../art/surface.ts';

const PELLETS = 7;

export const RAY_LOOKS: Record<RayLook, { ramp: Ramp; thickness: number; seconds: number }> = {
  pellets: { ramp: GOLD, thickness: 1, seconds: 0.1 },
  laser: { ramp: PINK, thickness: 5, seconds: 0.14 },
  rail: { ramp: CYAN, thickness: 3, seconds: 0.7 },
};

/** `reach` is in pixels, and to the left if below zero. `progress` runs from 0 to 1 as the ray fades. */
export function drawRay(surface: Surface, look: RayLook, { x, y }: Point, reach: number, progress: number): void {
  const { ramp, thickness } = RAY_LOOKS[look];
  const [way, length, left] = [Math.sign(reach), Math.abs(reach), Math.min(x, x + reach)];
  const half = Math.floor((thickness * (1 - progress)) / 2);
  const fading = { opacity: 1 - progress };
  surface.fill(ramp[2], left, y - half, length, half * 2 + 1, fading);
  surface.fill(WHITE, left, y, length, 1, fading);
  for (let along = 0; look === 'rail' && along < length; along += 3) {
    surface.fill(ramp[3], x + way * along, y + Math.sin(along / 5) * (3 + progress * 7), 2, 2, fading);
  }
  for (const pellet of times(look === 'pellets' ? PELLETS : 0)) {
    const along = Math.min(length, 16 + progress * 90 + ((pellet * 5) % PELLETS) * 6);
    const down = ((pellet - 3) * along) / 26;
    surface.fill(ramp[2], x + way * (along - 4) - 5, y + down, 10, 1);
    surface.fill(WHITE, x + way * along - 2, y + down, 4, 2);
  }
}
