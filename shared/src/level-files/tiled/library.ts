import type { ZodType } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import type { LevelFile } from '../../engine/workshop.ts';
import { parseJson } from '../json.ts';
import { MAX_LEVEL_FILE_BYTES } from '../limits.ts';
import { quoted, textOf } from '../text.ts';
import { readAs } from '../validate.ts';
import {
  type ObjectDocument,
  TemplateDocument,
  type TileDocument,
  TilesetDocument,
  type TilesetReference,
} from './document.ts';
import { type Box, boxAround, outlineOf, type Size } from './outline.ts';
import { parseTiledXml } from './xml.ts';

/** Tilesets and templates. */
const MOST_FILES = 64;
/** The top four bits of a tile id say how it is turned. */
const ID_BITS = 0x0fff_ffff;
const NO_PROPERTIES: ReadonlyMap<string, string> = new Map();

/** A tile as a map uses it. It is flipped across the diagonal first, if at all. */
export interface TiledTile {
  className: string;
  properties: ReadonlyMap<string, string>;
  /** Where an object that shows it is anchored, such as `bottomleft`. */
  anchor: string;
  flips: { horizontal: boolean; vertical: boolean; diagonal: boolean };
  /** What its picture covers, in cells from the top left of the cell that it is in. A large tile reaches up and right. */
  box: Box;
  /** The same, round its collision shapes. Null if it has none. */
  collisionBox: Box | null;
}

export type TileFinder = (gid: number) => TiledTile;

function boxesOf(
  tile: TileDocument | undefined,
  tileset: TilesetDocument | null,
  flips: TiledTile['flips'],
  grid: Size,
) {
  const own = {
    width: tile?.width || tile?.imagewidth || tileset?.tilewidth || grid.width,
    height: tile?.height || tile?.imageheight || tileset?.tileheight || grid.height,
  };
  const turned = flips.diagonal ? { width: own.height, height: own.width } : own;
  const drawn = tileset?.tilerendersize === 'grid' ? grid : turned;
  const offset = tileset?.tileoffset ?? { x: 0, y: 0 };
  const box = {
    x: offset.x / grid.width,
    y: 1 + (offset.y - drawn.height) / grid.height,
    width: drawn.width / grid.width,
    height: drawn.height / grid.height,
  };
  const points = (tile?.objectgroup?.objects ?? [])
    .filter(({ width, polygon, polyline }) => width || polygon || polyline)
    .flatMap((shape) => outlineOf(shape, { x: 0, y: 0, width: shape.width ?? 0, height: shape.height ?? 0 }).points)
    .map(({ x, y }) => {
      const [across, down] = flips.diagonal ? [y / own.height, x / own.width] : [x / own.width, y / own.height];
      return {
        x: box.x + box.width * (flips.horizontal ? 1 - across : across),
        y: box.y + box.height * (flips.vertical ? 1 - down : down),
      };
    });
  return { box, collisionBox: points.length > 0 ? boxAround(points) : null };
}

export function parseTiled(text: string, fileName: string): unknown {
  return text.trimStart().startsWith('<') ? parseTiledXml(text, fileName) : parseJson(text, fileName);
}

/** The files that a map names. Each is read once. */
export class Library {
  readonly missing = new Set<string>();
  private readonly documents = new Map<string, unknown>();
  private readonly templates = new Map<string, { object: ObjectDocument; findTile: TileFinder } | null>();
  private readonly file: LevelFile;
  private readonly grid: Size;
  private bytesRead = 0;

  /** `grid` is the size of the map's cells, in pixels. */
  constructor(file: LevelFile, grid: Size) {
    this.file = file;
    this.grid = grid;
  }

  /** `folder` is that of the file which names the tilesets, as the map would write it. */
  async tilesOf(references: readonly TilesetReference[], folder = ''): Promise<TileFinder> {
    if (references.length > MOST_FILES) throw new Refusal(`A map can use at most ${MOST_FILES} tilesets.`);
    const tilesets: { firstgid: number; tileset: TilesetDocument | null; tiles: Map<number, TileDocument> }[] = [];
    for (const reference of references.toSorted((a, b) => b.firstgid - a.firstgid)) {
      const tileset = reference.source
        ? await this.open('tileset', folder + reference.source, TilesetDocument)
        : reference;
      const tiles = new Map(tileset?.tiles.map((tile) => [tile.id, tile]));
      tilesets.push({ firstgid: reference.firstgid, tileset, tiles });
    }
    const found = new Map<number, TiledTile>();
    const read = (gid: number): TiledTile => {
      const id = gid & ID_BITS;
      const { firstgid = 0, tileset = null, tiles } = tilesets.find((each) => each.firstgid <= id) ?? {};
      const tile = tiles?.get(id - firstgid);
      const hasBit = (bit: number) => ((gid >>> bit) & 1) === 1;
      const flips = { horizontal: hasBit(31), vertical: hasBit(30), diagonal: hasBit(29) };
      const anchor = tileset?.objectalignment;
      return {
        className: tile?.type || tile?.class || '',
        properties: tile?.properties ?? NO_PROPERTIES,
        anchor: anchor && anchor !== 'unspecified' ? anchor : 'bottomleft',
        flips,
        ...boxesOf(tile, tileset, flips, this.grid),
      };
    };
    return (gid) => {
      const tile = found.get(gid) ?? read(gid);
      found.set(gid, tile);
      return tile;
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
      this.documents.set(
        key,
        bytes &&
          readAs(schema, parseTiled(textOf(bytes, `${quoted(path)} cannot be read`), quoted(path)), quoted(path)),
      );
    }
    return this.documents.get(key) as Shape | null;
  }
}

export function isEmptyCell(gid: number): boolean {
  return (gid & ID_BITS) === 0;
}
