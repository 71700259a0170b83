/** `value * numerator / denominator`, rounded towards zero so that left and right behave alike. */
export function scale(value: number, numerator: number, denominator: number): number {
  return Math.trunc((value * numerator) / denominator) + 0; // Adding zero turns -0 into 0.
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Moves `value` towards `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return clamp(target, value - step, value + step);
}

/** The length of (x, y), rounded down. Unlike `Math.hypot`, `Math.sqrt` is exact in every engine. */
export function lengthOf(x: number, y: number): number {
  return Math.floor(Math.sqrt(x * x + y * y));
}
