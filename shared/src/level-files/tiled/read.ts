import { Refusal } from '../../engine/refusal.ts';
import type { LevelFile } from '../../engine/workshop.ts';
import { quoted, textOf } from '../text.ts';
import { readAs } from '../validate.ts';
import { decodeCells } from './cells.ts';
import { LayerDocument, MapDocument, type ObjectDocument } from './document.ts';
import { isEmptyCell, Library, parseTiled, type TiledTile, type TileFinder } from './library.ts';
import { type Outline, outlineOf, type Point, type Size } from './outline.ts';

export const TILED_LIMITS = { layers: 32, objects: 2000, points: 20_000 } as const;

/** In cells, with fractions. */
export interface TiledObject extends Size {
  x: number;
  y: number;
  name: string;
  className: string;
  properties: ReadonlyMap<string, string>;
  tile: TiledTile | null;
  /** Null for an upright rectangle or a point. */
  outline: Outline | null;
}

/** It has cells or objects, never both. */
export interface TiledLayer {
  name: string;
  /** Of the groups that it is in, from the nearest. Their class and properties count as its own. */
  groupNames: string[];
  className: string;
  properties: ReadonlyMap<string, string>;
  /** Row by row. */
  cells: (TiledTile | null)[];
  objects: TiledObject[];
}

export interface TiledMap extends Size {
  properties: ReadonlyMap<string, string>;
  /** Bottom to top. */
  layers: TiledLayer[];
  imageLayers: number;
  /** Tilesets and templates that it names, and that were not at hand. */
  missingFiles: string[];
}

interface Patch extends Size {
  x: number;
  y: number;
  gids: Uint32Array;
}

type FlatLayer = LayerDocument & Pick<TiledLayer, 'groupNames'>;

/** Takes the layers out of their groups. Their offsets come out in cells, and include those of the groups. */
function flatten(map: MapDocument, fileName: string): FlatLayer[] {
  const flat: FlatLayer[] = [];
  let count = 0;
  const add = (
    layers: readonly unknown[],
    group: Pick<FlatLayer, 'offsetx' | 'offsety' | 'class' | 'properties' | 'groupNames'>,
  ) => {
    for (const unread of layers) {
      if (++count > TILED_LIMITS.layers) throw new Refusal(`A map can have at most ${TILED_LIMITS.layers} layers.`);
      const layer = readAs(LayerDocument, unread, `A layer of ${fileName}`);
      layer.offsetx = group.offsetx + layer.offsetx / map.tilewidth;
      layer.offsety = group.offsety + layer.offsety / map.tileheight;
      layer.class ||= group.class;
      layer.properties = new Map([...group.properties, ...layer.properties]);
      if (layer.type === 'group') add(layer.layers, { ...layer, groupNames: [layer.name, ...group.groupNames] });
      else flat.push({ ...layer, groupNames: group.groupNames });
    }
  };
  add(map.layers, { offsetx: 0, offsety: 0, class: '', properties: new Map(), groupNames: [] });
  return flat;
}

function refuseSize({ width, height }: Size, most: Size): never {
  throw new Refusal(`This map is ${width} by ${height} tiles, and the limit is ${most.width} by ${most.height}.`);
}

function patchesOf(layer: LayerDocument, map: MapDocument, most: Size): Patch[] {
  const whole = { x: 0, y: 0, width: layer.width ?? map.width, height: layer.height ?? map.height };
  const pieces = layer.chunks ?? [{ ...whole, data: layer.data ?? '' }];
  // Chunks stick out past the tiles that are in them.
  if (pieces.reduce((sum, { width, height }) => sum + width * height, 0) > most.width * most.height * 2) {
    throw new Refusal(`The layer ${quoted(layer.name)} is over the limit of ${most.width} by ${most.height} tiles.`);
  }
  return pieces.map(({ x, y, width, height, data }) => ({
    x: x + Math.round(layer.offsetx),
    y: y + Math.round(layer.offsety),
    width,
    height,
    gids: decodeCells(layer, data, width * height),
  }));
}

function eachTile(patches: readonly Patch[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of patches) {
    gids.forEach((gid, cell) => {
      if (!isEmptyCell(gid)) visit(x + (cell % width), y + Math.floor(cell / width), gid);
    });
  }
}

/** An infinite map is as large as what is drawn in it. It keeps its origin if that fits. */
function boundsOf(patches: readonly Patch[], map: MapDocument, most: Size) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  eachTile(patches, (x, y) => {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + 1);
    box.bottom = Math.max(box.bottom, y + 1);
  });
  if (box.left > box.right) return { x: 0, y: 0, ...most, width: Math.min(map.width, most.width) };
  const x = box.right <= most.width ? Math.min(0, box.left) : box.left;
  const y = box.bottom <= most.height ? Math.min(0, box.top) : box.top;
  return { x, y, width: box.right - x, height: box.bottom - y };
}

