import { Refusal } from '../../engine/refusal.ts';
import type { LevelFile } from '../../engine/workshop.ts';
import { readAs, textOf } from '../text.ts';
import { decodeCells, quoted } from './cells.ts';
import { LayerDocument, MapDocument, type ObjectDocument } from './document.ts';
import { isEmptyCell, Library, parseTiled, type TiledTile, type TileFinder } from './library.ts';

export const TILED_LIMITS = { layers: 32, objects: 2000 } as const;

interface Size {
  width: number;
  height: number;
}

/** In cells, with fractions. */
export interface TiledObject extends Size {
  x: number;
  y: number;
  name: string;
  className: string;
  properties: ReadonlyMap<string, string>;
  tile: TiledTile | null;
  /** Not an ellipse or a polygon, and not rotated. */
  isBox: boolean;
}

export interface TiledMap extends Size {
  properties: ReadonlyMap<string, string>;
  /** Bottom to top, each row by row. */
  layers: { className: string; cells: (TiledTile | null)[] }[];
  objects: TiledObject[];
  imageLayers: number;
  /** Tilesets and templates that it names, and that were not at hand. */
  missingFiles: string[];
}

interface Patch extends Size {
  x: number;
  y: number;
  gids: Uint32Array;
}

/** Takes the layers out of their groups. Their offsets come out in cells, and include those of the groups. */
function flatten(map: MapDocument, fileName: string): LayerDocument[] {
  const flat: LayerDocument[] = [];
  let count = 0;
  const add = (layers: readonly unknown[], group: Pick<LayerDocument, 'offsetx' | 'offsety' | 'class'>) => {
    for (const unread of layers) {
      if (++count > TILED_LIMITS.layers) throw new Refusal(`A map can have at most ${TILED_LIMITS.layers} layers.`);
      const layer = readAs(LayerDocument, unread, `A layer of ${fileName}`);
      layer.offsetx = group.offsetx + layer.offsetx / map.tilewidth;
      layer.offsety = group.offsety + layer.offsety / map.tileheight;
      layer.class ||= group.class;
      if (layer.type === 'group') add(layer.layers, layer);
      else flat.push(layer);
    }
  };
  add(map.layers, { offsetx: 0, offsety: 0, class: '' });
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

async function readObject(own: ObjectDocument, map: MapDocument, findTile: TileFinder, library: Library) {
  const template = own.template ? await library.template(own.template) : null;
  const base = template?.object;
  const tile = own.gid ? findTile(own.gid) : base?.gid ? (template?.findTile(base.gid) ?? null) : null;
  const width = (own.width ?? base?.width ?? (tile ? map.tilewidth : 0)) / map.tilewidth;
  const height = (own.height ?? base?.height ?? (tile ? map.tileheight : 0)) / map.tileheight;
  const anchor = tile?.anchor ?? 'topleft';
  const share = (near: string, far: string) => (anchor.includes(near) ? 0 : anchor.includes(far) ? 1 : 0.5);
  return {
    x: own.x / map.tilewidth - width * share('left', 'right'),
    y: own.y / map.tileheight - height * share('top', 'bottom'),
    width,
    height,
    name: own.name || (base?.name ?? ''),
    className: own.type || own.class || base?.type || base?.class || (tile?.className ?? ''),
    properties: new Map([...(tile?.properties ?? []), ...(base?.properties ?? []), ...own.properties]),
    tile,
    isBox: [own, base].every((part) => !(part?.ellipse || part?.polygon || part?.polyline || part?.rotation)),
  };
}

function openMap({ name, bytes }: LevelFile): MapDocument | null {
  const text = textOf(bytes);
  const opening = text.trimStart().charAt(0);
  if (opening !== '{' && !(opening === '<' && /<(map|tileset)\b/.test(text))) return null;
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

  const library = new Library(file);
  const findTile = await library.tilesOf(map.tilesets);
  const found = new Map<number, TiledTile>();
  const layers = tileLayers.map((layer, index) => {
    const cells = Array<TiledTile | null>(width * height).fill(null);
    eachTile(patches[index] ?? [], (x, y, gid) => {
      if (x < left || y < top || x >= left + width || y >= top + height) return;
      if (!found.has(gid)) found.set(gid, findTile(gid));
      cells[(y - top) * width + x - left] = found.get(gid) ?? null;
    });
    return { className: layer.class, cells };
  });
  const objects: TiledObject[] = [];
  for (const layer of all) {
    for (const unread of layer.objects) {
      const object = await readObject(unread, map, findTile, library);
      objects.push({ ...object, x: object.x + layer.offsetx - left, y: object.y + layer.offsety - top });
    }
  }
  const imageLayers = all.filter(({ type }) => type === 'imagelayer').length;
  const missingFiles = [...library.missing];
  return { width, height, properties: map.properties, layers, objects, imageLayers, missingFiles };
}
