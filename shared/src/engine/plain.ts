/** Copies plain data. Prediction does so many times a second, and `structuredClone` takes ten times as long. */
export function copyPlain<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyPlain) as T;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyPlain(copy[key]);
  }
  return copy;
}
