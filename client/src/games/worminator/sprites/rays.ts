import type { RayLook } from '#shared/games/worminator/tables/weapons.ts';
import type { Point } from '../../contract.ts';
import { CYAN, GOLD, PINK, type Ramp, WHITE } from '../art/colour.ts';
import { drawLine } from '../art/line.ts';
import { times } from '../art/lists.ts';
import type { Surface } from '../art/surface.ts';

const PELLETS = 7;

export const RAY_LOOKS: Record<RayLook, { ramp: Ramp; thickness: number; seconds: number }> = {
  pellets: { ramp: GOLD, thickness: 1, seconds: 0.1 },
  laser: { ramp: PINK, thickness: 5, seconds: 0.14 },
  rail: { ramp: CYAN, thickness: 3, seconds: 0.7 },
};

/** `progress` runs from 0 to 1 as the ray fades. */
export function drawRay(surface: Surface, look: RayLook, from: Point, to: Point, progress: number): void {
  const { ramp, thickness } = RAY_LOOKS[look];
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [right, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, aside: number) => ({
    x: from.x + along * right - aside * down,
    y: from.y + along * down + aside * right,
  });
  const half = Math.floor((thickness * (1 - progress)) / 2);
  const fading = { opacity: 1 - progress };
  if (half > 0) drawLine(surface, ramp[2], from, to, half * 2 + 1, fading);
  drawLine(surface, look === 'pellets' ? ramp[3] : WHITE, from, to, 1, fading);
  for (let along = 0; look === 'rail' && along < length; along += 3) {
    const { x, y } = at(along, Math.sin(along / 5) * (3 + progress * 7));
    surface.fill(ramp[3], x, y, 2, 2, fading);
  }
  for (const pellet of times(look === 'pellets' ? PELLETS : 0)) {
    const along = Math.min(length, 16 + progress * 90 + ((pellet * 5) % PELLETS) * 6);
    const aside = ((pellet - 3) * along) / 26;
    drawLine(surface, ramp[2], at(along - 9, aside), at(along, aside));
    drawLine(surface, WHITE, at(along - 2, aside), at(along + 2, aside), 2);
  }
}
