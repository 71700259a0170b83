import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { among, times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';

/** Two cells square, from its top left. Several side by side make a wall of machinery. */
export type Unit = (pen: Pen, casing: C.Ramp, lights: C.Ramp) => void;

export const UNIT_CELLS = 2;

function cased(inside: Unit): Unit {
  return (pen, casing, lights) => {
    pen.box(casing, 0, 0, 32, 32);
    pen.dot(C.IRON[0], 3, 3, 26, 25);
    inside(pen, casing, lights);
  };
}

function cog(pen: Pen, ramp: C.Ramp, x: number, y: number, radius: number): void {
  for (const tooth of times(8)) pen.ball(ramp[1], ...around(tooth / 8, radius, x, y), 1.8);
  pen.ring(ramp, x, y, radius - 2.5, 4);
  pen.ball(ramp, x, y, 1.5);
}

const cogs = cased((pen, casing) => {
  cog(pen, C.RUST, 12, 13, 8);
  cog(pen, casing, 23, 22, 5);
});

const pistons = cased((pen, casing) => {
  for (const [index, stroke] of [6, 13, 9].entries()) {
    pen.post(C.STEEL, 7 + index * 8, 3, 2, 25);
    pen.post(casing, 5 + index * 8, stroke, 6, 11);
  }
});

const boiler = cased((pen, casing, lights) => {
  pen.post(casing, 4, 3, 24, 25);
  pen.ball(C.BONE, 16, 9, 3.5);
  pen.box(C.INK, 9, 16, 14, 9, 2);
  for (const x of [11, 15, 19]) pen.dot(lights[2], x, 18, 2, 5);
});

const monitor = cased((pen, _, lights) => {
  pen.box(lights[0], 5, 5, 22, 14, 1);
  pen.path(lights[3], 0.6, 6, 13, 11, 13, 13, 7, 16, 17, 18, 12, 26, 12);
  for (const key of times(5)) pen.dot(key === 3 ? C.RED[2] : C.STEEL[2], 6 + key * 4, 22, 3, 3);
});

const reels = cased((pen, casing, lights) => {
  for (const x of [10, 22]) pen.ring(casing, x, 11, 3.5, 3.5);
  pen.path(casing[1], 0.5, 7, 14, 12, 20, 20, 20, 25, 14);
  for (const lamp of times(6)) pen.dot(lights[lamp % 3 ? 0 : 3], 5 + lamp * 4, 23, 2, 2);
});

const rack = cased((pen, casing, lights) => {
  for (const row of times(4)) {
    pen.box(casing, 4, 4 + row * 6, 24, 5);
    pen.dot(casing[0], 6, 6 + row * 6, 12, 1);
    pen.dot(lights[3], 21 + (row % 2) * 3, 6 + row * 6, 2, 1);
  }
});

function shelves(fill: (pen: Pen, floor: number, lights: C.Ramp) => void): Unit {
  return cased((pen, casing, lights) => {
    for (const floor of [15, 28]) fill(pen, floor, lights);
    pen.box(casing, 2, 15, 28, 2);
  });
}

const books = shelves((pen, floor) => {
  for (const book of times(7)) {
    const height = 7 + Math.floor(hash(book, floor) * 4);
    pen.box(among([C.RED, C.BLUE, C.OLIVE, C.TAN], hash(floor, book)), 4 + book * 3, floor - height, 3, height);
  }
});

const jars = shelves((pen, floor, lights) => {
  for (const jar of times(3)) {
    pen.box(hash(jar, floor) < 0.5 ? lights : C.BONE, 5 + jar * 8, floor - 8, 6, 8, 1);
    pen.dot(C.STEEL[2], 6 + jar * 8, floor - 9, 4, 2);
  }
});

const casks = cased((pen) => {
  for (const [x, y] of [
    [10, 22],
    [22, 22],
    [16, 11],
  ] as const) {
    pen.ball(C.TAN, x, y, 6.2);
    pen.ring(C.SOIL, x, y, 5, 1.4);
    pen.dot(C.SOIL[0], x - 1, y, 2, 2);
  }
});

const lockers: Unit = (pen, casing) => {
  for (const x of [0, 16]) {
    pen.box(casing, x, 0, 16, 32);
    for (const y of [5, 8, 11]) pen.dot(casing[0], x + 4, y, 8, 1);
    pen.dot(casing[0], x + 11, 17, 2, 4);
  }
};

const niche: Unit = (pen, casing, lights) => {
  pen.box(casing, 0, 0, 32, 32);
  pen.dome(C.IRON[0], 16, 29, 12, 26);
  pen.limb(lights, 16, 16, 16, 24, 4.5);
  pen.ball(C.BONE, 16, 12, 4.5);
  for (const x of [13, 17]) pen.dot(C.INK, x, 11, 2, 2);
  for (const y of [19, 23]) pen.dot(lights[0], 12, y, 8, 1);
};

const coils: Unit = (pen, casing) => {
  pen.path(C.FLESH, 3.4, 5, 5, 26, 5, 27, 13, 5, 13, 5, 21, 26, 21, 27, 28, 5, 28);
  pen.ball(casing, 24, 9, 2);
};

const glands: Unit = (pen, _, lights) => {
  for (const [x, y, radius] of [
    [9, 9, 8],
    [23, 11, 8],
    [15, 23, 8],
    [27, 26, 5],
    [4, 27, 4],
  ] as const) {
    pen.ball(radius < 6 ? lights : C.PURPLE, x, y, radius);
  }
};

/** One cell square, for where a unit has no room. */
export const grille: Unit = (pen, casing) => {
  pen.box(casing, 0, 0, 16, 16);
  for (const y of [4, 7, 10]) pen.dot(casing[0], 3, y, 10, 2);
};

export const ENGINES = [cogs, pistons, boiler];
export const COMPUTERS = [monitor, reels, rack];
export const STORES = [casks, jars, books];
export const STUDY = [books, jars, monitor];
export const SURGERY = [jars, lockers, monitor];
export const BARRACKS = [lockers, casks, boiler];
export const BRIDGE = [pistons, monitor, lockers];
export const TOMBS = [niche, jars];
export const ORGANS = [coils, glands];
