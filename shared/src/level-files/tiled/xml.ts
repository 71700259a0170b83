import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Refusal } from '../../engine/refusal.ts';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

const elementsOf = ({ children }: XmlElement) => children.filter((child) => child instanceof XmlElement);
const named = (parent: XmlElement, name: string) => elementsOf(parent).filter((child) => child.name === name);

function fieldsOf(element: XmlElement) {
  const properties = named(element, 'properties')
    .flatMap((list) => named(list, 'property'))
    .map(({ attributes, text }) => ({ value: text, ...attributes }));
  return { ...element.attributes, properties };
}

/** Written as "0,0 16,8". */
function pointsOf({ attributes: { points = '' } }: XmlElement) {
  return (points.match(/\S+/g) ?? []).map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}

function objectOf(element: XmlElement) {
  const shapes = elementsOf(element).map((shape) => [
    shape.name,
    shape.name.startsWith('poly') ? pointsOf(shape) : true,
  ]);
  return { ...Object.fromEntries(shapes), ...fieldsOf(element) };
}

function tileOf(element: XmlElement) {
  const image = named(element, 'image')[0]?.attributes;
  const objects = named(element, 'objectgroup').flatMap((group) => named(group, 'object').map(objectOf));
  return { ...fieldsOf(element), imagewidth: image?.width, imageheight: image?.height, objectgroup: { objects } };
}

function tilesetOf(element: XmlElement) {
  const tileoffset = named(element, 'tileoffset').map(({ attributes }) => ({ ...attributes }))[0];
  return { ...fieldsOf(element), tileoffset, tiles: named(element, 'tile').map(tileOf) };
}

function cellsOf(holder: XmlElement, encoding: string | undefined) {
  return encoding ? holder.text : named(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
}

function dataOf(data: XmlElement | undefined, isInfinite: boolean) {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  if (!isInfinite) return { encoding, compression, data: cellsOf(data, encoding) };
  const chunks = named(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk, encoding) }));
  return { encoding, compression, chunks };
}

function layersOf(parent: XmlElement, isInfinite: boolean): unknown[] {
  return elementsOf(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => ({
      ...fieldsOf(layer),
      ...dataOf(named(layer, 'data')[0], isInfinite),
      type: LAYER_TYPES.get(layer.name),
      objects: named(layer, 'object').map(objectOf),
      layers: layersOf(layer, isInfinite),
    }));
}

function documentOf(root: XmlElement) {
  const tilesets = named(root, 'tileset').map(tilesetOf);
  if (root.name === 'tileset') return tilesetOf(root);
  if (root.name === 'template') return { tileset: tilesets[0], object: named(root, 'object').map(objectOf)[0] };
  return { ...fieldsOf(root), tilesets, layers: layersOf(root, root.attributes.infinite === '1') };
}

/** A map, a tileset or an object template, in the shape of Tiled's JSON. The parser expands no entities of a file's own. */
export function parseTiledXml(text: string, fileName: string): object {
  // XML allows nothing before its declaration, but a file that was pasted together often has blank lines there.
  const xml = text.trimStart();
  try {
    const root = parseXml(xml).root as XmlElement;
    return { ...documentOf(root), type: root.name };
  } catch (cause) {
    const skippedLines = text.slice(0, text.length - xml.length).split('\n').length - 1;
    const fault =
      cause instanceof XmlError ? `goes wrong on line ${skippedLines + cause.line}` : 'is nested too deeply';
    throw new Refusal(`${fileName} is cut short or damaged: its XML ${fault}.`, { cause });
  }
}