/** `shift` is in cells: the layer's offset, less the map's origin. */
async function readObject(own: ObjectDocument, shift: Point, map: MapDocument, findTile: TileFinder, library: Library) {
  const template = own.template ? await library.template(own.template) : null;
  const base = template?.object;
  const tile = own.gid ? findTile(own.gid) : base?.gid ? (template?.findTile(base.gid) ?? null) : null;
  const width = own.width ?? base?.width ?? (tile?.box.width ?? 0) * map.tilewidth;
  const height = own.height ?? base?.height ?? (tile?.box.height ?? 0) * map.tileheight;
  const anchor = tile?.anchor ?? 'topleft';
  const share = (near: string, far: string) => (anchor.includes(near) ? 0 : anchor.includes(far) ? 1 : 0.5);
  const box = { x: -width * share('left', 'right'), y: -height * share('top', 'bottom'), width, height };
  const inCells = ({ x, y }: Point) => ({ x: x / map.tilewidth + shift.x, y: y / map.tileheight + shift.y });
  const shape = { ...base, ...own, rotation: own.rotation || (base?.rotation ?? 0) };
  const outline = shape.ellipse || shape.polygon || shape.polyline || shape.rotation ? outlineOf(shape, box) : null;
  return {
    ...inCells({ x: own.x + box.x, y: own.y + box.y }),
    width: width / map.tilewidth,
    height: height / map.tileheight,
    name: own.name || (base?.name ?? ''),
    className: own.type || own.class || base?.type || base?.class || (tile?.className ?? ''),
    properties: new Map([...(tile?.properties ?? []), ...(base?.properties ?? []), ...own.properties]),
    tile,
    outline: outline && { ...outline, points: outline.points.map(inCells) },
  };
}

/** White space, and the byte-order mark that Windows puts before UTF-8. */
const LEADING_BYTES = [0x09, 0x0a, 0x0d, 0x20, 0xef, 0xbb, 0xbf];

function openMap({ name, bytes }: LevelFile): MapDocument | null {
  const opening = String.fromCharCode(bytes.find((byte) => !LEADING_BYTES.includes(byte)) ?? 0);
  if (opening !== '{' && opening !== '<') return null;
  const text = textOf(bytes, `${name} cannot be read`);
  if (opening === '<' && !/<(map|tileset)\b/.test(text)) return null;
  const document = parseTiled(text, name) as Record<string, unknown>;
  if (document.type === 'tileset') throw new Refusal(`${name} is a Tiled tileset: open the map that uses it.`);
  if (!('tilewidth' in document)) return null;
  const map = readAs(MapDocument, document, name);
  if (map.orientation === 'orthogonal') return map;
  throw new Refusal(`This map's orientation is ${quoted(map.orientation)}, and only an orthogonal one can be a level.`);
}

/** Reads a .tmx or .tmj file of at most `most` cells. Null if it is neither. */
export async function readTiled(file: LevelFile, most: Size): Promise<TiledMap | null> {
  const map = openMap(file);
  if (!map) return null;
  const all = flatten(map, file.name);
  const tileLayers = all.filter(({ type }) => type === 'tilelayer');
  const isInfinite = tileLayers.some(({ chunks }) => chunks);
  const requireFit = (size: Size) => (size.width > most.width || size.height > most.height) && refuseSize(size, most);
  if (!isInfinite) requireFit(map);
  if (all.flatMap(({ objects }) => objects).length > TILED_LIMITS.objects) {
    throw new Refusal(`A map can have at most ${TILED_LIMITS.objects} objects.`);
  }
  const patches = tileLayers.map((layer) => patchesOf(layer, map, most));
  const { x: left, y: top, width, height } = isInfinite ? boundsOf(patches.flat(), map, most) : { ...map, x: 0, y: 0 };
  requireFit({ width, height });

  const library = new Library(file, { width: map.tilewidth, height: map.tileheight });
  const findTile = await library.tilesOf(map.tilesets);
  const layers: TiledLayer[] = [];
  let points = 0;
  for (const layer of all.filter(({ type }) => type !== 'imagelayer')) {
    const cells = Array<TiledTile | null>(layer.type === 'tilelayer' ? width * height : 0).fill(null);
    eachTile(patches[tileLayers.indexOf(layer)] ?? [], (x, y, gid) => {
      const isInside = x >= left && y >= top && x < left + width && y < top + height;
      if (isInside) cells[(y - top) * width + x - left] = findTile(gid);
    });
    const shift = { x: layer.offsetx - left, y: layer.offsety - top };
    const objects: TiledObject[] = [];
    for (const unread of layer.objects) {
      const object = await readObject(unread, shift, map, findTile, library);
      points += object.outline?.points.length ?? 0;
      if (points > TILED_LIMITS.points)
        throw new Refusal(`A map's shapes can have at most ${TILED_LIMITS.points} points.`);
      objects.push(object);
    }
    const { name, groupNames, properties } = layer;
    layers.push({ name, groupNames, className: layer.class, properties, cells, objects });
  }
  const imageLayers = all.filter(({ type }) => type === 'imagelayer').length;
  const missingFiles = [...library.missing];
  return { width, height, properties: map.properties, layers, imageLayers, missingFiles };
}
