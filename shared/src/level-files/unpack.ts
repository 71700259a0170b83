import { decompressSync } from 'fflate';
import { Decompress } from 'fzstd';

// Both unpack data whose size is known beforehand, in time and memory that depend on that size alone.

const ZSTD_SIGNATURE = [0x28, 0xb5, 0x2f, 0xfd];
const ZSTD_SINGLE_SEGMENT = 0x20;
/** A block holds up to 128 kB, and each costs the decoder a copy of its window. */
const MOST_ZSTD_BLOCKS = 64;

/** No packer makes data much larger. */
const isPlausible = (packed: Uint8Array, size: number) => packed.length <= size * 1.1 + 1024;

/** Gzip or zlib. Null unless it unpacks to exactly `size` bytes. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array | null {
  try {
    const bytes = isPlausible(packed, size) ? decompressSync(packed, { out: new Uint8Array(size + 1) }) : null;
    return bytes?.length === size ? bytes : null;
  } catch {
    return null;
  }
}

/** The decoder sets aside whatever window a frame asks for, up to 2 GB, though none needs more than its output. */
function withModestWindow(packed: Uint8Array, size: number): Uint8Array | null {
  const startsFrame = (at: number) => ZSTD_SIGNATURE.every((byte, index) => packed[at + index] === byte);
  if (packed.length < 9 || packed.findLastIndex((_, at) => startsFrame(at)) !== 0) return null;
  const frame = Uint8Array.from(packed);
  const header = new DataView(frame.buffer);
  const flags = header.getUint8(4);
  const hasDictionary = (flags & 3) !== 0;
  const sizeBytes = 1 << (flags >> 6);
  if (hasDictionary) return null;
  if (!(flags & ZSTD_SINGLE_SEGMENT)) header.setUint8(5, Math.max(0, 22 - Math.clz32(size)) << 3);
  else if (sizeBytes === 8 || (sizeBytes === 4 && header.getUint32(5, true) !== size)) return null;
  return frame;
}

/** One Zstandard frame. Null unless it unpacks to exactly `size` bytes. */
export function unzstdExactly(packed: Uint8Array, size: number): Uint8Array | null {
  const frame = isPlausible(packed, size) ? withModestWindow(packed, size) : null;
  if (!frame) return null;
  const bytes = new Uint8Array(size);
  let [filled, blocks] = [0, 0];
  try {
    new Decompress((block) => {
      if (++blocks > MOST_ZSTD_BLOCKS) throw new RangeError('Too many blocks.');
      bytes.set(block, filled);
      filled += block.length;
    }).push(frame, true);
  } catch {
    return null;
  }
  return filled === size ? bytes : null;
}
