// Tiled's JSON format, as far as an importer needs it. Its XML is put into this shape first, so numbers may be text.
import * as z from 'zod';

const numeric = (number: z.ZodNumber) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value), number);
const Amount = numeric(z.number());
const Whole = numeric(z.int());
const Count = numeric(z.int().min(0));
const Side = numeric(z.int().min(1));
const Text = z.string().default('');

const Properties = z
  .array(z.object({ name: z.string(), value: z.unknown().optional() }))
  .default([])
  .transform((list) =>
    list.map(({ name, value }) => [name.trim().toLowerCase(), typeof value === 'object' ? '' : String(value ?? '')]),
  )
  .transform((pairs) => new Map(pairs as [string, string][]));

/** Tiled 1.9 wrote `class` where the releases before and after it write `type`. */
const CLASSED = { type: Text, class: Text, properties: Properties };

const Data = z.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data));

export const TilesetDocument = z.object({
  objectalignment: Text,
  tiles: z.array(z.object({ id: Count, ...CLASSED })).default([]),
});

const TilesetReference = TilesetDocument.extend({ firstgid: Side, source: Text });
export type TilesetReference = z.infer<typeof TilesetReference>;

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
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
});
export type ObjectDocument = z.infer<typeof ObjectDocument>;

export const TemplateDocument = z.object({ object: ObjectDocument, tileset: TilesetReference.optional() });

export const LayerDocument = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: Text,
  class: Text,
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
