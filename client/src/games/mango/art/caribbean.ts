import type { Pixels } from './pixels.ts';
import { around, ball, box, cutOut, drum, gem, type Model, model, part } from './shapes.ts';
import { LAMP, type Storey, type Theme } from './theme.ts';

const SANDSTONE = '#d2a262';
const COPING = '#ffe9b8';
const LEAF = ['#1f6b4a', '#2f8d4e', '#62b34f'] as const;

function paintWall(p: Pixels, trim: string): void {
  p.rect(0, 0, 64, 64, '#7d5240');
  for (let row = 0; row < 7; row++) {
    for (let brick = 0; brick < 4; brick++) {
      p.block(brick * 16 + (row % 2) * 8, 13 + row * 7, 15, 6, SANDSTONE, p.between(0.86, 1.06));
    }
  }
  p.mottle(70, 0.07);
  for (let x = 0; x < 64; x += 32) p.block(x, 0, 32, 5, COPING, 0.88);
  p.rect(0, 5, 64, 7, trim);
  p.fill((x, y) => y > 5 && y < 12 && Math.abs((x % 8) - 4) + Math.abs(y - 8.5) < 2.6, COPING);
  p.shade(0, 5, 64, 1, 0.6);
  p.shade(0, 12, 64, 2, 0.8);
  for (let x = 0; x < 64; x += 16) p.block(x + 4, 58, 16, 6, '#8a6450', p.between(0.9, 1.05));
  p.shadeFoot(8);
}

function paintCreeper(p: Pixels): void {
  for (let x = 8; x < 56; x += 5) {
    const length = p.between(8, 46) * (1 - Math.abs(x - 32) / 40);
    for (let y = 3; y < length; y += 3) {
      const sway = x + p.between(-2, 2);
      p.shade(sway - 1, y + 2, 5, 3, 0.75);
      p.oval(sway, y, 3, 2, LEAF[Math.floor(p.between(0, 2))] ?? LEAF[0]);
      p.rect(sway - 1, y - 1, 2, 1, LEAF[2]);
    }
    if (p.between(0, 1) > 0.6) continue;
    p.disc(x, length * 0.7 + 3, 2, '#ff5f8f');
    p.rect(x - 1, length * 0.7 + 2, 1, 1, COPING);
  }
}

function paintWindow(p: Pixels, trim: string): void {
  const arch = (half: number) => (x: number, y: number) =>
    y < 46 && (y > 28 ? Math.abs(x - 32) < half : Math.hypot(x - 32, y - 28) < half);
  p.fill(arch(11), COPING, 0.85);
  p.glowing(() => {
    p.fill(arch(8), '#ffb24d');
    p.fill((x, y) => arch(8)(x, y) && y > 35, '#ffd98a');
  });
  p.rect(31, 20, 2, 26, '#5c3836');
  p.rect(24, 31, 16, 1, '#5c3836');
  for (const x of [12, 43]) {
    p.block(x, 23, 9, 23, trim, 0.8);
    for (let y = 26; y < 44; y += 3) p.shade(x + 2, y, 5, 1, 0.6);
  }
  p.block(18, 46, 28, 3, COPING, 0.88);
  p.shade(19, 49, 28, 2, 0.7);
}

/** A fisherman's door, with a net hung up to dry beside it. */
function paintDoor(p: Pixels, trim: string): void {
  const arch = (half: number) => (x: number, y: number) =>
    y > 32 ? Math.abs(x - 24) < half : Math.hypot(x - 24, y - 32) < half;
  p.fill(arch(14), COPING, 0.8);
  p.fill(arch(11), trim, 0.62);
  for (const x of [18, 23, 28]) p.shade(x, 23, 1, 41, 0.65);
  for (const y of [34, 54]) p.rect(13, y, 22, 2, '#3a2a30');
  p.block(30, 43, 3, 3, '#ffc53d');
  const isNet = (x: number, y: number) => x > 42 && x < 60 && y > 18 && y < 46 - Math.abs(x - 51) * 1.4;
  p.fill((x, y) => isNet(x, y) && ((x + y) % 4 === 0 || (x - y + 64) % 4 === 0), '#fff3d6', 0.85);
  for (const x of [44, 51, 58]) p.disc(x, 19, 2, '#e0502e');
  p.shadeFoot(6);
}

/** A garden on a low wall, a terrace on a full one, and a tiled roof on a tower. */
function paintTop(p: Pixels, storey: Storey): void {
  if (storey === 'low') {
    p.rect(0, 0, 64, 64, '#4f9a52');
    for (let tuft = 0; tuft < 60; tuft++)
      p.oval(p.between(0, 64), p.between(0, 64), 3, 2, LEAF[1 + (tuft % 2)] ?? LEAF[0]);
    return;
  }
  const [colour, width, height] = storey === 'full' ? ['#d9b27c', 32, 16] : ['#cf6a48', 8, 16];
  p.rect(0, 0, 64, 64, colour, 0.7);
  for (let y = 0; y < 64; y += height) {
    for (let x = 0; x < 64; x += width) {
      p.block(x + (y % 32) * (width / 32), y, width - 1, height - 1, colour, p.between(0.9, 1.05));
    }
  }
  p.mottle(50, 0.06);
}

