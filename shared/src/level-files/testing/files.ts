import { strToU8 } from 'fflate';
import type { LevelFile } from '../../engine/workshop.ts';

const bytesOf = (content: string | Uint8Array) => (typeof content === 'string' ? strToU8(content) : content);

/** `others` are the files beside it, by path. */
export function fileOf(name: string, content: string | Uint8Array, others: Record<string, string> = {}): LevelFile {
  const beside = new Map(Object.entries(others).map(([path, text]) => [path, bytesOf(text)]));
  return { name, bytes: bytesOf(content), beside: async (path) => beside.get(path) ?? null };
}

export function tmx(width: number, height: number, body: string, attributes = ''): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="${width}" height="${height}" tilewidth="32" tileheight="32" ${attributes}>
${body}
</map>`;
}

/** Its tiles' ids on a map count from 1. */
export function tileset(...classes: string[]): string {
  return `<tileset firstgid="1" name="t">${classes.map((type, id) => `<tile id="${id}" type="${type}"/>`).join('')}</tileset>`;
}

export function csvLayer(gids: readonly number[], attributes = ''): string {
  return `<layer name="L" ${attributes}><data encoding="csv">\n${gids.join(',')}\n</data></layer>`;
}

export const Flip = { Horizontal: 2 ** 31, Vertical: 2 ** 30, Diagonal: 2 ** 29 } as const;
