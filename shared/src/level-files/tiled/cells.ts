import { toUint8Array } from 'js-base64';
import { Refusal } from '../../engine/refusal.ts';
import { quoted } from '../text.ts';
import { inflateExactly, unzstdExactly } from '../unpack.ts';
import type { LayerDocument } from './document.ts';

const BYTES_PER_CELL = 4;
const UNPACKERS = new Map([
  ['', (bytes: Uint8Array, size: number) => (bytes.length === size ? bytes : null)],
  ['zlib', inflateExactly],
  ['gzip', inflateExactly],
  ['zstd', unzstdExactly],
]);

function fromNumbers(entries: readonly unknown[], count: number): Uint32Array | null {
  if (entries.length !== count) return null;
  const numbers = entries.map((entry) => (typeof entry === 'object' || entry === '' ? Number.NaN : Number(entry)));
  return numbers.every((number) => number === number >>> 0) ? Uint32Array.from(numbers) : null;
}

function fromPacked(text: string, { name, compression }: LayerDocument, count: number): Uint32Array | null {
  const unpack = UNPACKERS.get(compression);
  if (!unpack) throw new Refusal(`The layer ${quoted(name)} is packed with ${quoted(compression)}, which is unknown.`);
  const base64 = text.replace(/\s+/g, '');
  const isBase64 = base64.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(base64.replace(/==?$/, ''));
  const bytes = isBase64 ? unpack(toUint8Array(base64), count * BYTES_PER_CELL) : null;
  if (!bytes) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return new Uint32Array(count).map((_, cell) => view.getUint32(cell * BYTES_PER_CELL, true));
}

/** A layer's or a chunk's tile ids, row by row, with their flip bits. */
export function decodeCells(layer: LayerDocument, data: string | unknown[], count: number): Uint32Array {
  const fromText = (text: string) =>
    layer.encoding === 'base64'
      ? fromPacked(text, layer, count)
      : fromNumbers(
          text.split(',', count + 2).flatMap((entry, index) => (index < count || entry.trim() ? entry.trim() : [])),
          count,
        );
  const cells = typeof data === 'string' ? fromText(data) : fromNumbers(data, count);
  if (!cells) throw new Refusal(`The layer ${quoted(layer.name)} is damaged: it does not hold its ${count} tiles.`);
  return cells;
}
