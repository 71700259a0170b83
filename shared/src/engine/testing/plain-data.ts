/** Names the first thing in a state that a keyframe, a copy or the hash would get wrong. Null if there is none. */
export function findUnplainData(value: unknown, path = 'state', seen = new Set<unknown>()): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value === 'number') return Number.isSafeInteger(value) ? null : `${path} is ${value}`;
  if (typeof value !== 'object') return `${path} is ${typeof value}`;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return `${path} has a class`;
  if (seen.has(value)) return `${path} is shared with another part`;
  seen.add(value);
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const fault = findUnplainData(part, `${path}.${key}`, seen);
    if (fault) return fault;
  }
  return null;
}
