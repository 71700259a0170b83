import { gzipSync, zlibSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { describe, expect, test } from 'vitest';
import { csvLayer, Flip, fileOf, tileset, tmx } from '../testing/files.ts';
import { readTiled, type TiledMap } from './read.ts';

const MOST = { width: 256, height: 192 };
const GIDS = [1, 0, 2, 0, 2 + Flip.Horizontal, 1 + Flip.Vertical + Flip.Diagonal];
const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
const DRAWN = ['a', '', 'b', '', 'b horizontal', 'a vertical diagonal'];

const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];
/** One raw block, as a frame that states its size and as one that asks for a window of 1 GB. */
const rawBlock = [(BYTES.length << 3) | 1, 0, 0, ...BYTES];
const PACKED = {
  '': BYTES,
  zlib: zlibSync(BYTES),
  gzip: gzipSync(BYTES),
  zstd: Uint8Array.from([...ZSTD, 0x20, BYTES.length, ...rawBlock]),
};
const GREEDY_ZSTD = Uint8Array.from([...ZSTD, 0, 20 << 3, ...rawBlock]);

const packedLayer = (compression: string, bytes: Uint8Array) =>
  `<layer name="L"><data encoding="base64" compression="${compression}">\n  ${fromUint8Array(bytes)}\n</data></layer>`;

const read = async (text: string, others?: Record<string, string>) =>
  (await readTiled(fileOf('m.tmx', text, others), MOST)) as TiledMap;

function drawn({ layers }: TiledMap): string[] | undefined {
  return layers[0]?.cells.map((tile) =>
    tile ? [tile.className, ...Object.entries(tile.flips).flatMap(([flip, is]) => (is ? flip : []))].join(' ') : '',
  );
}

function tmj(layer: object): string {
  const tilesets = [
    {
      firstgid: 1,
      tiles: [
        { id: 0, type: 'a' },
        { id: 1, class: 'b' },
      ],
    },
  ];
  return JSON.stringify({
    width: 3,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    tilesets,
    layers: [{ type: 'tilelayer', ...layer }],
  });
}

describe('every encoding of a layer reads the same', () => {
  test.each([
    ['csv', csvLayer(GIDS)],
    [
      'elements',
      `<layer><data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`,
    ],
    ...Object.entries(PACKED).map(([compression, bytes]) => [`base64 ${compression}`, packedLayer(compression, bytes)]),
    ['zstd that asks for a huge window', packedLayer('zstd', GREEDY_ZSTD)],
  ])('.tmx, %s', async (_, layer) => {
    expect(drawn(await read(tmx(3, 2, tileset('a', 'b') + layer)))).toEqual(DRAWN);
  });

  test.each([
    ['an array', { data: GIDS }],
    ...Object.entries(PACKED).map(
      ([compression, bytes]) =>
        [`base64 ${compression}`, { encoding: 'base64', compression, data: fromUint8Array(bytes) }] as const,
    ),
  ])('.tmj, %s', async (_, layer) => {
    expect(drawn(await read(tmj(layer)))).toEqual(DRAWN);
  });

  test('with a byte-order mark and Windows line ends', async () => {
    const saved = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`;
    expect(drawn(await read(saved(tmx(3, 2, tileset('a', 'b') + csvLayer(GIDS)))))).toEqual(DRAWN);
    expect(drawn(await read(saved(tmj({ data: GIDS }))))).toEqual(DRAWN);
  });
});

test('an infinite map is as large as what is drawn in it', async () => {
  const chunks =
    '<chunk x="-2" y="0" width="2" height="1">0,1</chunk><chunk x="0" y="1" width="4" height="1">0,2,0,0</chunk>';
  const body = `${tileset('a', 'b')}<layer><data encoding="csv">${chunks}</data></layer><objectgroup><object x="0" y="32"/></objectgroup>`;
  const map = await read(tmx(500, 500, body, 'infinite="1"'));
  expect([map.width, map.height, drawn(map)]).toEqual([3, 2, ['a', '', '', '', '', 'b']]);
  expect(map.layers[1]?.objects[0]).toMatchObject({ x: 1, y: 1 });
});

test('layers in groups are moved by their offsets', async () => {
  const map = await read(
    tmx(3, 2, `${tileset('a')}<group offsetx="32"><group offsety="32">${csvLayer([1, 0, 1, 0, 0, 0])}</group></group>`),
  );
  expect(drawn(map)).toEqual(['', '', '', '', 'a', '']);
});

test('tilesets and templates in other files are read, and missing ones are named', async () => {
  const body = `<tileset firstgid="1" source="sets/one.tsx"/><tileset firstgid="2" source="gone.tsj"/>${csvLayer([1, 2])}
    <objectgroup><object template="sets/chest.tx" x="32" y="64"/></objectgroup>`;
  const map = await read(tmx(2, 1, body), {
    'sets/one.tsx': tileset('a'),
    'sets/chest.tx':
      '<template><tileset firstgid="5" source="one.tsx"/><object gid="5" width="32" height="32"/></template>',
  });
  expect([drawn(map), map.missingFiles]).toEqual([['a', ''], ['gone.tsj']]);
  expect(map.layers[1]?.objects[0]).toMatchObject({ className: 'a', x: 1, y: 1 });
});

test.each([
  ['cut XML', tmx(3, 2, csvLayer(GIDS)).slice(0, -30), /cut short or damaged: its XML goes wrong on line \d/],
  ['cut JSON', tmj({ data: GIDS }).slice(0, -9), /cut short or damaged: its JSON (stops short|goes wrong) on line 1/],
  ['a short layer', tmx(3, 3, csvLayer(GIDS)), /The layer "L" is damaged: it does not hold its 9 tiles/],
  [
    'a layer that unpacks to more',
    tmx(3, 2, packedLayer('zlib', zlibSync(new Uint8Array(100_000)))),
    /does not hold its 6 tiles/,
  ],
  [
    'a size that is left blank',
    tmx(3, 2, csvLayer(GIDS)).replace('width="3"', 'width=""'),
    /"width" must be a number, not ""/,
  ],
  ['an unknown packer', tmx(3, 2, packedLayer('lzma', BYTES)), /packed with "lzma"/],
  ['a huge map', tmx(100_000, 100_000, csvLayer(GIDS)), /100000 by 100000 tiles, and the limit is 256 by 192/],
  ['a huge layer', tmx(3, 2, csvLayer(GIDS, 'width="99999" height="99999"')), /over the limit of 256 by 192/],
  ['too many layers', tmx(3, 2, csvLayer(GIDS).repeat(33)), /at most 32 layers/],
  ['deep nesting', tmx(3, 2, '<group>'.repeat(50_000) + '</group>'.repeat(50_000)), /nested too deeply/],
  ['an isometric map', tmx(3, 2, '').replace('orthogonal', 'isometric'), /"isometric", and only an orthogonal one/],
  ['a tileset', tileset('a'), /is a Tiled tileset: open the map that uses it/],
  ['entities of its own', `<!DOCTYPE map [<!ENTITY a "aaaa">]><map tilewidth="&a;"/>`, /its XML goes wrong on line 1/],
])('refuses %s', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
