// What every world has: boxes, copings, teleports and the winning post.
import { PALETTE } from '../../../palette.ts';
import { BONE, WHITE } from './colours.ts';
import { around, ball, box, cutOut, drum, LINE, type Model, model, part, strand } from './shapes.ts';

const SILVER = '#dfe8f5';

/** The side of a box, in squares. */
export const BOX_SIDE = 0.13;

/** The box that Shmixman eats: a carton that glows, taped across its lid. */
export function carton(): Model {
  const at = [0, BOX_SIDE / 2, 0] as const;
  const [wide, narrow] = [BOX_SIDE + 0.006, 0.026];
  return model(
    part(box(BOX_SIDE, BOX_SIDE, BOX_SIDE), WHITE, { at, isTinted: true, outline: 0.008 }),
    part(box(BOX_SIDE, 0.002, BOX_SIDE), WHITE, { at: [0, BOX_SIDE + 0.001, 0], isTinted: true, glows: true }),
    part(box(wide, wide, narrow), WHITE, { at, glows: true }),
  );
}

/** It runs along the top of a wall's side, with a line of light in the quarter's colour. */
export function coping(): Model {
  return model(
    part(box(0.1, 0.06, 1.1), '#b0b0b0', { at: [0.5, 0, 0], isTinted: true }),
    part(box(0.036, 0.08, 1.036), WHITE, { at: [0.5, 0.005, 0], isTinted: true, glows: true }),
  );
}

/** A funnel of water that winds up out of a spiral on the floor. */
export function whirlpool(): Model {
  const spiral = (start: number, turns: number, radius: (along: number) => number, height: (along: number) => number) =>
    strand(0.024, (along) => {
      const angle = start + along * turns * 2 * Math.PI;
      return [Math.cos(angle) * radius(along), height(along), Math.sin(angle) * radius(along)];
    });
  const funnel = (start: number) =>
    spiral(
      start,
      1.2,
      (along) => 0.05 + along * along * 0.3,
      (along) => along * 0.72,
    );
  const pool = (start: number) =>
    spiral(
      start,
      0.6,
      (along) => 0.06 + along * 0.4,
      () => 0,
    );
  return model(
    around(4, (angle, index) => part(funnel(angle), WHITE, { isTinted: index > 0, glows: true })),
    around(4, (angle) => part(pool(angle), WHITE, { isTinted: true, glows: true })),
  );
}

/** It stands in a corner of the winning post's square, out of a player's way. */
export function chequeredFlag(): Model {
  const [x, z, side] = [0.4, 0.4, 0.06];
  const cloth = Array.from({ length: 15 }, (_, patch) => {
    const [column, row] = [patch % 5, Math.floor(patch / 5)];
    const out = (0.045 + column * side) / Math.SQRT2;
    return part(box(side, side, 0.008), (column + row) % 2 ? PALETTE.ink : BONE, {
      at: [x - out, 0.82 - row * side + Math.sin(column * 1.3) * 0.012, z - out],
      turn: [0, -Math.PI / 4, 0],
      glows: true,
    });
  });
  return model(
    part(drum(0.012, 0.88, 6), SILVER, { at: [x, 0.44, z], outline: 0.005 }),
    part(ball(0.028, 8), PALETTE.action, { at: [x, 0.9, z], outline: 0.005 }),
    cloth,
  );
}

/** It floats over the winning post, pointing down. */
export function pointer(): Model {
  const arrow = [
    [0, 0],
    [0.16, 0.17],
    [0.06, 0.17],
    [0.06, 0.32],
    [-0.06, 0.32],
    [-0.06, 0.17],
    [-0.16, 0.17],
  ] as const;
  return part(cutOut(arrow, 0.06), WHITE, { isTinted: true, outline: LINE });
}
