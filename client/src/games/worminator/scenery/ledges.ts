import * as C from '../art/colour.ts';
import { hash } from '../art/noise.ts';
import type { Pen } from '../art/pen.ts';

/** Where one cell's length of ledge runs, across the cell, and which variant of it this is. */
interface Span {
  left: number;
  width: number;
  variant: number;
}

/** Draws one cell of a ledge, from the cell's top left. Its top is always its brightest part. */
export type Ledge = (pen: Pen, span: Span) => void;

export const LEDGE_PIXELS = 8;

function beam(pen: Pen, ramp: C.Ramp, { left, width }: Span): void {
  pen.dot(C.INK, 0, 0, 16, LEDGE_PIXELS);
  pen.dot(ramp[2], left, 1, width, 6);
  pen.dot(ramp[3], left, 1, width, 2);
  pen.dot(ramp[1], left, 6, width, 1);
}

export const planks =
  (ramp: C.Ramp): Ledge =>
  (pen, span) => {
    if (span.width < 16) pen.shape(ramp[0], 3, 8, 13, 8, 8, 14);
    beam(pen, ramp, span);
    pen.dot(ramp[1], 2 + span.variant * 2, 4, 6, 1);
    if (span.variant % 2) return;
    pen.dot(ramp[0], 12, 1, 1, 6);
    for (const x of [10, 14]) pen.dot(ramp[0], x, 4);
  };

export const catwalk =
  (ramp: C.Ramp): Ledge =>
  (pen, span) => {
    pen.path(ramp[1], 0.7, 0, 8, 4, 12.5, 8, 8, 12, 12.5, 16, 8);
    pen.dot(ramp[1], span.left * 4, 12, 16 - (16 - span.width) * 4, 1);
    beam(pen, ramp, span);
    for (const x of [2, 6, 10, 14]) pen.dot(ramp[0], x - 1, 4, 2, 2);
  };

/** Lit from below. */
export const shelf =
  (ramp: C.Ramp, light: C.Ramp): Ledge =>
  (pen, span) => {
    beam(pen, ramp, span);
    pen.dot(ramp[0], span.left, 4, span.width, 3);
    pen.dot(light[2], 3, 5, 10, 1);
    pen.dot(light[3], 6, 5, 4, 1);
  };

export const slabs =
  (ramp: C.Ramp): Ledge =>
  (pen, span) => {
    const tip = 11 + span.variant;
    pen.shape(C.INK, 0, 7, 16, 7, 12, tip, 5, tip + 1);
    pen.shape(ramp[1], 2, 7, 14, 7, 11, tip - 1, 6, tip);
    beam(pen, ramp, span);
    pen.dot(ramp[0], 14, 3, 1, 4);
    pen.dot(ramp[1], 3 + span.variant * 2, 4, 2, 1);
  };

/** Snow on top, and icicles below. */
export const frozen: Ledge = (pen, span) => {
  for (const x of [3, 8, 13]) pen.shape(C.SNOW[1], x - 2, 7, x + 2, 7, x, 10 + hash(x, span.variant) * 6);
  beam(pen, C.BLUE, span);
  pen.dot(C.WHITE, span.left, 1, span.width, 2);
  pen.dot(C.SNOW[2], 2 + span.variant, 3, 7, 1 + (span.variant % 2));
};

export const backbone: Ledge = (pen, span) => {
  pen.shape(C.INK, 4, 7, 12, 7, 9, 14, 7, 14);
  pen.shape(C.BONE[1], 5.5, 7, 10.5, 7, 8, 13);
  beam(pen, C.BONE, span);
  for (const x of [1, 13]) pen.dot(C.BONE[0], x, 3, 2, 4);
};

export const candyStripes: Ledge = (pen, span) => {
  for (const x of [4, 12]) pen.ball(C.INK, x, 8, 4.4);
  for (const x of [4, 12]) pen.ball(x < 8 ? C.CYAN[2] : C.BONE[2], x, 7.5, 3.6);
  beam(pen, C.GOLD, span);
  for (const x of [3, 11]) pen.dot(C.RED[2], x, 4, 2, 2);
};
