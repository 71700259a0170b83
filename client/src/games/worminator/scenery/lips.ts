import { type Colour, INK, type Ramp } from '../art/colour.ts';
import { hash, swell } from '../art/noise.ts';

/** No lip reaches further down than this. */
export const LIP_DEPTH = 12;

/** The colour of a floor's top, `depth` pixels under its surface, or 0 where the ground shows. */
export type Lip = (x: number, depth: number) => Colour;

function layered(ramp: Ramp, depth: number, thickness: number): Colour {
  if (depth > thickness) return 0;
  return ramp[depth === thickness ? 0 : depth < 2 ? 3 : depth < thickness - 2 ? 2 : 1];
}

/** Grass or moss. */
export function ragged(ramp: Ramp): Lip {
  return (x, depth) => layered(ramp, depth, 5 + Math.floor(hash(x >> 1, 7) * 3 + swell(x / 9, 1) * 2));
}

/** Snow or sand. */
export function drifted(ramp: Ramp): Lip {
  return (x, depth) => layered(ramp, depth, 4 + Math.round(swell(x / 7, 2) * 5));
}

/** Slime that runs down here and there. */
export function dripping(ramp: Ramp): Lip {
  return (x, depth) => {
    const cell = Math.floor(x / 3);
    const run = hash(cell, 3) < 0.2 ? 3 + hash(cell, 4) * 4 - Math.abs(x - cell * 3 - 1) : swell(x / 6, 3) * 2;
    return layered(ramp, depth, 4 + Math.floor(run));
  };
}

/** A built edge. Under its top runs a band in which `isMarked` picks out `mark`. */
export function edged(ramp: Ramp, mark: Colour, isMarked: (x: number, depth: number) => boolean): Lip {
  return (x, depth) => {
    if (depth > 6) return depth === 7 ? INK : 0;
    if (depth < 3) return ramp[depth < 2 ? 3 : 2];
    return depth < 6 && isMarked(x, depth) ? mark : ramp[depth < 6 ? 1 : 0];
  };
}
