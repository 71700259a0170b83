/** Folds one 32-bit word into a running hash, in the manner of MurmurHash3. */
function mixWord(hash: number, word: number): number {
  const spread = Math.imul(word, 0xcc9e2d51);
  const mixed = hash ^ Math.imul((spread << 15) | (spread >>> 17), 0x1b873593);
  return (Math.imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

function mixValue(start: number, value: unknown): number {
  if (typeof value === 'number') {
    const low = mixWord(start, value | 0);
    return (value | 0) === value ? low : mixWord(low, Math.floor(value / 0x1_0000_0000));
  }
  if (typeof value === 'boolean') return mixWord(start, value ? 1 : 0);
  if (value === null) return mixWord(start, -0x6e756c6c);
  let hash = start;
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) hash = mixWord(hash, value.charCodeAt(index));
    return mixWord(hash, value.length);
  }
  const parts = Array.isArray(value) ? value : Object.values(value as object);
  for (const part of parts) hash = mixValue(hash, part);
  return mixWord(hash, parts.length);
}

/**
 * An unsigned 32-bit hash of plain integer data. It finds accidents, not forgeries. It walks the data in place,
 * where a library would first need it as bytes, because the server hashes every match once a second.
 */
export function hashPlain(value: unknown, salt = 0): number {
  const hash = mixValue(salt, value);
  const folded = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (folded ^ (folded >>> 13)) >>> 0;
}
