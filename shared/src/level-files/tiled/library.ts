import type { ZodType } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import type { LevelFile } from '../../engine/workshop.ts';
import { MAX_LEVEL_FILE_BYTES } from '../limits.ts';
import { parseJson, readAs, textOf } from '../text.ts';
import { quoted } from './cells.ts';
import { type ObjectDocument, TemplateDocument, TilesetDocument, type TilesetReference } from './document.ts';
import { parseTiledXml } from './xml.ts';

/** Tilesets and templates. */
const MOST_FILES = 64;
/** The top four bits of a tile id say how it is turned. */
const ID_BITS = 0x0fff_ffff;

/** A tile as a map uses it. It is flipped across the diagonal first, if at all. */
export interface TiledTile {
  className: string;
  properties: ReadonlyMap<string, string>;
  /** Where an object that shows it is anchored, such as `bottomleft`. */
  anchor: string;
  flips: { horizontal: boolean; vertical: boolean; diagonal: boolean };
}

export type TileFinder = (gid: number) => TiledTile;

export function parseTiled(text: string, fileName: string): unknown {
  return text.trimStart().startsWith('<') ? parseTiledXml(text, fileName) : parseJson(text, fileName);
}

/** The files that a map names. Each is read once. */
export class Library {
  readonly missing = new Set<string>();
  private readonly documents = new Map<string, unknown>();
  private readonly templates = new Map<string, { object: ObjectDocument; findTile: TileFinder } | null>();
  private readonly file: LevelFile;
  private bytesRead = 0;

  constructor(file: LevelFile) {
    this.file = file;
  }

  /** `folder` is that of the file which names the tilesets, as the map would write it. */
  async tilesOf(references: readonly TilesetReference[], folder = ''): Promise<TileFinder> {
    if (references.length > MOST_FILES) throw new Refusal(`A map can use at most ${MOST_FILES} tilesets.`);
    const tilesets: { firstgid: number; anchor: string; tiles: Map<number, TilesetReference['tiles'][number]> }[] = [];
    for (const reference of references.toSorted((a, b) => b.firstgid - a.firstgid)) {
      const tileset = reference.source
        ? await this.open('tileset', folder + reference.source, TilesetDocument)
        : reference;
      const tiles = new Map(tileset?.tiles.map((tile) => [tile.id, tile]));
      tilesets.push({ firstgid: reference.firstgid, anchor: tileset?.objectalignment ?? '', tiles });
    }
    return (gid) => {
      const id = gid & ID_BITS;
      const tileset = tilesets.find(({ firstgid }) => firstgid <= id);
      const tile = tileset?.tiles.get(id - tileset.firstgid);
      const hasBit = (bit: number) => ((gid >>> bit) & 1) === 1;
      return {
        className: tile?.type || tile?.class || '',
        properties: tile?.properties ?? new Map(),
        anchor: tileset?.anchor && tileset.anchor !== 'unspecified' ? tileset.anchor : 'bottomleft',
        flips: { horizontal: hasBit(31), vertical: hasBit(30), diagonal: hasBit(29) },
      };
    };
  }

  async template(path: string) {
    if (!this.templates.has(path)) {
      const template = await this.open('template', path, TemplateDocument);
      const folder = path.slice(0, path.lastIndexOf('/') + 1);
      const findTile = await this.tilesOf(template?.tileset ? [template.tileset] : [], folder);
      this.templates.set(path, template && { object: template.object, findTile });
    }
    return this.templates.get(path) ?? null;
  }

  private async open<Shape>(kind: 'tileset' | 'template', path: string, schema: ZodType<Shape>): Promise<Shape | null> {
    const key = `${kind} ${path}`;
    if (!this.documents.has(key)) {
      if (this.documents.size >= MOST_FILES) throw new Refusal(`A map can name at most ${MOST_FILES} other files.`);
      const bytes = await this.file.beside(path);
      this.bytesRead += bytes?.length ?? 0;
      if (this.bytesRead > MAX_LEVEL_FILE_BYTES) throw new Refusal("The map's tilesets are too large to read.");
      if (!bytes) this.missing.add(path);
      this.documents.set(key, bytes && readAs(schema, parseTiled(textOf(bytes), quoted(path)), quoted(path)));
    }
    return this.documents.get(key) as Shape | null;
  }
}

export function isEmptyCell(gid: number): boolean {
  return (gid & ID_BITS) === 0;
}
