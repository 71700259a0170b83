// The bytes of a map from the original Worminator 3. It has no signature: only its size tells it from other files.
import { strFromU8 } from 'fflate';
import { Refusal } from '../../../engine/refusal.ts';
import type { LevelFile } from '../../../engine/workshop.ts';
import { inflateExactly } from '../../../level-files/unpack.ts';
import { LEVEL_LIMITS } from '../level/format.ts';
import { TILE_PIXELS } from '../units.ts';

export const MAP_BYTES = 347_224;
export const MAP_OFFSETS = {
  name: 4,
  background: 84,
  foreground: 98_388,
  info: 196_692,
  effects: 294_996,
  objects: 344_148,
  weather: 347_220,
} as const;
/** Layers are stored column by column at this height, whatever the map's own. */
export const STORED_ROWS = 192;
export const SLOT_BYTES = 12;
/** The last slot of 256 is never read. */
const SLOTS = 255;

export interface OriginalCell {
  x: number;
  y: number;
  background: number;
  foreground: number;
  info: number;
  effect: number;
}

/** In tiles. */
export interface OriginalObject {
  type: number;
  x: number;
  y: number;
}

export interface OriginalMap {
  name: string;
  width: number;
  height: number;
  weather: number;
  start: OriginalObject;
  /** Row by row. */
  cells: OriginalCell[];
  objects: OriginalObject[];
}

/** Null if the file does not claim to be a map. */
export function originalBytesOf({ name, bytes }: LevelFile): Uint8Array | null {
  const isNamedSo = /\.map(\.gz)?$/i.test(name);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const unpacked = isGzip ? inflateExactly(bytes, MAP_BYTES) : bytes;
  // The top byte of a map's height is zero, which tells it from a text of the same length.
  if (unpacked?.length === MAP_BYTES && (unpacked[3] === 0 || isNamedSo)) return unpacked;
  if (!isNamedSo) return null;
  if (isGzip) throw new Refusal(`${name} is cut short or damaged: it does not unpack to a Worminator map.`);
  const fault = bytes.length < MAP_BYTES ? 'is cut short, or is not a Worminator map' : 'is not a Worminator map';
  throw new Refusal(`${name} ${fault}: it has ${bytes.length} bytes, and a map has ${MAP_BYTES}.`);
}

export function readOriginal(bytes: Uint8Array, fileName: string): OriginalMap {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [width, height] = [view.getUint16(0, true), view.getUint16(2, true)];
  const { leastWidth, leastHeight, width: mostWidth, height: mostHeight } = LEVEL_LIMITS;
  if (width < leastWidth || height < leastHeight || width > mostWidth || height > mostHeight) {
    const range = `${leastWidth} by ${leastHeight} to ${mostWidth} by ${mostHeight}`;
    throw new Refusal(`${fileName} is not a Worminator map: its size reads ${width} by ${height}, not ${range}.`);
  }
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const stored = x * STORED_ROWS + y;
    const word = (offset: number) => view.getUint16(offset + stored * 2, true);
    return {
      x,
      y,
      background: word(MAP_OFFSETS.background),
      foreground: word(MAP_OFFSETS.foreground),
      info: word(MAP_OFFSETS.info),
      effect: view.getUint8(MAP_OFFSETS.effects + stored),
    };
  });
  const slotAt = (slot: number): OriginalObject => {
    const at = MAP_OFFSETS.objects + slot * SLOT_BYTES;
    const tiles = (offset: number) => Math.floor(view.getInt32(at + offset, true) / TILE_PIXELS);
    return { type: view.getInt16(at, true), x: tiles(4), y: tiles(8) };
  };
  return {
    name: strFromU8(bytes.subarray(MAP_OFFSETS.name, MAP_OFFSETS.background)).split('\0')[0] ?? '',
    width,
    height,
    weather: view.getUint8(MAP_OFFSETS.weather),
    start: slotAt(0),
    cells,
    objects: Array.from({ length: SLOTS - 1 }, (_, slot) => slotAt(slot + 1)).filter(({ type }) => type !== 0),
  };
}
