import fc from 'fast-check';
import { strToU8, zlibSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { describe, expect, test } from 'vitest';
import { Match } from '../engine/match.ts';
import { Refusal } from '../engine/refusal.ts';
import { select } from '../engine/selection.ts';
import { findGame, GAMES } from '../games/registry.ts';
import { MapMaker } from '../games/worminator/import/testing/original-map.ts';
import { MAX_LEVEL_FILE_BYTES } from './limits.ts';
import { openDraftFile, openLevelFile } from './open.ts';
import { csvLayer, fileOf, tileset, tmx } from './testing/files.ts';

const EDITABLE = GAMES.filter(({ workshop }) => workshop);
const builtIn = (gameId: string, levelId?: string) =>
  findGame(gameId).deal(select(findGame(gameId), { levelId }), 'seed') as object;

test.each(EDITABLE.flatMap(({ id: game, levels }) => levels.map(({ id }) => [game, id])))(
  '%s %s is saved and opened unchanged',
  async (game, id) => {
    const level = builtIn(game, id);
    expect((await openLevelFile(GAMES, fileOf('a.json', JSON.stringify(level)))).level).toEqual(level);
  },
);

test.each([
  ['worminator', { start: undefined }, /a level needs a start/],
  ['mango', { starts: [] }, /the maze has no start/],
])('a half-made %s level opens as a draft, but not to be played', async (game, change, message) => {
  const file = fileOf('a.json', JSON.stringify({ ...builtIn(game), ...change }));
  expect((await openDraftFile(GAMES, file)).game.id).toBe(game);
  await expect(openLevelFile(GAMES, file)).rejects.toThrow(message);
});

test.each([
  ['an empty file', '', 'a.bin is empty.'],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0), /^a.bin is not a Tricade level, nor a map/],
  ['a web page', '<!doctype html><p>Hello', /is not a Tricade level/],
  ['other JSON', '{"name": "tricade"}', /is not a Tricade level/],
  ['a level of an unknown game', '{"game": "chess"}', /There is no game "chess"/],
  ['a cut level', JSON.stringify(builtIn('mango')).slice(0, 200), /cut short or damaged/],
  ['UTF-16', Buffer.from('\ufeff{"game": "mango"}', 'utf16le'), /not UTF-8 text \(if it was saved as UTF-16/],
  ['a map in Latin-1', Buffer.from('<map name="é"/>', 'latin1'), /not UTF-8 text/],
  ['a trailing comma', '{\r\n "game": "mango",\r\n}', 'its JSON goes wrong on line 3, column 1.'],
  ['a comment before a level', '// Mine\n{"game": "mango"}', 'its JSON goes wrong on line 1, column 1.'],
  ['bad XML after blank lines', '\n\n<map>\n<a></b></map>', 'its XML goes wrong on line 4.'],
  ['a huge file', new Uint8Array(MAX_LEVEL_FILE_BYTES + 1), 'a.bin is larger than the limit of 8 MB.'],
])('%s is refused in one sentence', async (_, content, message) => {
  await expect(openDraftFile(GAMES, fileOf('a.bin', content))).rejects.toThrow(message);
});

