import { Refusal } from '../../engine/refusal.ts';
import { boardFrom, type Coordinates } from './coordinates.ts';
import { placeOf } from './grid.ts';
import type { Level } from './types.ts';

// The Minesweeper Board Format: a byte each for width and height, two for the mine count (high byte first), and then
// a byte each for the x and y of every mine. It has no signature, so its length is the only sign that a file is one.
const HEADER_BYTES = 4;
export const MAX_MBF_BYTES = HEADER_BYTES + 2 * 0xffff;

export function readMbf(file: Uint8Array, start: Coordinates | null = null): Level {
  if (file.length < HEADER_BYTES) throw new Refusal(`This is not an MBF board: it has only ${file.length} bytes.`);
  const bytes = new DataView(file.buffer, file.byteOffset, file.length);
  const mineCount = bytes.getUint16(2);
  const length = HEADER_BYTES + 2 * mineCount;
  if (file.length !== length) {
    throw new Refusal(
      `This is not a whole MBF board: ${mineCount} mines take ${length} bytes, and it has ${file.length}.`,
    );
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
