import { type Pixels, TEXTURE_SIZE } from './pixels.ts';
import { bothSides, box, cone, drum, gem, type Model, model, part } from './shapes.ts';
import type { Theme } from './theme.ts';

const ROCK = '#9a7468';
const TIMBER = '#b9824a';
const SOOT = '#33202e';

/** Boulders that tile: each pixel belongs to the nearest of some scattered points, and is lit from above. */
function paintBoulders(p: Pixels, colour: string, across: number): void {
  const cell = TEXTURE_SIZE / across;
  const stones = Array.from({ length: across * across }, (_, stone) => ({
    x: ((stone % across) + p.between(0, 0.9)) * cell,
    y: (Math.floor(stone / across) + p.between(0.1, 0.8)) * cell,
    light: p.between(0.8, 1.08),
  }));
  const wrapped = (gap: number) => gap - TEXTURE_SIZE * Math.round(gap / TEXTURE_SIZE);
  for (let pixel = 0; pixel < TEXTURE_SIZE * TEXTURE_SIZE; pixel++) {
    const [x, y] = [pixel % TEXTURE_SIZE, Math.floor(pixel / TEXTURE_SIZE)];
    let [nearest, second, light, below] = [TEXTURE_SIZE, TEXTURE_SIZE, 1, 0];
    for (const stone of stones) {
      const [dx, dy] = [wrapped(x - stone.x) * 0.8, wrapped(y - stone.y)];
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, light, below] = [distance, stone.light, dy];
    }
    const toCrack = second - nearest;
    p.rect(x, y, 1, 1, colour, toCrack < 1 ? 0.42 : light * (toCrack > 3.4 ? 1 : below < 0 ? 1.18 : 0.76));
  }
  p.mottle(70, 0.08);
}

function plank(p: Pixels, x: number, y: number, width: number, height: number, light = 1): void {
  p.shade(x, y + height, width, 2, 0.6);
  p.block(x, y, width, height, TIMBER, light * p.between(0.85, 1));
  for (let grain = 0; grain < width / 6; grain++) {
    p.shade(x + p.between(1, width - 8), y + p.between(1, height - 1), p.between(3, 8), 1, 0.82);
  }
}

function paintWall(p: Pixels, trim: string): void {
  paintBoulders(p, ROCK, 4);
  plank(p, 0, 5, 64, 7);
  p.fill((x, y) => y > 6 && y < 11 && (x + Math.abs(y - 8.5)) % 16 < 9, trim);
  p.shadeFoot(12);
}

/** Thin seams, which nobody could take for something to pick up. */
function paintOre(p: Pixels, trim: string): void {
  for (const [start, from, to] of [
    [50, 4, 44],
    [44, 24, 60],
  ] as const) {
    let y = start;
    for (let x = from; x < to; x += 2) {
      y += p.between(-2.6, 1.2);
      p.rect(x, y + 1, 2, 3, SOOT);
      p.glowing(() => p.rect(x, y, 2, p.between(1, 3), trim, p.between(0.55, 0.95)));
    }
  }
}

function paintShoring(p: Pixels): void {
  for (const x of [10, 49]) p.block(x, 12, 5, 52, TIMBER, 0.6);
  for (const y of [20, 31, 42]) {
    plank(p, 5 + p.between(0, 3), y, 52, 8);
    for (const x of [12, 51]) p.rect(x, y + 3, 1, 2, SOOT);
  }
}

function paintFloor(p: Pixels, isCorridor: boolean): void {
  p.rect(0, 0, 64, 64, '#4d3644');
  p.mottle(260, 0.14);
  for (let pebble = 0; pebble < 12; pebble++) p.block(p.between(0, 64), p.between(0, 64), 3, 3, ROCK, 0.6);
  if (!isCorridor) return;
  for (let y = 5; y < 64; y += 16) plank(p, 12, y, 40, 6, 0.55);
  for (const x of [18, 43]) {
    p.shade(x - 1, 0, 5, 64, 0.6);
    p.rect(x, 0, 3, 64, '#505a7a');
    p.rect(x + 1, 0, 1, 64, '#a9b4c8');
  }
}

function pitProp(): Model {
  return model(
    part(box(0.11, 0.09, 1), TIMBER, { at: [0, 0.95, 0] }),
    bothSides((side) =>
      model(
        part(box(0.09, 1, 0.08), '#a06c3e', { at: [0, 0.5, side * 0.465], turn: [-side * 0.03, 0, 0] }),
        part(box(0.06, 0.28, 0.05), '#8a5a3e', { at: [0, 0.83, side * 0.36], turn: [-side * 0.8, 0, 0] }),
        part(box(0.1, 0.03, 0.09), '#505a7a', { at: [0, 0.66, side * 0.46] }),
      ),
    ),
  );
}

function lamp(): Model {
  return model(
    part(drum(0.004, 0.08, 4), SOOT, { at: [0, 0.96, 0] }),
    part(cone(0.06, 0.04), '#505a7a', { at: [0, 0.915, 0] }),
    part(drum(0.026, 0.06, 8, 0.034), '#ffdf94', { at: [0, 0.865, 0], glows: true }),
    part(drum(0.032, 0.012, 8), '#505a7a', { at: [0, 0.83, 0] }),
  );
}

/** They hang from the top of the wall, where nobody could take them for something to pick up. */
function crystals(): Model {
  const shard = (z: number, size: number, colour: string) =>
    part(gem(size), colour, {
      at: [0.45, 0.95, z],
      turn: [(0.15 - z) * 4, 0, -0.5],
      stretch: [0.32, 1, 0.32],
      isTinted: true,
      glows: size > 0.15,
    });
  return model(shard(0.15, 0.2, '#ffffff'), shard(0.07, 0.14, '#ffffff'), shard(0.23, 0.15, '#ffffff'));
}

function stalactites(): Model {
  const drip = (x: number, z: number, length: number) =>
    part(cone(length / 4, length, 5), ROCK, { at: [x, 1 - length / 2, z], turn: [Math.PI, 0, 0] });
  return model(drip(0.38, -0.25, 0.22), drip(0.3, -0.14, 0.12), drip(0.4, 0.3, 0.15));
}

export const MINES: Theme = {
  ambient: '#9890c4',
  lamp: { colour: '#ffbe5c', height: 0.86 },
  haze: '#170f1c',
  muralFrame: TIMBER,
  paintWall,
  wallFeatures: [paintOre, paintShoring],
  paintFloor,
  paintCeiling: (p) => paintBoulders(p, '#5c4652', 3),
  decorate({ walls, corridor, hasLamp, roll }, furnish) {
    const wall = walls[roll(walls.length)];
    if (hasLamp) furnish(lamp, 0);
    if (corridor !== null && !hasLamp && roll(2) === 0) furnish(pitProp, corridor);
    else if (wall !== undefined && roll(5) < 3) furnish(roll(7) < 3 ? crystals : stalactites, wall);
  },
};