describe('whatever is done to a file, it is refused in one line or it plays', () => {
  async function expectSound(name: string, bytes: Uint8Array): Promise<void> {
    try {
      const { game, level } = await openLevelFile(GAMES, fileOf(name, bytes));
      const setup = { ...select(game), level, seats: [{ bot: 0 as const }] };
      Match.start(game.rules, setup, 'seed').advanceTo(20);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).toMatch(/^[^\n]{10,400}\.$/);
      expect(error.message).not.toMatch(/Invalid|expected|received|Too (big|small)|Unrecognized|undefined|NaN/);
    }
  }

  const gids = Array.from({ length: 6 }, (_, cell) => cell % 4);
  const packed = fromUint8Array(zlibSync(new Uint8Array(Uint32Array.from(gids).buffer)));
  const SAMPLES = {
    'a.tmx': tmx(
      3,
      2,
      `${tileset('slopeUp', 'probe', 'start')}${csvLayer(gids)}
      <group offsetx="32"><layer width="3" height="2"><data encoding="base64" compression="zlib">${packed}</data></layer></group>
      <objectgroup><object type="patch" name="p" x="32" y="0" width="64" height="32"/><object gid="2" x="0" y="64"/></objectgroup>
      <tileset firstgid="9" tilewidth="64" tileheight="64"><tileoffset x="4" y="4"/>
        <tile id="0"><objectgroup><object x="0" y="8" width="64" height="8"/></objectgroup></tile></tileset>
      <layer name="Walls"><data encoding="csv">9,0,0,0,0,10</data></layer>
      <objectgroup name="Collision"><object x="0" y="8" rotation="20"><polygon points="0,0 64,0 0,40"/></object>
        <object x="8" y="8"><polyline points="0,0 64,8"/></object><object width="40" height="40"><ellipse/></object></objectgroup>`,
    ),
    'a.tmj': JSON.stringify({
      width: 3,
      height: 2,
      tilewidth: 16,
      tileheight: 16,
      properties: [{ name: 'theme', value: 'lab' }],
      tilesets: [{ firstgid: 1, tiles: [{ id: 1, type: 'exit', properties: [{ name: 'tag', value: 'out' }] }] }],
      layers: [
        { type: 'tilelayer', chunks: [{ x: -3, y: 0, width: 3, height: 2, data: gids }] },
        { type: 'objectgroup', objects: [{ type: 'teleporter', x: 16, y: 0, width: 32, height: 32 }] },
      ],
    }),
    'old.tmj': JSON.stringify({
      width: 3,
      height: 2,
      tilewidth: 16,
      tileheight: 16,
      properties: { name: 'Old' },
      tilesets: [
        { firstgid: 1, tileheight: 32, tiles: { 1: { type: 'exit' } }, tileproperties: { 0: { collides: true } } },
      ],
      layers: [
        { type: 'tilelayer', data: gids },
        {
          type: 'objectgroup',
          properties: { solid: true },
          objects: [
            {
              x: 1,
              y: 1,
              polyline: [
                { x: 0, y: 0 },
                { x: 40, y: 9 },
              ],
            },
          ],
        },
      ],
    }),
    'level.json': JSON.stringify(builtIn('worminator')),
    'maze.json': JSON.stringify(builtIn('mango')),
  };
  const ODD = [
    '0',
    '-1',
    '1e9',
    '4294967296',
    '0.5',
    '1e999',
    'null',
    '[]',
    '{}',
    '""',
    '"__proto__"',
    '"constructor"',
    'true',
  ];

  test.each(Object.entries(SAMPLES))('%s with values replaced', (name, text) => {
    const values = [...text.matchAll(/"[^"]*"|-?\d+/g)];
    const swaps = fc.array(fc.tuple(fc.constantFrom(...values), fc.constantFrom(...ODD)), {
      minLength: 1,
      maxLength: 2,
    });
    return fc.assert(
      fc.asyncProperty(swaps, (chosen) => {
        const changed = chosen
          .toSorted(([one], [other]) => other.index - one.index)
          .reduce((done, [{ 0: old, index }, odd]) => {
            const value = name.endsWith('.tmx') && old.startsWith('"') ? `"${odd.replaceAll('"', '')}"` : odd;
            return done.slice(0, index) + value + done.slice(index + old.length);
          }, text);
        return expectSound(name, strToU8(changed));
      }),
      { seed: 7, numRuns: name.endsWith('.json') ? 100 : 400 },
    );
  });

  test.each(Object.entries(SAMPLES))('%s cut short, or with bytes changed', (name, text) => {
    const place = fc.nat(text.length - 1);
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 }),
        fc.option(place, { freq: 2 }),
        (changes, cut) => {
          const bytes = strToU8(text);
          for (const [at, byte] of changes) bytes[at] = byte;
          return expectSound(name, bytes.subarray(0, cut ?? undefined));
        },
      ),
      { seed: 7, numRuns: 150 },
    );
  });

  test('an original map with any codes and objects', () => {
    const cells = fc.array(fc.tuple(fc.nat(260), fc.nat(33), fc.nat(17)), { maxLength: 120, size: 'max' });
    const coordinate = fc.oneof(fc.integer({ min: -2, max: 34 }), fc.integer({ min: -1e8, max: 1e8 }));
    const objects = fc.array(fc.tuple(fc.integer({ min: -1, max: 200 }), coordinate, coordinate), {
      maxLength: 80,
      size: 'max',
    });
    return fc.assert(
      fc.asyncProperty(cells, objects, async (codes, slots) => {
        const map = new MapMaker();
        for (const [code, x, y] of codes) map.info(code, x, y).effect(code % 9, x, y);
        for (const slot of slots) map.object(...slot);
        // Nothing in such a map is past a limit, so it must not even be refused.
        await openLevelFile(GAMES, fileOf('a.map', map.bytes));
        await expectSound('a.map', map.bytes);
      }),
      { seed: 7, numRuns: 80 },
    );
  });
});
