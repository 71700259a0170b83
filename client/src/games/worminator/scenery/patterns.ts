import { remember } from '../../../remember.ts';
import { times, wrap } from '../art/lists.ts';
import { hash, swell } from '../art/noise.ts';

/** Patterns repeat after this many pixels, each way. */
export const PATTERN_SIZE = 128;

/** Added to a shade from 0 to 3, it takes the colour from the surface's second ramp. */
export const SECOND = 4;

/** A shade, and the middle of the brick or stone that the pixel is part of, which darkens with depth as one. */
type Texel = [shade: number, middleX: number, middleY: number];

export interface Weave {
  shades: Uint8Array;
  /** From each pixel to the middle of its piece. */
  reachX: Int8Array;
  reachY: Int8Array;
}

/** Woven on first use. */
export type Pattern = () => Weave;

function pattern(texelAt: (x: number, y: number) => Texel): Pattern {
  return remember(() => {
    const count = PATTERN_SIZE ** 2;
    const weave = { shades: new Uint8Array(count), reachX: new Int8Array(count), reachY: new Int8Array(count) };
    for (let index = 0; index < count; index++) {
      const x = index % PATTERN_SIZE;
      const y = (index - x) / PATTERN_SIZE;
      const texel = texelAt(x, y);
      weave.shades[index] = texel[0];
      weave.reachX[index] = texel[1] - x;
      weave.reachY[index] = texel[2] - y;
    }
    return weave;
  });
}

/** The shade of a spot on a block's face, from its top left. `luck` is the block's own, from 0 up to 1. */
type Face = (across: number, down: number, luck: number) => number;

/** Courses of blocks with a joint between them. Each course is shifted by `stagger`. */
function blocks(width: number, height: number, stagger: number, face: Face): Pattern {
  return pattern((x, y) => {
    const course = Math.floor(y / height);
    const across = (x + course * stagger) % width;
    const down = y % height;
    const isJoint = across === width - 1 || down === height - 1;
    const shade = isJoint ? 0 : face(across, down, hash(wrap(x - across, PATTERN_SIZE), course, width));
    return [shade, x - across + width / 2, y - down + height / 2];
  });
}

/** Rounded stones, one to each cell of a grid. `gap` parts them, and one in `1 / odd` is of the second ramp. */
function stones(width: number, height: number, gap: number, odd: number): Pattern {
  const stoneAt = remember((column: number, row: number) => {
    const chance = (salt: number) => hash(wrap(column, PATTERN_SIZE / width), wrap(row, PATTERN_SIZE / height), salt);
    const x = Math.floor((column + 0.1 + chance(1) * 0.8) * width);
    return { x, y: Math.floor((row + 0.1 + chance(2) * 0.8) * height), isOdd: chance(3) < odd };
  });
  const stonesAround = remember((column: number, row: number) =>
    times(9).map((neighbour) => stoneAt(column + (neighbour % 3) - 1, row + Math.floor(neighbour / 3) - 1)),
  );
  return pattern((x, y) => {
    let nearest = { x, y, isOdd: false };
    let least = Infinity;
    let runnerUp = Infinity;
    for (const stone of stonesAround(Math.floor(x / width), Math.floor(y / height))) {
      const across = x - stone.x;
      const down = ((y - stone.y) * width) / height;
      const distance = Math.sqrt(across * across + down * down);
      runnerUp = Math.min(runnerUp, Math.max(distance, least));
      if (distance >= least) continue;
      nearest = stone;
      least = distance;
    }
    const fromEdge = runnerUp - least - gap;
    if (fromEdge < 0) return [0, nearest.x, nearest.y];
    const lean = (x - nearest.x) * 0.6 + y - nearest.y;
    const shade = lean < -2 && fromEdge < 2.2 ? 3 : lean > 1 && fromEdge < 4 ? 1 : 2;
    return [shade + (nearest.isOdd ? SECOND : 0), nearest.x, nearest.y];
  });
}

const isRivet = (along: number, size: number) => along === 2 || along === size - 4;

export const EARTH = pattern((x, y) => {
  const [cellX, cellY] = [x >> 4, y >> 4];
  const pebbleX = cellX * 16 + 4 + Math.floor(hash(cellX, cellY, 1) * 8);
  const pebbleY = cellY * 16 + 4 + Math.floor(hash(cellX, cellY, 2) * 8);
  const fromPebble = Math.hypot((x - pebbleX) / 1.4, y - pebbleY);
  if (hash(cellX, cellY, 3) < 0.3 && fromPebble < 2.6) return [SECOND + (y < pebbleY ? 2 : 1), pebbleX, pebbleY];
  const clump = hash((x + (y & 2)) >> 2, y >> 1);
  return [clump < 0.16 ? 1 : clump > 0.93 ? 3 : 2, ((x + (y & 2)) | 3) - (y & 2), (y | 1) + clump * 8 - 4];
});

export const STRATA = pattern((x, y) => {
  const level = y + Math.round(swell(x / 32, 4, PATTERN_SIZE / 32) * 8);
  const down = level % 16;
  const isPitted = hash(x >> 2, level >> 1) < 0.06;
  return [
    down === 0 || down === 9 ? 3 : down > 13 || down === 8 || isPitted ? 1 : 2,
    ((x + (y & 6)) | 7) - (y & 6),
    y | 1,
  ];
});

export const COBBLES = stones(16, 8, 1.3, 0.06);
export const BOULDERS = stones(32, 16, 1.8, 0);
export const RUBBLE = stones(8, 8, 1.6, 0.14);
export const CELLS = stones(16, 16, 1.4, 0.1);
export const FACETS = stones(16, 32, 0.9, 0.2);

