/**
 * Rounds towards zero, and turns -0 into 0. Pass anything through it that may have been a float on its way into a state:
 * the first float in a field, even a whole one, makes V8 box that field for good and recompile all that reads it.
 */
export function toInteger(value: number): number {
  return value | 0;
}

/** `value * numerator / denominator`, rounded towards zero so that left and right behave alike. It must fit 32 bits. */
export function scale(value: number, numerator: number, denominator: number): number {
  return toInteger((value * numerator) / denominator);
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
