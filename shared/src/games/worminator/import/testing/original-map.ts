import { MAP_BYTES, MAP_OFFSETS, SLOT_BYTES, STORED_ROWS } from '../original-file.ts';

/** Writes a map as the original's editor would. It starts as a room of 32 by 16 whose floor is row 12. */
export class MapMaker {
  readonly bytes = new Uint8Array(MAP_BYTES);
  private readonly view = new DataView(this.bytes.buffer);
  private slots = 0;

  constructor(width = 32, height = 16) {
    this.view.setUint16(0, width, true);
    this.view.setUint16(2, height, true);
    this.object(0, 2, 10);
    for (let x = 0; x < 32; x++) this.info(1, x, 12);
  }

  /** A column of cells, from (x, y) down. */
  info(code: number, x: number, y: number, count = 1): this {
    for (let row = y; row < y + count; row++)
      this.view.setUint16(MAP_OFFSETS.info + 2 * (x * STORED_ROWS + row), code, true);
    return this;
  }

  effect(code: number, x: number, y: number): this {
    this.view.setUint8(MAP_OFFSETS.effects + x * STORED_ROWS + y, code);
    return this;
  }

  object(type: number, x: number, y: number): this {
    const at = MAP_OFFSETS.objects + this.slots++ * SLOT_BYTES;
    this.view.setInt16(at, type, true);
    this.view.setInt32(at + 4, x * 16, true);
    this.view.setInt32(at + 8, y * 16, true);
    return this;
  }
}