export const BRICKS = blocks(16, 8, 8, (across, down, luck) => {
  const shade = down === 0 && across < 11 ? 3 : down === 6 || (luck > 0.8 && down > 0) ? 1 : 2;
  return shade + (luck < 0.09 ? SECOND : 0);
});

export const ASHLAR = blocks(32, 16, 16, (across, down, luck) => {
  const isCracked = luck < 0.3 && down < 9 && across === 8 + Math.floor(luck * 40) + (down >> 1);
  if (isCracked || down > 12 || across === 30) return 1;
  if (down === 0 || across === 0) return 3;
  return hash(across >> 1, down >> 1, luck * 99) < 0.05 ? 1 : 2;
});

export const GLYPHS = blocks(16, 16, 0, (across, down, luck) => {
  const isInside = across > 2 && across < 12 && down > 2 && down < 12;
  if (isInside && luck < 0.6 && hash(Math.abs(across - 7) >> 1, down >> 1, luck * 999) < 0.45) return SECOND + 1;
  return down === 0 ? 3 : down === 14 ? 1 : 2;
});

export const PLATES = blocks(32, 16, 16, (across, down, luck) => {
  if (isRivet(across, 32) && isRivet(down, 16)) return 3;
  if (isRivet(across, 32) && isRivet(down - 1, 16)) return 0;
  if (luck < 0.2 && across > 7 && across < 23 && down > 3 && down < 12) return down % 2 ? 0 : 1;
  const shade = down === 0 || across === 0 ? 3 : down === 14 || across === 30 ? 1 : 2;
  return shade + (luck > 0.88 ? SECOND : 0);
});

export const HULL = blocks(64, 16, 32, (across, down, luck) => {
  const isRivetRow = down === 2 || down === 12;
  if (isRivetRow && across % 6 === 3) return 3;
  if (luck < 0.4 && down > 2 && across % 18 === 9 && down < 6 + luck * 20) return SECOND + 1;
  return down === 0 ? 3 : down > 12 ? 1 : 2;
});

export const TRUSS = blocks(16, 16, 0, (across, down) => {
  if (down === 0 || across === 0) return 3;
  if (down < 2 || across < 2 || down > 12 || across > 12) return 2;
  return Math.abs(across - down) < 2 || Math.abs(across + down - 14) < 2 ? 2 - (across % 2) * Number(across < down) : 0;
});

export const PLANKS = blocks(64, 8, 24, (across, down, luck) => {
  if (down === 3 && (across === 2 || across === 60)) return SECOND + 3;
  if (down === 0) return 3;
  return down === 6 || hash((across + down * 5) >> 3, down, luck * 99) < 0.16 ? 1 : 2;
});

export const BOARDS = blocks(8, 64, 0, (across, down, luck) =>
  across === 0 ? 3 : hash(across, (down + across * 5) >> 3, luck * 99) < 0.15 ? 1 : 2,
);

export const TILING = blocks(8, 8, 0, (across, down, luck) => (across + down < 2 ? 3 : 2) + (luck < 0.07 ? SECOND : 0));

export const PANELS = blocks(32, 32, 0, (across, down, luck) => {
  if (luck < 0.35 && down === 25 && across > 4 && across < 14) return SECOND + 2;
  const fromEdge = Math.min(across, down, 30 - across, 30 - down);
  if (fromEdge === 0) return across === 0 || down === 0 ? 3 : 1;
  return luck > 0.6 && fromEdge === 4 ? 1 : 2;
});

export const CIRCUITS = blocks(32, 16, 16, (across, down, luck) => {
  const bend = 6 + Math.floor(luck * 14);
  const trace = Math.max(4, Math.min(10, 4 + across - bend));
  if (luck < 0.6 && across < 26 && down === trace) return SECOND + 1;
  if (luck < 0.6 && across >= 25 && across < 28 && Math.abs(down - 10) < 2) return SECOND + 2;
  return down === 0 ? 3 : down === 14 ? 1 : 2;
});

export const CORRUGATED = blocks(64, 64, 32, (across, down, luck) => {
  const isRusty = down > 62 - hash(across >> 1, 0, luck * 99) * 18 * luck;
  return ([3, 2, 2, 1][across % 4] ?? 2) + (isRusty ? SECOND : 0);
});

export const HARLEQUIN = pattern((x, y) => {
  const [rising, falling] = [x + y, x - y + PATTERN_SIZE];
  const [along, across] = [rising % 16, falling % 16];
  const shade = along === 0 ? 3 : along === 15 || across === 15 ? 1 : 2;
  const isSecond = ((rising >> 4) + (falling >> 4)) % 2;
  return [shade + isSecond * SECOND, x + 8 - (along + across) / 2, y + (across - along) / 2];
});

export const CANVAS = pattern((x, y) => [
  ([1, 2, 3, 3][x % 16] ?? (x % 16 > 12 ? 1 : 2)) + (x & 16 ? SECOND : 0),
  x,
  y,
]);

export const SINEW = pattern((x, y) => {
  const strand = (x + Math.round(swell(y / 32, x >> 7, PATTERN_SIZE / 32) * 14)) % 16;
  const isVein = (y + Math.round(swell(x / 16, 9, PATTERN_SIZE / 16) * 16)) % 64 === 0;
  return [isVein ? SECOND + 2 : ([0, 1, 2, 3, 3][strand] ?? (strand > 12 ? 1 : 2)), x - strand + 8, y];
});

export const WARNING = pattern((x, y) => [(y % 16 === 0 ? 3 : 2) + ((x + y) & 8 ? SECOND : 0), x, y]);

/** Grown or worn, and not built. */
export function isNatural(candidate: Pattern): boolean {
  return [EARTH, STRATA, BOULDERS, RUBBLE, CELLS, FACETS, SINEW, CANVAS].includes(candidate);
}
