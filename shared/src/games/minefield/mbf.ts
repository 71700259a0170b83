import { strFromU8 } from 'fflate';
import { Refusal } from '../../engine/refusal.ts';
import { boardFrom, type Coordinates } from './coordinates.ts';
import { placeOf } from './grid.ts';
import type { Level } from './types.ts';

// The Minesweeper Board Format: a byte each for width and height, two for the mine count (high byte first), and then
// a byte each for the x and y of every mine. It has no signature, so its length is the only sign that a file is one.
const HEADER_BYTES = 4;
/** In hex, a byte may be written as widely as "0x1e, ". */
export const MAX_MBF_BYTES = 6 * (HEADER_BYTES + 2 * 0xffff);
/** No text has a byte below this one. */
const TAB = 0x09;

/** Minesweeper sites show a board's bytes as text, such as "1e 10 00 63". Null if the file is not of that kind. */
function hexDigitsOf(file: Uint8Array): string | null {
  const digits = file.length > MAX_MBF_BYTES ? '' : strFromU8(file).replace(/\b0x|[\s,]/gi, '');
  return digits.length >= 2 * HEADER_BYTES && !/[^\da-f]/i.test(digits) ? digits : null;
}

function bytesOf(file: Uint8Array): Uint8Array {
  const digits = hexDigitsOf(file);
  if (!digits) return file;
  if (digits.length % 2 === 1) throw new Refusal('This is not a whole MBF board: it has an odd number of hex digits.');
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** For a file with no name to go by. */
export function isMbf(file: Uint8Array): boolean {
  const [, , high = 0, low = 0] = file;
  const isWholeBinary = file.length === HEADER_BYTES + 2 * (high * 256 + low) && file.some((byte) => byte < TAB);
  return isWholeBinary || hexDigitsOf(file) !== null;
}

/** Takes the bytes themselves, or the same written in hex. */
export function readMbf(saved: Uint8Array, start: Coordinates | null = null): Level {
  const file = bytesOf(saved);
  if (file.length < HEADER_BYTES) throw new Refusal(`This is not an MBF board: it has only ${file.length} bytes.`);
  const bytes = new DataView(file.buffer, file.byteOffset, file.length);
  const mineCount = bytes.getUint16(2);
  const length = HEADER_BYTES + 2 * mineCount;
  if (file.length !== length) {
    const fault = `${mineCount} mines take ${length} bytes, and it has ${file.length}`;
    const hint = file === saved ? ' (a board in hex must be only hex digits, saved as UTF-8 and not as UTF-16)' : '';
    throw new Refusal(`This is not a whole MBF board: ${fault}${hint}.`);
  }
  const pairAt = (offset: number): Coordinates => [bytes.getUint8(offset), bytes.getUint8(offset + 1)];
  const [width, height] = pairAt(0);
  const mines = Array.from({ length: mineCount }, (_, index) => pairAt(HEADER_BYTES + 2 * index));
  return boardFrom({ width, height }, mines, start);
}

export function writeMbf(board: Level): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = board;
  return Uint8Array.from([
    width,
    height,
    mines.length >> 8,
    mines.length & 0xff,
    ...mines.flatMap((mine) => placeOf(board, mine)),
  ]);
}
