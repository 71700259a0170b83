// Tiled's JSON format, as far as an importer needs it. Its XML is put into this shape first, so numbers may be text.
import * as z from 'zod';

const isNumeral = (value: unknown) => typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value));
const numeric = (number: z.ZodNumber) => z.preprocess((value) => (isNumeral(value) ? Number(value) : value), number);
const Amount = numeric(z.number());
const Whole = numeric(z.int());
const Count = numeric(z.int().min(0));
const Side = numeric(z.int().min(1));
const Text = z.string().default('');

const isKeyed = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Before Tiled 1.2, properties were an object of names and values. */
const listProperties = (properties: unknown) =>
  isKeyed(properties) ? Object.entries(properties).map(([name, value]) => ({ name, value })) : (properties ?? []);

const Properties = z
  .preprocess(listProperties, z.array(z.object({ name: z.string(), value: z.unknown().optional() })))
  .default([])
  .transform((list) =>
    list.map(({ name, value }) => [name.trim().toLowerCase(), typeof value === 'object' ? '' : String(value ?? '')]),
  )
  .transform((pairs) => new Map(pairs as [string, string][]));

/** Tiled 1.9 wrote `class` where the releases before and after it write `type`. */
const CLASSED = { type: Text, class: Text, properties: Properties };

const Data = z.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data));

const Points = z.array(z.object({ x: Amount, y: Amount }));

const ObjectDocument = z.object({
  ...CLASSED,
  name: Text,
  x: Amount.default(0),
  y: Amount.default(0),
  width: Amount.optional(),
  height: Amount.optional(),
  rotation: Amount.default(0),
  gid: Count.optional(),
  template: Text,
  ellipse: z.unknown().optional(),
  polygon: Points.optional(),
  polyline: Points.optional(),
});
export type ObjectDocument = z.infer<typeof ObjectDocument>;

const TileDocument = z.object({
  id: Count,
  ...CLASSED,
  /** In a collection of images, each tile has a size of its own: this part of its image, or else all of it. */
  width: Amount.optional(),
  height: Amount.optional(),
  imagewidth: Amount.optional(),
  imageheight: Amount.optional(),
  /** Its collision shapes. */
  objectgroup: z.object({ objects: z.array(ObjectDocument).default([]) }).optional(),
});
export type TileDocument = z.infer<typeof TileDocument>;

/** Before Tiled 1.2, a tileset's tiles and their properties were two objects, each keyed by the tile's id. */
function listTiles(tileset: unknown): unknown {
  if (!isKeyed(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const [tiles = {}, properties = {}] = [tileset.tiles, tileset.tileproperties].map((part) =>
    isKeyed(part) ? part : {},
  );
  const tileOf = (id: string) => ({ properties: properties[id], ...(isKeyed(tiles[id]) && tiles[id]), id });
  return { ...tileset, tiles: Object.keys({ ...tiles, ...properties }).map(tileOf) };
}

const TILESET = {
  objectalignment: Text,
  tilewidth: Amount.optional(),
  tileheight: Amount.optional(),
  /** `grid` if its tiles are scaled to the map's cells. */
  tilerendersize: Text,
  tileoffset: z.object({ x: Amount.default(0), y: Amount.default(0) }).default({ x: 0, y: 0 }),
  tiles: z.array(TileDocument),
};

export const TilesetDocument = z.preprocess(listTiles, z.object(TILESET));
export type TilesetDocument = z.infer<typeof TilesetDocument>;

const TilesetReference = z.preprocess(listTiles, z.object({ ...TILESET, firstgid: Side, source: Text }));
export type TilesetReference = z.infer<typeof TilesetReference>;

export const TemplateDocument = z.object({ object: ObjectDocument, tileset: TilesetReference.optional() });

export const LayerDocument = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: Text,
  class: Text,
  properties: Properties,
  offsetx: Amount.default(0),
  offsety: Amount.default(0),
  width: Count.optional(),
  height: Count.optional(),
  encoding: Text,
  compression: Text,
  data: Data.optional(),
  chunks: z.array(z.object({ x: Whole, y: Whole, width: Side, height: Side, data: Data })).optional(),
  objects: z.array(ObjectDocument).default([]),
  /** Of a group. Each is read in its turn, so that deep nesting cannot overflow the stack. */
  layers: z.array(z.unknown()).default([]),
});
export type LayerDocument = z.infer<typeof LayerDocument>;

export const MapDocument = z.object({
  orientation: z.string().default('orthogonal'),
  width: Count,
  height: Count,
  tilewidth: Side,
  tileheight: Side,
  properties: Properties,
  tilesets: z.array(TilesetReference).default([]),
  layers: z.array(z.unknown()),
});
export type MapDocument = z.infer<typeof MapDocument>;
