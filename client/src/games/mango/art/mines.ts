import { type Pixels, TEXTURE_SIZE } from './pixels.ts';
import { around, bothSides, box, cone, drum, gem, type Model, model, part } from './shapes.ts';
import { LAMP, type Storey, type Theme } from './theme.ts';

const ROCK = '#9a8a92';
const WALL_ROCKS = [ROCK, '#8a8aa4', '#ab8f7e'];
const TOP_ROCKS = { low: ['#6f9a78', '#7fa078'], full: [ROCK, '#a5929a'] };
const TIMBER = '#b9824a';
const SOOT = '#33202e';

/** Boulders that tile: each pixel belongs to the nearest of some scattered points, and is lit from above. */
function paintBoulders(p: Pixels, colours: readonly string[], across: number): void {
  const cell = TEXTURE_SIZE / across;
  const stones = Array.from({ length: across * across }, (_, stone) => ({
    x: ((stone % across) + p.between(0, 0.9)) * cell,
    y: (Math.floor(stone / across) + p.between(0.1, 0.8)) * cell,
    light: p.between(0.84, 1.08),
    colour: colours[stone % colours.length] as string,
  }));
  const wrapped = (gap: number) => gap - TEXTURE_SIZE * Math.round(gap / TEXTURE_SIZE);
  for (let pixel = 0; pixel < TEXTURE_SIZE * TEXTURE_SIZE; pixel++) {
    const x = pixel % TEXTURE_SIZE;
    const y = Math.floor(pixel / TEXTURE_SIZE);
    let own = stones[0] as (typeof stones)[number];
    let nearest = TEXTURE_SIZE;
    let second = TEXTURE_SIZE;
    for (const stone of stones) {
      const distance = Math.sqrt((wrapped(x - stone.x) * 0.8) ** 2 + wrapped(y - stone.y) ** 2);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) own = stone;
      nearest = Math.min(nearest, distance);
    }
    const toCrack = second - nearest;
    const bevel = toCrack > 3.4 ? 1 : wrapped(y - own.y) < 0 ? 1.2 : 0.76;
    p.rect(x, y, 1, 1, own.colour, toCrack < 1 ? 0.42 : own.light * bevel);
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
  paintBoulders(p, WALL_ROCKS, 4);
  plank(p, 0, 5, 64, 7);
  p.fill((x, y) => y > 6 && y < 11 && (x + Math.abs(y - 8.5)) % 16 < 9, trim);
  p.shadeFoot(12);
}

/** A split in the rock, lined with crystals that glow in the quarter's colour. */
function paintGeode(p: Pixels, trim: string): void {
  const hollow = (grow: number) => (x: number, y: number) =>
    Math.abs(y - 38 + (x - 32) * 0.3 + Math.sin(x * 0.7)) < (11 + grow) * (1 - ((x - 32) / (24 + grow)) ** 2);
  p.fill(hollow(2), ROCK, 1.15);
  p.fill(hollow(0), SOOT, 0.8);
  p.glowing(() => {
    p.fill(hollow(-3), trim, 0.28);
    for (let x = 16; x < 48; x += 5) {
      const foot = 47 - (x - 32) * 0.3 - ((x - 30) / 7) ** 2;
      const height = p.between(8, 15) - Math.abs(x - 30) * 0.3;
      p.rect(x, foot - height + 2, 4, height - 2, trim, 0.75);
      p.rect(x, foot - height + 2, 2, height - 2, trim, 1.1);
      p.rect(x + 1, foot - height, 2, 2, trim, 1.45);
    }
  });
}

/** A seam of gold, and the pick that someone left in it. */
function paintSeam(p: Pixels): void {
  for (let nugget = 0; nugget < 11; nugget++) {
    const [x, y] = [5 + nugget * 5, 50 - nugget * 1.2 + p.between(-4, 4)];
    p.shade(x - 1, y - 1, 5, 5, 0.55);
    p.glowing(() => p.block(x, y, p.between(2, 4.5), 3, '#e0a52e', p.between(0.8, 1.05)));
  }
  p.fill((x, y) => y > 21 && y < 43 && Math.abs(x - 20 - (y - 21) * 0.35) < 1.4, TIMBER);
  p.fill((x, y) => y < 29 && Math.abs(Math.hypot(x - 26, y - 39) - 17.5) < 1.9 - Math.abs(x - 21) * 0.13, '#d2dce6');
}

function paintShoring(p: Pixels): void {
  for (const x of [10, 49]) p.block(x, 12, 5, 52, TIMBER, 0.6);
  for (const y of [20, 31, 42]) {
    plank(p, 5 + p.between(0, 3), y, 52, 8);
    for (const x of [12, 51]) p.rect(x, y + 3, 1, 2, SOOT);
  }
}

function paintFloor(p: Pixels, isCorridor: boolean): void {
  p.rect(0, 0, 64, 64, '#503c48');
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

/** Moss on a low wall, bare rock on a full one, and a timber deck on a tower. */
function paintTop(p: Pixels, storey: Storey): void {
  if (storey === 'tower') for (let y = 0; y < 64; y += 16) plank(p, 0, y, 64, 16);
  else paintBoulders(p, TOP_ROCKS[storey], 2);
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
  const at = (drop: number) => [LAMP.offset, LAMP.height - drop, 0] as const;
  return model(
    part(box(0.12, 0.014, 0.014), SOOT, { at: [0.46, LAMP.height + 0.075, 0] }),
    part(cone(0.06, 0.04), '#505a7a', { at: at(-0.05) }),
    part(drum(0.026, 0.06, 8, 0.034), '#ffdf94', { at: at(0), glows: true }),
    part(drum(0.032, 0.012, 8), '#505a7a', { at: at(0.035) }),
  );
}

function crystals(): Model {
  const shard = (angle: number, index: number) =>
    part(gem(0.24 - index * 0.03).translate(0, 0.14, 0), '#ffffff', {
      turn: [0, angle, index === 0 ? 0 : -0.75],
      stretch: [0.4, 1, 0.4],
      isTinted: true,
      glows: index % 2 === 0,
    });
  return model(around(4, shard));
}

function stalagmites(): Model {
  const spire = (x: number, z: number, height: number) =>
    part(cone(height / 4.5, height, 5), '#b4a4b0', { at: [x, height / 2, z] });
  return model(spire(-0.1, -0.1, 0.9), spire(0.2, 0.05, 0.5), spire(-0.05, 0.22, 0.35));
}

export const MINES: Theme = {
  ambient: '#8a88c0',
  lamp: { colour: '#ffb040', model: lamp },
  haze: '#1b1530',
  sky: 'vault',
  moat: { deep: '#1c0f1e', bright: '#a8381c' },
  motes: { colour: '#ffb865', rise: -0.03 },
  muralFrame: TIMBER,
  paintWall,
  wallFeatures: [paintGeode, paintShoring, paintSeam],
  paintTop,
  paintFloor,
  span: pitProp,
  ornaments: [crystals, stalagmites],
};