function paintFloor(p: Pixels): void {
  p.rect(0, 0, 64, 64, '#241f3c');
  for (let tile = 0; tile < 16; tile++) {
    const [column, row] = [tile % 4, tile >> 2];
    p.block(column * 16, row * 16, 15, 15, (column + row) % 2 ? '#3d3563' : '#524879', p.between(0.94, 1.06));
  }
  p.mottle(50, 0.08);
}

const FROND = [
  [0, 0],
  [0.12, 0.09],
  [0.2, 0.05],
  [0.27, 0.11],
  [0.35, 0.05],
  [0.42, 0.08],
  [0.62, 0],
  [0.42, -0.08],
  [0.35, -0.05],
  [0.27, -0.11],
  [0.2, -0.05],
  [0.12, -0.09],
] as const;

function frond(angle: number, index: number): Model {
  const leaf = cutOut(FROND, 0.008).rotateX(Math.PI / 2);
  const positions = leaf.getAttribute('position');
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const x = positions.getX(vertex);
    positions.setY(vertex, positions.getY(vertex) - x * x * 1.1 - Math.abs(positions.getZ(vertex)) * 0.6);
  }
  const turn = [0, angle, index % 2 ? 0.75 : 0.2] as const;
  return part(leaf, LEAF[1 + (index % 2)] ?? LEAF[0], { at: [0, 0.95, 0], turn, stretch: [1.15, 1, 1.1] });
}

function palm(): Model {
  const trunk = Array.from({ length: 6 }, (_, ring) =>
    part(drum(0.045, 0.2, 6, 0.062), ring % 2 ? '#9a6a44' : '#b98a56', {
      at: [0.3 - ring * ring * 0.011, 0.03 + ring * 0.17, 0],
      turn: [0, 0, ring * 0.11],
    }),
  );
  const nuts = around(3, (angle) =>
    part(ball(0.05, 6), '#6b4030', { at: [Math.cos(angle) * 0.06, 0.88, Math.sin(angle) * 0.06] }),
  );
  return model(trunk, around(10, frond), nuts);
}

function rope(count: number, hang: (at: readonly [number, number, number], index: number) => Model | Model[]): Model {
  const knots = Array.from({ length: count }, (_, index) => {
    const z = (index + 0.5) / count - 0.5;
    const at = [0, 0.94 + z * z * 0.26, z] as const;
    return model(part(box(0.006, 0.006, 1.04 / count), '#3a2a30', { at, turn: [-z * 0.52, 0, 0] }), hang(at, index));
  });
  return model(knots);
}

function bunting(): Model {
  const flag = [
    [-0.045, 0],
    [0, -0.1],
    [0.045, 0],
  ] as const;
  return rope(9, (at, index) =>
    part(cutOut(flag, 0.003), COPING, { at, turn: [0, Math.PI / 2, 0], isTinted: index % 2 === 0 }),
  );
}

function lantern(): Model {
  const [x, y] = [LAMP.offset, LAMP.height];
  return model(
    part(box(0.11, 0.012, 0.012), '#3a2a30', { at: [0.45, y + 0.09, 0] }),
    part(drum(0.05, 0.04, 4, 0.006), '#3a2a30', { at: [x, y + 0.065, 0] }),
    part(drum(0.028, 0.085, 4, 0.04), '#ffe2a0', { at: [x, y, 0], glows: true }),
    part(drum(0.02, 0.014, 4, 0.034), '#3a2a30', { at: [x, y - 0.049, 0] }),
  );
}

function shrub(): Model {
  const clump = (angle: number, index: number) => {
    const [x, z] = [Math.cos(angle) * 0.13, Math.sin(angle) * 0.13];
    return model(
      part(ball(0.14 - index * 0.02, 6), LEAF[index] ?? LEAF[0], { at: [x, 0.06, z] }),
      part(gem(0.04), '#ff8fb0', { at: [x * 1.3, 0.19 - index * 0.02, z * 1.3], glows: true }),
    );
  };
  return model(around(3, clump));
}

export const CARIBBEAN: Theme = {
  ambient: '#ac9cc4',
  lamp: { colour: '#ffab4a', model: lantern },
  haze: '#4d3566',
  sky: 'dusk',
  moat: { deep: '#16284e', bright: '#2f8fa6' },
  motes: { colour: '#ffe27a', rise: 0.04 },
  muralFrame: COPING,
  paintWall,
  wallFeatures: [paintCreeper, paintWindow, paintDoor],
  paintTop,
  paintFloor,
  span: bunting,
  ornaments: [shrub, palm],
};
