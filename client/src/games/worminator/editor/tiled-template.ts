// A tileset for Tiled with a tile for every class that the importer knows, and a map that uses it.
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { CLASSES, type Meaning } from '#shared/games/worminator/import/tiled-classes.ts';
import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Thing } from '../../../editor/model/draft.ts';
import { Bitmap } from '../art/bitmap.ts';
import { shrink } from '../art/shrink.ts';
import { starter } from './blocks.ts';
import { paintSwatch } from './cells.ts';
import { type LevelDraft, START, sizeOf, toDraft } from './draft.ts';
import { drawThing } from './things.ts';

const COLUMNS = 16;
const PICTURE = 'worminator.png';
const FLIPPED_ACROSS = 2 ** 31;

function iconOf(meaning: Meaning, { facts }: LevelDraft): Bitmap {
  if (meaning.is === 'tile') return paintSwatch('physics', TILES[meaning.tile].symbol, facts);
  if (meaning.is === 'art') return paintSwatch(meaning.layer, meaning.symbol, facts);
  const thing = { kind: meaning.is === 'start' ? START : meaning.kind, x: 0, y: 0 };
  const { width, height } = sizeOf(thing);
  const cells = Math.max(width, height);
  const side = cells * TILE_PIXELS;
  const picture = new Bitmap({
    left: ((width - cells) * TILE_PIXELS) / 2,
    top: (height - cells) * TILE_PIXELS,
    width: side,
    height: side,
  });
  drawThing(picture, thing, facts.theme, true);
  return shrink(picture, cells);
}

function mapOf(draft: LevelDraft, tileset: object): object {
  const { width, height, facts } = draft;
  const gidOf = (isIt: (meaning: Meaning) => boolean) => CLASSES.findIndex(([, meaning]) => isIt(meaning)) + 1;
  const cellGid = (symbol: string) =>
    gidOf((meaning) => meaning.is === 'tile' && meaning.tile !== 'empty' && TILES[meaning.tile].symbol === symbol);
  const objectOf = (thing: Thing, index: number) => ({
    id: index + 1,
    gid:
      CLASSES.findIndex(([className]) => className === thing.kind) + 1 + (thing.facing === 'left' ? FLIPPED_ACROSS : 0),
    x: thing.x * TILE_PIXELS,
    y: (thing.y + sizeOf(thing).height) * TILE_PIXELS,
    width: sizeOf(thing).width * TILE_PIXELS,
    height: sizeOf(thing).height * TILE_PIXELS,
    visible: true,
  });
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: 3,
    nextobjectid: draft.things.length + 1,
    properties: (['name', 'theme', 'backdrop', 'music', 'weather'] as const).map((name) => ({
      name,
      type: 'string',
      value: facts[name],
    })),
    // Embedded, so that the map can be imported by itself.
    tilesets: [{ firstgid: 1, ...tileset }],
    layers: [
      {
        ...layer,
        id: 1,
        type: 'tilelayer',
        name: 'Physics',
        width,
        height,
        data: [...(draft.layers.physics ?? []).join('')].map(cellGid),
      },
      {
        ...layer,
        id: 2,
        type: 'objectgroup',
        name: 'Objects',
        draworder: 'topdown',
        objects: draft.things.map(objectOf),
      },
    ],
  };
}

/** By file name. */
export function tiledTemplate(): Record<string, Uint8Array> {
  const draft = toDraft(starter());
  const [width, height] = [COLUMNS * TILE_PIXELS, Math.ceil(CLASSES.length / COLUMNS) * TILE_PIXELS];
  const sheet = new Bitmap({ left: 0, top: 0, width, height });
  CLASSES.forEach(([, meaning], id) => {
    sheet.draw(iconOf(meaning, draft), (id % COLUMNS) * TILE_PIXELS, Math.floor(id / COLUMNS) * TILE_PIXELS);
  });
  const tileset = {
    name: 'Worminator',
    image: PICTURE,
    imagewidth: width,
    imageheight: height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    columns: COLUMNS,
    tilecount: (width * height) / (TILE_PIXELS * TILE_PIXELS),
    margin: 0,
    spacing: 0,
    tiles: CLASSES.map(([type], id) => ({ id, type })),
  };
  const json = (value: object) => strToU8(`${JSON.stringify(value)}\n`);
  return {
    [PICTURE]: encode({ width, height, data: sheet.bytes }),
    'worminator.tsj': json({ type: 'tileset', version: '1.10', ...tileset }),
    'starter.tmj': json(mapOf(draft, tileset)),
  };
}

export function zippedTemplate(): Uint8Array {
  return zipSync(tiledTemplate());
}
