// Math.sin and its kin differ in their last bits between JavaScript engines. Rules use these whole numbers instead.

export const FULL_TURN = 4096;
export const HALF_TURN = FULL_TURN / 2;
export const QUARTER_TURN = FULL_TURN / 4;

/** `sine` and `cosine` run from `-UNIT` to `UNIT`. */
export const UNIT = 16384;

/** Adding, multiplying and dividing are exact to the bit everywhere, so a series gives every engine the same table. */
function sineBySeries(radians: number): number {
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 15; power += 2) {
    term *= (-radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

const QUARTER_WAVE = Array.from({ length: QUARTER_TURN + 1 }, (_, angle) =>
  Math.round(UNIT * sineBySeries((angle * Math.PI) / HALF_TURN)),
);

export function wrapAngle(angle: number): number {
  return angle & (FULL_TURN - 1);
}

/** The shortest turn from one angle to another, signed. */
export function turnBetween(from: number, to: number): number {
  return wrapAngle(to - from + HALF_TURN) - HALF_TURN;
}

export function sine(angle: number): number {
  const withinHalf = angle & (HALF_TURN - 1);
  const height = QUARTER_WAVE[Math.min(withinHalf, HALF_TURN - withinHalf)] ?? 0;
  return wrapAngle(angle) < HALF_TURN ? height : 0 - height;
}

export function cosine(angle: number): number {
  return sine(angle + QUARTER_TURN);
}

/** The angle of the vector (x, y), to within one step: 0 along +x, a quarter turn along +y. */
export function angleOf(x: number, y: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  let low = 0;
  let high = QUARTER_TURN;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sine(middle) * across < cosine(middle) * down) low = middle + 1;
    else high = middle;
  }
  const mirrored = x < 0 ? HALF_TURN - low : low;
  return wrapAngle(y < 0 ? -mirrored : mirrored);
}
